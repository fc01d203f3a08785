import { expect, test } from 'vitest';
import {
	enemiesOf,
	fixture,
	heroesOf,
	imported,
	listsOf,
	problemOf
} from '../../../tests/support/imports.ts';

test('reads every column', () => {
	expect(imported(fixture('table.csv'))).toEqual({
		heroes: [{ name: 'Alda' }, { name: 'Břetislav' }],
		encounters: [
			{
				name: '',
				enemies: [
					{ name: 'Skřet', count: 4, hp: 7, hidden: true },
					{ name: 'Žofie, the Wyrm', count: 1, actions: ['bite', 'tail'], hp: 1200 },
					{ name: 'Ogre', count: 2, actions: ['action 1', 'action 2'], hp: 59 }
				]
			}
		],
		creatures: [],
		notes: [],
		leftOut: []
	});
});

const CLEAN = 'name,side,count\nAlda,hero,1\nRat,enemy,4\n';

test.each(
	Object.entries({
		semicolons: CLEAN.replaceAll(',', ';'),
		tabs: CLEAN.replaceAll(',', '\t'),
		'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
		'a hint for Excel': `sep=,\n${CLEAN}`,
		'a title and details': `Session 4,,\nName,My export\n,,\n${CLEAN}`,
		'empty rows': 'name,side,count\n,,\nAlda,hero,1\n  \nRat,enemy,4\n,,',
		'a total': `${CLEAN}Total,,5`,
		'a repeated header': 'name,side,count\nAlda,hero,1\nName,Side,Count\nRat,enemy,4',
		'spaces before quotes': '"name", "side", "count"\n"Alda", "hero", "1"\n"Rat", "enemy", "4"',
		'spaces after quotes': 'name,side,count\n"Alda" ,hero,1\nRat,enemy,"4" ',
		'trailing delimiters': CLEAN.replaceAll('\n', ',\n'),
		'Czech in another order': 'POČET (ks);Strana ;Jméno\n;Hrdinka;Alda\n4,0;NEPŘÍTEL.;Rat',
		'other titles': 'Character,Type,Qty\nAlda,PC,1\nRat,Monster,4x',
		'an unknown column': 'name,notes,side,count\nAlda,"two\nlines",hero\nRat,,enemy,4',
		Markdown: '| name | side | count |\n|---|:-:|--:|\n| Alda | hero | - |\n| Rat | enemy | 4 |',
		'a code fence': `\`\`\`csv\n${CLEAN}\`\`\``
	})
)('%s: the same as a clean table', (_, text) => {
	expect(listsOf(text)).toEqual(listsOf(CLEAN));
});

test('says what it leaves out', () => {
	const { notes, leftOut } = imported(
		'Session 4\nname,side,dex,hp\nAlda,hero,15,20\nDog,ally,12,5'
	);
	expect(notes).toEqual([
		{ code: 'hero-details' },
		{ code: 'skipped-field', text: 'dex', line: 2 }
	]);
	expect(leftOut.map(({ cause }) => cause)).toEqual([
		{ code: 'no-creature', text: 'Session 4', line: 1 }
	]);
});

test.each(['1200', '1 200', '1\u00a0200,0', '1,200', '1.200', '1.2E+03', '5/1200', '1200 (9d8)'])(
	'%j is 1200 hit points',
	(hp) => {
		expect(enemiesOf(`name;hp\nTitan;${hp}`)).toEqual([{ name: 'Titan', count: 1, hp: 1200 }]);
	}
);

test.each([
	['1', undefined],
	['3', ['action 1', 'action 2', 'action 3']],
	['claw, claw, bite', ['claw 1', 'claw 2', 'bite']],
	['bite / breath (1/day, cone)', ['bite', 'breath (1/day, cone)']]
])('actions %j are %j', (cell, actions) => {
	expect(enemiesOf(`name\tactions\nWyrm\t${cell}`)[0].actions).toEqual(actions);
});

test('without a side column, enemy traits or the title of the names decide', () => {
	expect(heroesOf('Jméno\nAlda')).toEqual(['Alda']);
	expect(heroesOf('Hero,HP\nAlda,20')).toEqual(['Alda']);
	expect(enemiesOf('name,count\nOgre,1')).toEqual([{ name: 'Ogre', count: 1 }]);
	expect(enemiesOf('name\n3 rats')).toEqual([{ name: 'rats', count: 3 }]);
});

test('an encounter column sorts the rows into encounters', () => {
	const { encounters } = imported('encounter,name,count\nFord,Rat,2\nCave,Bat,3\nford,Rat,1');
	expect(encounters).toEqual([
		{ name: 'Ford', enemies: [{ name: 'Rat', count: 3 }] },
		{ name: 'Cave', enemies: [{ name: 'Bat', count: 3 }] }
	]);
});

