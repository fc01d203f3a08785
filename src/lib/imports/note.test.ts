import { expect, test } from 'vitest';
import { enemiesOf, imported, problemOf } from '../../../tests/support/imports.ts';

const PROSE = 'The ferryman is nervous and will not say why.';

/** One line for the heroes and for each encounter. */
function summary(note) {
	const { heroes, encounters } = imported(note);
	const words = ({ count, name, hp }) => `${count} ${name}${hp ? ` ${hp}hp` : ''}`;
	return [
		...(heroes.length > 0 ? [heroes.map(({ name }) => name).join(', ')] : []),
		...encounters.map(({ name, enemies }) => `${name}: ${enemies.map(words).join(', ')}`)
	];
}

test('takes the creatures of a session note, and lists the rest', () => {
	const note = `---
name: Session 9
players: 4
---
# The ferry
${PROSE}

**Goal:** cross before dark
%% 3 sharks, if they are bored %%

## Party
- **Alda** – elven ranger
- Bren, dwarf cleric

## NPCs
- Old Marta

## Ambush on the pier
**Enemies:**
- 3x [[river-thug|River Thug]] (11 HP each)
- **Eel Witch** stays in the water
  - AC 14, HP 40
- ~~2 crabs~~
- If they win too fast, add a wave

**Allies:** Ferryman
**Loot:**
- 2 silver rings`;
	expect(summary(note)).toEqual([
		'Alda, Bren',
		'Ambush on the pier: 3 River Thug 11hp, 1 Eel Witch 40hp'
	]);
	expect(enemiesOf(note)[1]).toMatchObject({ ac: 14, note: 'stays in the water' });
	expect(imported(note).leftOut.map(({ line, cause }) => [line, cause.code])).toEqual([
		[6, 'no-creature'],
		[8, 'no-creature'],
		[16, 'no-creature'],
		[24, 'no-creature'],
		[26, 'ally'],
		[28, 'no-creature']
	]);
});

test.each(
	Object.entries({
		'a list with counts': ['# Pier\n- 2 eels\n- Witch', ['Pier: 2 eels, 1 Witch']],
		'a label': [
			'# Pier\n- **Monsters:** 2 eels, Witch\n- **Treasure:** 3 pearls\n- Fog',
			['Pier: 2 eels, 1 Witch']
		],
		'nested bullets': [
			'# Pier\n- Enemies\n  - 2 eels\n  - Witch\n- Rewards\n  - 3 pearls',
			['Pier: 2 eels, 1 Witch']
		],
		waves: ['## Enemies\nWave 1: 2 eels\nWave 2: Witch', ['Wave 1: 2 eels', 'Wave 2: 1 Witch']],
		'counted headings': [
			'## Enemies\n### Eel x2\nThey bite.\n### Witch (40 HP)',
			[': 2 Eel, 1 Witch 40hp']
		],
		'no-break spaces and colour codes': [
			'\x1b[1m#\u00a0Pier\x1b[0m\n-\u00a02 eels',
			['Pier: 2 eels']
		],
		'a callout': ['> [!danger] Enemies\n> - 2 eels', [': 2 eels']],
		'a remark after a comma': ['Enemies:\n- 2 eels, which are starving', [': 2 eels']],
		'a stat block': [
			'# Pier\n### Witch\n*Medium fey*\n\n**Armor Class** 14\n**Hit Points** 40 (9d8)\n#### Actions\n- 2 claws',
			['Pier: 1 Witch 40hp']
		],
		'a stat block for a plural': [
			'# Pier\n- 2 eels\n```statblock\n"name": "Eel"\n"hp": !!int "9"\ndesc: not: YAML\n```',
			['Pier: 2 eels 9hp']
		],
		'a list that repeats a block': [
			'# Pier\nEnemies:\n- 2 Eels\n```encounter\ncreatures:\n- 2: [[Eel]], 9\n```',
			['Pier: 2 Eel 9hp']
		],
		'a broken block beside a good one': [
			'```encounter\ncreatures: [\n```\n`encounter: 2: Eel, 9`',
			[': 2 Eel 9hp']
		],
		'tables of several kinds': [
			'# Shop\n|Name|Price|\n|-|-|\n|Rope|2|\n# Pier\n|Monster|#|\n|-|-|\n|[[eel|Eel]]|2|\nThey flee.\n# Table\n|Name|Class|HP|\n|-|-|-|\n|Alda|Ranger|20|',
			['Alda', 'Pier: 2 Eel']
		],
		'links with a dash, and bars': [
			'Enemies:\n- [[Fey - Eel Witch]] x2\n- [[Crab]] (red) | leader',
			[': 2 Fey - Eel Witch, 1 Crab']
		],
		'a bullet after a label': ['**Encounter:** * **2x Eel**', ['Encounter: 2 Eel']],
		'a long name with hit points': [
			'Enemies:\n- Old Eel of the Pier of Sighs (90 HP)',
			[': 1 Old Eel of the Pier of Sighs 90hp']
		],
		'a stat block that is titled so': [
			'# Witch\n## Stat block\n**AC** 14\n**HP** 40',
			[': 1 Witch 40hp']
		],
		'counted creatures among scenes': [
			'## Encounters\n- The Toll\n\nIt rains.\n\n- 2 eels',
			['Encounters: 2 eels']
		],
		'a level of a dungeon': ['# Level 2\n- 2 eels\n- Crab x1 or 2', ['Level 2: 2 eels']],
		'combat stats, and a name in a tag': [
			'# Witch\n## Combat Stats\n- **HP**: 40\n# Pier\n- 2 <span class="red">eels</span>',
			[': 1 Witch 40hp', 'Pier: 2 eels']
		],
		'stats behind a label': ['# Witch\n**Stats:** AC 14, HP 40', [': 1 Witch 40hp']],
		'an army that no fight holds': ['# Pier\n- 2 eels\n- 3000 crabs', ['Pier: 2 eels']],
		Czech: [
			'# Molo\n**Nepřátelé:**\n- dva úhoři a Ježibaba\n\n**Kořist:**\n- 3 perly',
			['Molo: 2 úhoři, 1 Ježibaba']
		]
	})
)('reads %s among prose', (_, [note, lists]) => {
	expect(summary(`${PROSE}\n\n${note}`)).toEqual(lists);
});

