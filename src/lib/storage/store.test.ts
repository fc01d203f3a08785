import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { beforeEach, expect, it, vi } from 'vitest';
import { createCards } from '#lib/cards/cards.ts';
import { VirtualClock } from '#lib/simulator/radio/virtual-clock.ts';
import { logOf } from '#lib/table/history.ts';
import { Table } from '#lib/table/table.ts';
import * as any from '../../../tests/support/arbitraries.ts';
import { Database } from './database.ts';
import { FightSaver } from './fight-saver.ts';
import { Library } from './library.ts';
import { RETRY_MS, Store } from './store.ts';

beforeEach(() => {
	const local = new Map();
	vi.restoreAllMocks();
	vi.stubGlobal('indexedDB', new IDBFactory());
	vi.stubGlobal('localStorage', {
		getItem: (key) => local.get(key),
		setItem: (key, value) => local.set(key, value),
		removeItem: (key) => local.delete(key)
	});
});

const fillUp = () =>
	vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
		throw new DOMException('', 'QuotaExceededError');
	});

function openTab() {
	const heard = [];
	const clock = new VirtualClock();
	const store = new Store(
		new Database(),
		{
			onState: (state) => heard.push(state),
			onDeposed: () => heard.push('deposed')
		},
		clock
	);
	return { store, heard, clock, library: new Library(store, (problem) => heard.push(problem)) };
}

it('refuses the writes of a tab that has been taken over from, and hands them back', async () => {
	const [frozen, awake] = [openTab(), openTab()];
	await frozen.store.claim();
	await awake.store.claim();
	frozen.store.write([['party/a', 'stale']]);
	await frozen.store.settle();
	expect(frozen.heard).toEqual(['saving', 'deposed']);
	expect(await awake.store.read('')).toEqual(new Map());
	expect(frozen.store.takeUnsaved()).toEqual(new Map([['party/a', 'stale']]));
});

it('writes all of a change or none, and reads what it could not write', async () => {
	const { store, heard } = openTab();
	const unstorable = () => {};
	store.write([['party/a', 1]]);
	store.write([['party/b', unstorable]]);
	await store.settle();
	expect(heard.at(-1)).toBe('unavailable');
	expect((await store.read('party/')).size).toBe(2);
	expect((await openTab().store.read('party/')).size).toBe(0);
});

it('tries a failed write again, unprompted', async () => {
	const { store, heard, clock } = openTab();
	const full = fillUp();
	store.write([['party/a', 1]]);
	await store.settle();
	full.mockRestore();
	await clock.advance(RETRY_MS);
	await store.settle();
	expect(heard).toEqual(['saving', 'full', 'saved']);
	expect(await new Database().read('')).toEqual(new Map([['party/a', 1]]));
});

it('reopens a connection that has closed without a word', async () => {
	const { store, heard } = openTab();
	const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
	await store.claim();
	transaction.mock.contexts[0].close();
	store.write([['party/a', 1]]);
	await store.settle();
	expect(heard).toEqual(['saving', 'saved']);
});

it('leaves what it could not write to the next owner, but not to one after later play', async () => {
	const [first, second, third] = [openTab(), openTab(), openTab()];
	first.store.write([
		['party/a', 1],
		['party/b', 1]
	]);
	await first.store.settle();
	const full = fillUp();
	first.store.write([
		['party/a', 2],
		['party/b', undefined]
	]);
	await first.store.settle();
	full.mockRestore();

	await second.store.claim();
	await second.store.settle();
	expect(await new Database().read('')).toEqual(new Map([['party/a', 2]]));
	second.store.write([['party/a', 3]]);
	await second.store.settle();

	first.store.keepSpare();
	await third.store.claim();
	expect(await third.store.read('')).toEqual(new Map([['party/a', 3]]));
});

it('opens a fight past which another tab has left steps', async () => {
	const { store, library, heard } = openTab();
	const records = JSON.parse(readFileSync('tests/fixtures/formats/records-v1.json', 'utf8'));
	const stray = ['step/running222/00000006', records['step/running222/00000003']];
	store.write([...Object.entries(records), stray]);
	expect((await library.openFight('running222')).steps).toHaveLength(6);
	expect(heard).not.toContain('damaged');
});

it('opens a fight up to a damaged step, and plays on without writing over anything', async () => {
	const { store, library, heard } = openTab();
	const records = JSON.parse(readFileSync('tests/fixtures/formats/records-v1.json', 'utf8'));
	records['step/running222/00000002'] = { version: 1, data: { events: 'scrambled' } };
	store.write(Object.entries(records));
	const fight = await library.openFight('running222');
	const table = new Table({ log: fight, cards: fight.cards });
	expect([table.log.position, heard.includes('damaged')]).toEqual([2, true]);

	table.handle({ kind: 'command', t: 900, command: { do: 'enemies-done' } });
	new FightSaver(library, fight).save(table, 900);
	await store.settle();
	expect(logOf(await openTab().library.openFight('running222'))).toEqual(table.log);
	const steps = Object.entries(records).filter(([key]) => key.startsWith('step/running222'));
	expect([...(await store.read('step/running222'))]).toEqual(expect.arrayContaining(steps));
});

it('opens a fight with the log that it had, through any undo and redo', async () => {
	const travel = fc.constantFrom(
		{ do: 'undo' },
		{ do: 'undo', step: 1 },
		{ do: 'redo' },
		{ do: 'rewind', step: 2 },
		{ do: 'bring-back', tip: 3 }
	);
	const commands = fc.array(fc.oneof({ weight: 4, arbitrary: any.fightEvent }, travel), {
		maxLength: 60,
		size: 'max'
	});
	let fights = 0;
	await fc.assert(
		fc.asyncProperty(any.fight, commands, async (start, commands) => {
			const { store, library } = openTab();
			const id = `fight-${++fights}`;
			const table = Table.start(start);
			const about = { id, party: 'p', name: '', startedAt: 0, t: 0, round: 1, stepCount: 0 };
			const saver = new FightSaver(library, {
				...about,
				...table.checkpoint().log,
				cards: createCards()
			});
			saver.save(table, 0);
			table.listen((t) => saver.save(table, t));
			for (const [t, command] of commands.entries()) {
				table.handle({ kind: 'command', t, command });
				if (t % 5 === 0) await store.settle();
			}
			await store.settle();
			const { steps, tip, position, cards } = await openTab().library.openFight(id);
			expect({ start, steps, tip, position }).toEqual(table.checkpoint().log);
			expect(cards).toEqual(table.cards);
		}),
		{ ...any.SEEDED, numRuns: 20 }
	);
});

it('stores what a screen hands over as a proxy', async () => {
	const { store, library } = openTab();
	const encounter = { id: 'e', name: 'Ford', enemies: [{ name: 'Orc', count: 2 }] };
	library.put('encounter', { ...encounter, enemies: new Proxy(encounter.enemies, {}) });
	await store.settle();
	expect(await openTab().library.list('encounter')).toEqual([encounter]);
});
