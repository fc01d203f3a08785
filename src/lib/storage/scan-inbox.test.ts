import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, it } from 'vitest';
import { Database } from './database.ts';
import { postScan, readReceipt, takeScans } from './scan-inbox.ts';
import { Store } from './store.ts';

const scanAt = (madeAt) => ({ card: 'k3v9x0qa7m', side: 'green', fight: 'f', madeAt });

beforeEach(() => void (globalThis.indexedDB = new IDBFactory()));

function openTab() {
	const database = new Database();
	const store = new Store(database, { onState() {}, onDeposed() {} });
	/** Returns the times of the scans, having written a step for each. */
	async function take(mayTake = () => true) {
		const taken = [];
		await takeScans(store, mayTake, ({ madeAt }) => {
			taken.push(madeAt);
			store.write([[`step/${madeAt}`, 'a step']]);
			return { outcome: madeAt === 2 ? 'paused' : 'counted' };
		});
		await store.settle();
		return taken;
	}
	return { database, store, take };
}

it('hands over each scan once, oldest first, and only to the owner', async () => {
	const { database, take } = openTab();
	for (const madeAt of [3, 1, 2]) await postScan(database, scanAt(madeAt));
	expect([await take(() => false), await take(), await take()]).toEqual([[], [1, 2, 3], []]);
	expect(await openTab().take()).toEqual([]);
});

it('keeps a scan for the next tab if the step that it caused was not stored', async () => {
	const { database, take } = openTab();
	const key = await postScan(database, scanAt(1));
	const commits = [];
	database.commit = async (_tab, changes) => {
		commits.push([...changes.keys()]);
		throw new DOMException('', 'QuotaExceededError');
	};
	expect([await take(), await take()]).toEqual([[1], []]);
	expect(commits).toEqual([[key, 'step/1', `receipt/${key}`]]);
	expect(await openTab().take()).toEqual([1]);
});

it('reads version 1, drops a damaged record and leaves a newer one', async () => {
	const { database, take } = openTab();
	const data = { card: 'k3v9x0qa7m', side: 'any', fight: 'abc', madeAt: 7 };
	await database.add('inbox/frozen', { version: 1, data });
	await database.add('inbox/damaged', { version: 1, data: { ...data, side: 'blue' } });
	await database.add('inbox/newer', { version: 99, data });
	expect(await take()).toEqual([7]);
	expect([...(await database.read('inbox/')).keys()]).toEqual(['inbox/newer']);
});

it('leaves a receipt for each scan, and clears those of an earlier evening', async () => {
	const { database, take } = openTab();
	const keys = [await postScan(database, scanAt(1)), await postScan(database, scanAt(2))];
	const outcomes = () =>
		Promise.all(keys.map(async (key) => (await readReceipt(database, key))?.outcome));
	expect(await outcomes()).toEqual([undefined, undefined]);
	await take();
	expect(await outcomes()).toEqual(['counted', 'paused']);
	await postScan(database, scanAt(86_400_000));
	await take();
	expect(await outcomes()).toEqual([undefined, undefined]);
});
