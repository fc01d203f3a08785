import { expect, test } from 'vitest';
import {
	enemiesOf,
	fixture,
	heroesOf,
	imported,
	listsOf,
	problemOf
} from '../../../tests/support/imports.ts';

test('reads a party and a named encounter', () => {
	expect(listsOf(fixture('list.txt'))).toEqual({
		heroes: [{ name: 'Alda' }, { name: 'Břetislav' }, { name: 'Cyra' }],
		encounters: [
			{
				name: 'Ford ambush',
				enemies: [
					{ name: 'goblin', count: 4 },
					{ name: 'Wolf', count: 2, hidden: true },
					{ name: 'Ogre', count: 1 }
				]
			}
		]
	});
});

test.each([
	'Alda, Bren',
	'Alda; Bren;',
	'Alda\tBren',
	'Alda and Bren',
	'Alda a Bren',
	'Alda, and Bren',
	'Alda, Bren.',
	' Alda \r\n\r\nBren\r\n',
	'- Alda\n* Bren',
	'•\tAlda\n•\tBren',
	'1. Alda\n2) Bren',
	'- [ ] Alda\n- [x] Bren',
	'[[Alda]], [[People/Brennan|Bren]]',
	'**Družina:**\n**Alda**\nBren',
	'## PLAYERS\nAlda\nBren',
	'Heroes\nAlda\nBren',
	'Names:\n- Alda\n- Bren',
	'Alda (PC), Bren (hrdina)',
	'Alda — doesn’t know her father\nBren',
	'\x1b[1;32mAlda\x1b[0m, Bren',
	'Party (level 3): Alda, Bren',
	'# Friday night\n\nAlda\nBren',
	'Friday night\n===\nAlda\nBren',
	'# Friday night\n\nHeroes:\nAlda\nBren',
	'```\nAlda\nBren\n```'
])('%j is a party of two', (text) => {
	expect(heroesOf(text)).toEqual(['Alda', 'Bren']);
	expect(enemiesOf(text)).toEqual([]);
});

test.each([
	'2x wolf, ogre',
	'wolf x2\nogre',
	'2 wolf and ogre',
	'2 wolf a ogre',
	'- 2: wolf\n- ogre',
	'Nepřátelé: wolf, Wolf, ogre',
	'Enemies:\nCave:\n2 wolf\nogre',
	'wolf (2)\nogre',
	'Cave: 2 wolf, ogre'
])('%j is two wolves and an ogre', (text) => {
	expect(enemiesOf(text)).toEqual([
		{ name: 'wolf', count: 2 },
		{ name: 'ogre', count: 1 }
	]);
});

test.each([
	['"Alda, the Bold"', 'Alda, the Bold'],
	['„7 of 9“', '7 of 9'],
	['Alda "Red" Fox', 'Alda "Red" Fox'],
	['Alda (elf, ranger)', 'Alda'],
	['Alda;hero', 'Alda'],
	['Heroes:\nAlda: ranger', 'Alda'],
	['Ogre with a club', 'Ogre with a club'],
	['Guard 2', 'Guard 2'],
	['Bren Jr.', 'Bren Jr.'],
	['R2D2', 'R2D2'],
	['<b>Alda</b>', 'Alda'],
	['<Unknown>', '<Unknown>']
])('%s is one name', (text, name) => {
	expect(heroesOf(text)).toEqual([name]);
});

test('a list may end with a stop, and a name may have an epithet', () => {
	expect(heroesOf('Alda, James the bold and Cyra.')).toEqual(['Alda', 'James the bold', 'Cyra']);
});

test('a side that was guessed is said', () => {
	expect(imported('2 wolves\nOgre').notes).toEqual([
		{ code: 'side-assumed', side: 'enemies', line: 2 }
	]);
});

test('the chosen side holds where no heading says otherwise', () => {
	const text = 'Ogre\nHeroes: Alda';
	expect(enemiesOf(text, { side: 'enemies' })).toEqual([{ name: 'Ogre', count: 1 }]);
	expect(heroesOf(text, { side: 'enemies' })).toEqual(['Alda']);
	expect(problemOf('4x goblin', { side: 'heroes' })).toMatchObject({ code: 'counted-hero' });
});

test('names above "Enemies:" are the party', () => {
	expect(heroesOf('Alda\nBren\nEnemies:\n4 rats')).toEqual(['Alda', 'Bren']);
});

test('each title starts an encounter', () => {
	const { encounters } = imported('# Ford\nEnemies:\nOgre\n# Cave\n3 bats');
	expect(encounters.map(({ name }) => name)).toEqual(['Ford', 'Cave']);
});

test('a rolled count is its average, and says so', () => {
	const { encounters, notes } = imported('1d4 wolves\nkrysa x2k6+1');
	expect(encounters[0].enemies.map(({ count }) => count)).toEqual([2, 8]);
	expect(notes[0]).toEqual({ code: 'rolled', name: 'wolves', text: '1d4', average: 2, line: 1 });
});

test('a repeated hero is taken once, and says so', () => {
	expect(imported('Heroes:\nAlda\nALDA')).toMatchObject({
		heroes: [{ name: 'Alda' }],
		notes: [{ code: 'repeated-hero', line: 3 }]
	});
});

test.each([
	['2-3 goblins', 'unclear-number'],
	['2.5 goblins', 'unclear-number'],
	['1 000 goblins', 'unclear-number'],
	['Goblin (2-4)', 'unclear-number'],
	['Goblin: 4', 'unclear-number'],
	['Goblin: 4, asleep', 'unclear-number'],
	['Goblin x-4', 'unclear-number'],
	['0 goblins', 'bad-count'],
	['Goblin,4', 'no-header'],
	['Heroes: 3 dwarves', 'counted-hero'],
	['Grimblethorpe Ashendale Montmorency-Smythe', 'name-too-long']
])('%j is refused as %s, with its line', (text, code) => {
	expect(problemOf(`\n\n${text}`)).toMatchObject({ code, line: 3 });
});
