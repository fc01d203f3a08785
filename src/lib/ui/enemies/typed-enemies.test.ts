import { expect, it } from 'vitest';
import { parseActions, withFields } from './typed-enemies.ts';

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
