import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, it } from 'vitest';
import { Database } from './database.ts';
import { isWaiting, postScan, takeScans } from './scan-inbox.ts';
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
	expect(commits).toEqual([[key, 'step/1']]);
	expect(await openTab().take()).toEqual([1]);
});

it('reads version 1, drops a damaged record and leaves a newer one', async () => {
	const { database, take } = openTab();
	const data = { card: 'k3v9x0qa7m', side: 'any', fight: 'abc', madeAt: 7 };
	await database.add('inbox/frozen', { version: 1, data });
	await database.add('inbox/damaged', { version: 1, data: { ...data, side: 'blue' } });
	await database.add('inbox/newer', { version: 99, data });
	expect(await take()).toEqual([7]);
	expect(await isWaiting(database, 'inbox/damaged')).toBe(false);
	expect(await isWaiting(database, 'inbox/newer')).toBe(true);
});
