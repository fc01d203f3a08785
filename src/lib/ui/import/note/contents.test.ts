import { expect, test } from 'vitest';
import { describeContents } from '#lib/words/marks.ts';
import { byKind, contentsOf, scan } from './contents.ts';

test('heads that differ only in their hit points are listed as one group', () => {
	const { groups } = contentsOf(scan('3 gnolls (hp 9, 7, 7), 2 eels (5 HP)', {}).marks);
	expect(byKind(groups)).toEqual([
		{ group: { name: 'gnolls', count: 3, hp: 9 }, eachHp: '9, 7, 7' },
		{ group: { name: 'eels', count: 2, hp: 5 } }
	]);
});

test('says whether a side was guessed, so that the GM may overrule it', () => {
	expect(scan('Ogre, Witch', {}).hasGuessedSide).toBe(true);
	expect(scan('Enemies: Ogre, Witch', {}).hasGuessedSide).toBe(false);
});

test('a name that is too long is shortened, with no need to type', () => {
	const { marks } = scan('Enemies: Grimblethorpe Ashendale Montmorency-Smythe', {});
	expect(contentsOf(marks).groups).toEqual([
		{ name: 'Grimblethorpe Ashendale Montmorency-Smy…', count: 1 }
	]);
});

test('the summary says how many marks do not count', () => {
	const contents = contentsOf(scan('2 eels\n2-3 rats', {}).marks);
	expect(describeContents([contents])).toBe('2 enemies, 1 unclear and left out');
});
