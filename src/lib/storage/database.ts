import { type IDBPDatabase, openDB } from 'idb';

const NAME = 'greenside';
const VERSION = 1;
const RECORDS = 'records';
/** Holds the id of the one tab that may write. */
const OWNER_KEY = 'owner';
/** Safari has been known never to answer. */
const OPEN_TIMEOUT_MS = 5000;

/** A key and its value, or `undefined` to delete it. */
export type Change = readonly [string, unknown];
export type Changes = ReadonlyMap<string, unknown>;

/** One IndexedDB store of string keys, such as `party/<id>`. Every method may reject. */
export class Database {
	#opening: Promise<IDBPDatabase> | undefined;

	/** Spares the first read the wait. A failure is left for that read to meet. */
	openAhead(): void {
		this.#open().catch(() => undefined);
	}

	/** All the records whose key starts with `prefix`, in key order. */
	read(prefix: string): Promise<Map<string, unknown>> {
		return this.#use(async (connection) => {
			const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
			const { store } = connection.transaction(RECORDS);
			const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
			const records = new Map(keys.map((key, index) => [key as string, values[index] as unknown]));
			records.delete(OWNER_KEY);
			return records;
		});
	}

	/** The tab that claimed last. */
	owner(): Promise<string | undefined> {
		return this.#use<string | undefined>((connection) => connection.get(RECORDS, OWNER_KEY));
	}

	/** From now on, only `tab` can commit. */
	claim(tab: string): Promise<void> {
		return this.add(OWNER_KEY, tab);
	}

	/** For a record that any tab may add, such as a scan for the owner. */
	async add(key: string, value: unknown): Promise<void> {
		await this.#use((connection) => connection.put(RECORDS, value, key));
	}

	/** Writes all or nothing. Resolves to false, having written nothing, if another tab has taken over. */
	commit(tab: string, changes: Changes): Promise<boolean> {
		return this.#use((connection) => commit(connection, tab, changes));
	}

	/** Safari's connections die without a `close` event, so what fails is tried once on a new one. */
	async #use<Result>(task: (connection: IDBPDatabase) => Promise<Result>): Promise<Result> {
		const opening = this.#open();
		const connection = await opening;
		try {
			return await task(connection);
		} catch {
			connection.close();
			if (this.#opening === opening) this.#opening = undefined;
			return task(await this.#open());
		}
	}

	#open(): Promise<IDBPDatabase> {
		const forget = (): void => (this.#opening = undefined);
		this.#opening ??= new Promise<IDBPDatabase>((resolve, reject) => {
			setTimeout(() => reject(new Error('IndexedDB does not answer')), OPEN_TIMEOUT_MS);
			openDB(NAME, VERSION, {
				upgrade: (database) => void database.createObjectStore(RECORDS),
				blocking(_from, _to, event) {
					(event.target as IDBDatabase).close();
					forget();
				},
				terminated: forget
			}).then(resolve, reject);
		}).catch((error: unknown) => {
			forget();
			throw error;
		});
		return this.#opening;
	}
}

async function commit(connection: IDBPDatabase, tab: string, changes: Changes): Promise<boolean> {
	const transaction = connection.transaction(RECORDS, 'readwrite', {
		durability: 'strict'
	});
	const { store } = transaction;
	async function write(): Promise<boolean> {
		// The owner record is gone if the user cleared the site's data while this tab was open.
		if (((await store.get(OWNER_KEY)) ?? tab) !== tab) return false;
		const requests: Promise<unknown>[] = [];
		try {
			for (const [key, value] of changes) {
				requests.push(value === undefined ? store.delete(key) : store.put(value, key));
			}
		} catch (error) {
			transaction.abort();
			throw error;
		} finally {
			// A failed request also fails the transaction, which has the real cause.
			await Promise.allSettled(requests);
		}
		return true;
	}
	const [isOwner] = await Promise.all([write(), transaction.done]);
	return isOwner;
}
