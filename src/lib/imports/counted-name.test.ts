import { expect, test } from 'vitest';
import { parseCountedName } from './counted-name.ts';

test.each([
	'4 goblins',
	'4x goblins',
	'4X goblins',
	'4 x goblins',
	'4xgoblins',
	'4×goblins',
	'4 × goblins',
	'4: goblins',
	'goblins x4',
	'goblins X 4',
	'goblins×4',
	'goblins 4x',
	'goblins (x4)',
	'goblins (4×)'
])('"%s" is four goblins', (entry) => {
	expect(parseCountedName(entry)).toEqual({ name: 'goblins', count: 4 });
});

test.each(['Goblin 4', 'Rex4', 'Phoenix 2', '3rd Guard', '4', '4x', 'x4', '12:30', ''])(
	'"%s" is only a name',
	(name) => {
		expect(parseCountedName(name)).toEqual({ name, count: 1 });
	}
);

test('an x that begins or ends a name stays in it', () => {
	expect(parseCountedName('4 xorns')).toEqual({ name: 'xorns', count: 4 });
	expect(parseCountedName('Lynx x2')).toEqual({ name: 'Lynx', count: 2 });
});
