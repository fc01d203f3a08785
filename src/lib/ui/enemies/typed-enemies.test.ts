import { expect, it } from 'vitest';
import { parseActions, splitAtLastName, withFields } from './typed-enemies.ts';

it("gives the form's fields to the first group, hides all, and lets typed words count first", () => {
	const typed = [
		{ name: 'Boss', count: 1, ac: 18 },
		{ name: 'goblins', count: 4 }
	];
	expect(withFields(typed, { hp: 100, ac: 10, hidden: true })).toEqual([
		{ name: 'Boss', count: 1, hp: 100, ac: 18, hidden: true },
		{ name: 'goblins', count: 4, hidden: true }
	]);
	expect(
		withFields([{ name: 'Spider', count: 1, hidden: true }], { hidden: false })[0].hidden
	).toBe(true);
});

it('reads actions by name or by number, up to the limit', () => {
	const read = ['bite; tail', '2', ' ', '21'].map((typed) => parseActions(typed));
	expect(read).toMatchObject([
		{ value: ['bite', 'tail'] },
		{ value: ['', ''] },
		{ ok: true },
		{ ok: false }
	]);
});

it.each([
	['4 gob', { before: '4 ', name: 'gob' }],
	['Wolf (11 HP) and 2x young red ', { before: 'Wolf (11 HP) and 2x ', name: 'young red' }],
	['Wolf (11 H', undefined],
	['', undefined]
])('finds the name that %j ends with', (line, parts) => {
	expect(splitAtLastName(line)).toEqual(parts);
});
