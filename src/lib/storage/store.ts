import { randomId } from '#lib/random-id.ts';
import type { Change, Changes, Database } from './database.ts';

export type StoreProblem = 'full' | 'unavailable' | 'newer';
export type SaveState = 'saved' | 'saving' | StoreProblem;

export interface StoreListener {
	onState(state: SaveState): void;
	/** Another tab has taken over, so this one's changes were refused. */
	onDeposed(): void;
}

/**
 * Writes changes behind the game's back, in order. What could not be written stays in memory, is
 * read from there, and is tried again with the next change; so play goes on without a database.
 */
export class Store {
	readonly #database: Database;
	readonly #listener: StoreListener;
	readonly #tab = randomId();
	readonly #unsaved = new Map<string, unknown>();
	#flushing: Promise<void> | undefined;
	#problem: StoreProblem | undefined;
	#hasClaimed = false;

	constructor(database: Database, listener: StoreListener) {
		this.#database = database;
		this.#listener = listener;
	}

	/** Makes this tab the only writer. */
	async claim(): Promise<void> {
		this.#hasClaimed = false;
		await this.#claim().catch((error: unknown) => this.#report(error));
	}

	async read(prefix: string): Promise<Map<string, unknown>> {
		return (await this.attemptRead(prefix)).records;
	}

	/** For whoever must not take a database that fails for an empty one. */
	async attemptRead(prefix: string): Promise<{ records: Map<string, unknown>; isWhole: boolean }> {
		const unsavedBefore = [...this.#unsaved];
		const stored = await this.#database.read(prefix).catch((error: unknown) => this.#report(error));
		const records = stored ?? new Map<string, unknown>();
		for (const [key, value] of [...unsavedBefore, ...this.#unsaved]) {
			if (value === undefined) records.delete(key);
			else if (key.startsWith(prefix)) records.set(key, value);
		}
		return { records, isWhole: stored !== undefined };
	}

	/** Changes made in one task are committed together. */
	write(changes: Iterable<Change>): void {
		for (const [key, value] of changes) this.#unsaved.set(key, value);
		this.#listener.onState(this.#problem ?? 'saving');
		this.#flushing ??= Promise.resolve().then(() => this.#flush());
	}

	/** Resolves when nothing more is on its way to the database. */
	async settle(): Promise<void> {
		await this.#flushing;
	}

	/** Gives up on what could not be written, and hands it over. */
	takeUnsaved(): Changes {
		const unsaved = new Map(this.#unsaved);
		this.#unsaved.clear();
		return unsaved;
	}

	async #flush(): Promise<void> {
		try {
			if (!this.#hasClaimed) await this.#claim();
			while (this.#unsaved.size > 0) {
				const batch: Changes = new Map(this.#unsaved);
				if (!(await this.#database.commit(this.#tab, batch))) return this.#listener.onDeposed();
				for (const [key, value] of batch) {
					if (this.#unsaved.get(key) === value) this.#unsaved.delete(key);
				}
			}
			this.#problem = undefined;
			this.#listener.onState('saved');
		} catch (error) {
			this.#report(error);
		} finally {
			this.#flushing = undefined;
		}
	}

	async #claim(): Promise<void> {
		await this.#database.claim(this.#tab);
		this.#hasClaimed = true;
	}

	#report(error: unknown): undefined {
		const name = error instanceof DOMException ? error.name : '';
		this.#problem =
			name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'unavailable';
		this.#listener.onState(this.#problem);
	}
}
