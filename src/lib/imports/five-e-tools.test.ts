import { expect, test } from 'vitest';
import { fixture, imported, listsOf, problemOf } from '../../../tests/support/imports.ts';

test('reads an encounter and its named players', () => {
	const enemies = [
		{ name: 'Skeleton', count: 3 },
		{ name: 'Swarm of Bats', count: 1 }
	];
	expect(imported(fixture('5etools.json'))).toEqual({
		heroes: [{ name: 'Alda' }],
		encounters: [{ name: 'Crypt', enemies }],
		creatures: [],
		notes: [],
		leftOut: []
	});
});

const items = [{ h: 'giant%20rat_mm', c: '2' }];

test.each([
	{ fileType: 'bestiary-sublist', items, playersAdvanced: [{ name: 'Alda' }] },
	{ items, playersAdvanced: [{ id: 'a', entity: { name: 'Alda' } }] },
	{ l: { items }, d: [{ n: 'Alda', l: 3 }] }
])('reads the older layout %#', (data) => {
	expect(listsOf(data)).toEqual({
		heroes: [{ name: 'Alda' }],
		encounters: [{ name: '', enemies: [{ name: 'Giant Rat', count: 2 }] }]
	});
});

test('reads each list of "Export All"', () => {
	const saves = ['Crypt', 'Pier'].map((name) => ({ entity: { name, items } }));
	const { encounters } = imported({ fileType: 'encounter-saves', saves });
	expect(encounters.map(({ name }) => name)).toEqual(['Crypt', 'Pier']);
});

test('refuses spells, and a name that cannot be decoded', () => {
	expect(problemOf({ fileType: 'spells-sublist', items })).toEqual({ code: 'unknown-json' });
	expect(problemOf({ items: [{ h: '%e0_mm' }] })).toMatchObject({ code: 'damaged-entry' });
});