test.each([
	'- 50 gp\n- 2 potions of healing',
	'# Rumours of the town\n- Old Marta\n- The Drowned Bell',
	'3 townsfolk ran off into the woods',
	'## Enemy tactics\n- 2 archers',
	'## Hunting party\n- Old Marta',
	'## Moments & Encounters\n- Session Start\n- The Toll',
	'- Encounter 1: Highway Robbery',
	'| NPC | Role |\n|-|-|\n| Old Marta | Innkeeper |',
	'**Player:** Tom',
	'**Trvání:** 1 hodina',
	'<Monster\n  title="Eel"\n  >',
	'## Loot and gold\n- 2 Seals',
	'- 2 lbs.\n- 1d8 slashing\n- 7 of Stars'
])('finds no creature in %j', (note) => {
	expect(problemOf(`${PROSE}\n\n${note}`)).toEqual({ code: 'nothing-found' });
});

test('a stat block with no name of its own takes that of the note', () => {
	expect(summary('---\ntitle: "Eel Witch"\n---\n## statblock\n**Hit Points** 40')).toEqual([
		': 1 Eel Witch 40hp'
	]);
});

test('once the heroes are named, a title heads an encounter', () => {
	expect(summary('Heroes: Alda\n\n# Pier\nWitch\n\nRoom 2: Cellar\nEel, Crab')).toEqual([
		'Alda',
		'Pier: 1 Witch',
		'Room 2: Cellar: 1 Eel, 1 Crab'
	]);
});

test('reads what the command line prints', () => {
	expect(summary('Heroes\n  Alda\n\nPier\n  2x eels (9 hp; hidden)\n  1x Witch')).toEqual([
		'Alda',
		'Pier: 2 eels 9hp, 1 Witch'
	]);
});

test('an unclear line costs only itself, and keeps its words and its encounter', () => {
	expect(imported('# Pier\n2 eels\nCrab (4)').leftOut).toEqual([
		{
			text: 'Crab (4)',
			line: 3,
			encounter: 'Pier',
			cause: { code: 'unclear-number', text: 'Crab (4)', line: 3 }
		}
	]);
});
