import { expect, it } from 'vitest';
import { NameIndex } from './search.ts';

const NAMES = [
	'Hobgoblin',
	'Goblin Boss',
	'Old goblin',
	'Skřet 10',
	'Skřet 9',
	'Will-o’-Wisp',
	'???'
];
const index = new NameIndex(NAMES.map((name) => ({ name })));

it.each([
	['gob', ['Goblin Boss', 'Old goblin', 'Hobgoblin']],
	['boss GOB', ['Goblin Boss']],
	['skret', ['Skřet 9', 'Skřet 10']],
	["will o' wisp", ['Will-o’-Wisp']],
	['?', ['???']],
	['dragon', []]
])('finds %j', (typed, names) => {
	expect(index.search(typed).map(({ name }) => name)).toEqual(names);
});
