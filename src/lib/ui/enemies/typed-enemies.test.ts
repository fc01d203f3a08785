import { expect, it } from 'vitest';
import { parseActions, parseEnemies } from './typed-enemies.ts';

it.each([
	['4 goblins', 'Goblin', 4],
	['2x dire wolves', 'Dire wolf', 2],
	['2 Cyclops', 'Cyclops', 2],
	['3 imps', 'Imp', 3],
	['Rats', 'Rats', 1]
])('reads %j', (typed, name, count) => {
	expect(parseEnemies(typed).value).toEqual([{ name, count }]);
});

it.each(['', '0 goblins', 'x'.repeat(41)])('refuses the enemies %j', (typed) => {
	expect(parseEnemies(typed).ok).toBe(false);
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