test.each([
	['Rat,neutral', 'bad-side'],
	['Rat,', 'no-side'],
	[',enemy', 'no-name'],
	['Rat,enemy,many', 'bad-count'],
	['Rat,enemy,n/a', 'bad-count'],
	['Bren,hero,NaN', 'bad-count'],
	['Rat,enemy,1.5', 'bad-count'],
	['Rat,enemy,1.000', 'bad-count'],
	['Rat,enemy,-2', 'bad-count'],
	['Rat,enemy,1,0', 'bad-actions'],
	['Rat,enemy,1,1.5', 'bad-actions'],
	['Rat,enemy,1,#REF!', 'bad-actions'],
	['Rat,enemy,1,21', 'too-many-actions'],
	['Rat,enemy,1,,,?', 'bad-hidden'],
	['Rat,enemy,1,bite,tail,7,no', 'extra-cells']
])('the row %j is left out as %s, with its line', (row, code) => {
	const text = `Title\nname,side,count,actions,hp,hidden\n"Al\nda",hero\n\n${row}`;
	expect(imported(text).leftOut[1].cause).toMatchObject({ code, line: 6 });
});

test.each(['#DIV/0!', '100000'])('a row with %j hit points is taken without, and says so', (hp) => {
	expect(imported(`monster,hp\nRat,${hp}`)).toMatchObject({
		encounters: [{ enemies: [{ name: 'Rat', count: 1 }] }],
		notes: [{ code: 'skipped-hp', line: 2 }]
	});
});

test.each([
	['Monster,CR,#\nRat,0,3', [{ name: 'Rat', count: 3 }]],
	[
		'#,Monster\n1,Rat\n2,Bat',
		[
			{ name: 'Rat', count: 1 },
			{ name: 'Bat', count: 1 }
		]
	],
	[
		'Enemy name,HP,Max HP,AC,Notes\nRat,2,5,12,shy',
		[{ name: 'Rat', count: 1, hp: 5, ac: 12, note: 'shy' }]
	],
	[
		'Name;Count;HP\nRat;2;4, 5',
		[
			{ name: 'Rat', count: 1, hp: 4 },
			{ name: 'Rat', count: 1, hp: 5 }
		]
	],
	[
		'Name,Count\n7 of 9,1\nRat (hidden),1\nRat (grey),1',
		[
			{ name: '7 of 9', count: 1 },
			{ name: 'Rat', count: 1, hidden: true },
			{ name: 'Rat (grey)', count: 1 }
		]
	]
])('reads the columns of %j', (text, enemies) => {
	expect(enemiesOf(text)).toEqual(enemies);
});

test('an empty encounter cell continues the one above', () => {
	const { encounters } = imported('encounter,name,count\nFord,Rat,2\n,Bat,3\nCave,Eel,1');
	expect(encounters.map(({ name, enemies }) => [name, enemies.length])).toEqual([
		['Ford', 2],
		['Cave', 1]
	]);
});

test.each([
	['side,count\nenemy,4', 'no-name-column'],
	['name,count,počet\nRat,1,2', 'repeated-column'],
	['name,count\n"Rat,1\nBat,1', 'broken-quotes'],
	['name,count\n', 'nothing-found']
])('%j is refused as %s', (text, code) => {
	expect(problemOf(text)).toMatchObject({ code });
});

test('a table may start with its armour', () => {
	expect(enemiesOf('AC,Name,HP\n12,Eel,7')).toEqual([{ name: 'Eel', count: 1, hp: 7, ac: 12 }]);
});

test('a sentence below a table is no creature', () => {
	const table = 'Name\tQty\tHP\nDrow\t2\t13\n\nThey carry 30 gp each.';
	expect(enemiesOf(table)).toEqual([{ name: 'Drow', count: 2, hp: 13 }]);
});

test.each([
	'name,hp,where\nEel,7,at the wheel\nYeti,51,in the hold (hidden)',
	'name,side\nEel,enemy\nYeti,Enemy (hidden)',
	'creature,hidden\nEel\nYeti,yes',
	'name,hp,Visible?\nEel,7,yes\nYeti,51,"no, under the sand"'
])('any column can hide a creature, as in %j', (text) => {
	expect(enemiesOf(text).map(({ name, hidden }) => [name, hidden])).toEqual([
		['Eel', undefined],
		['Yeti', true]
	]);
});

test('a jotting below a table is no creature, without a stop too', () => {
	const text = 'name,hp\nEel,7\nhag has a voice in her jar';
	expect(enemiesOf(text)).toEqual([{ name: 'Eel', count: 1, hp: 7 }]);
});
