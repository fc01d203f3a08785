import fc from 'fast-check';
import { expect, test } from 'vitest';
import { enemiesOf, imported, problemOf } from '../../../../tests/support/imports.ts';
import { Draft } from '../draft.ts';
import { scanNote } from './scan.ts';
import { splitNote } from './split.ts';

const PROSE = 'The ferryman is nervous and will not say why.';

/** One line for the heroes and for each encounter. */
function summary(note) {
	const { heroes, encounters } = imported(note);
	const words = ({ count, name, hp, hidden }) =>
		`${count} ${name}${hp ? ` ${hp}hp` : ''}${hidden ? ' hidden' : ''}`;
	return [
		...(heroes.length > 0 ? [heroes.map(({ name }) => name).join(', ')] : []),
		...encounters.map(({ name, enemies }) => `${name}: ${enemies.map(words).join(', ')}`)
	];
}

test('takes the creatures of a session note, and keeps all of it', () => {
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
		'Ambush on the pier: 3 River Thug 11hp, 1 Eel Witch 40hp, 1 Ferryman'
	]);
	expect(enemiesOf(note)[1]).toMatchObject({ ac: 14, note: 'stays in the water' });
	expect(enemiesOf(note)[2].ally).toBe(true);
	expect(imported(note).encounters[0].note).toBe(note);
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
		'links and bars': [
			'Enemies:\n- [[Eel Witch]] x2\n- [[Crab]] (red) | leader',
			[': 2 Eel Witch, 1 Crab']
		],
		'a bullet after a label': ['**Encounter:** * **2x Eel**', [': 2 Eel']],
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
		'hit points in a sentence': [
			'Behind it wait 3 gnolls with slings (hp 9, 7, and 7), and the warden (30 HP). A potion heals 5 HP.',
			[': 1 gnolls 9hp, 2 gnolls 7hp, 1 warden 30hp']
		],
		'a sentence that is broken at the margin': [
			'The far end of the long gallery is guarded by two stone\nhounds (AC 15, hp 20\neach).',
			[': 2 stone hounds 20hp']
		],
		'an old-school line': [
			'2 Bog Rats: AC 7 [12], HD 1, hp 4, 3, ML 6',
			[': 1 Bog Rats 4hp, 1 Bog Rats 3hp']
		],
		'a count in brackets': ['**Reed Hounds (3)**\n\n2 torches', [': 3 Reed Hounds']],

		'a stat block from a PDF': [
			'Eel Witch\nMedium fey, neutral\nArmor Class 14\nHit Points 40 (9d8)',
			[': 1 Eel Witch 40hp']
		],
		'a table of stats': ['# Witch\n|AC|HP|\n|-|-|\n|14|40|', [': 1 Witch 40hp']],
		'a list and its stat block': [
			'# Pier\nEnemies: 5 Eel Scouts\n\n**Eel Scout (5)**\n- AC: 13\n- HP: 12 each',
			['Pier: 5 Eel Scouts 12hp']
		],
		'a stat block in an appendix': [
			'# Pier\n- 2 harpies\n# Appendix\n## Harpy\nHP 38',
			['Pier: 2 harpies 38hp']
		],
		'hiding in a remark, a sentence and a heading': [
			'- 2 spiders, hidden in the vault\n- 3 bats\n\nAn eel (9 HP) lurks below.\n\nSkrytí nepřátelé:\n- Hejkal',
			[': 2 spiders hidden, 3 bats, 1 eel 9hp hidden, 1 Hejkal hidden']
		],
		'hiding on a line below': [
			'- 2 spiders\n  - AC 12\n  - They wait, unseen.\n- 3 bats',
			[': 2 spiders hidden, 3 bats']
		],
		'hit points after hit dice': [
			'Goblins (4): AC 6 [13], HD 1-1 (3hp), ML 7',
			[': 4 Goblins 3hp']
		],
		'hit points for each': [
			'3 Zombies 22hp each\n\nWolf. 6 HP, 12 STR',
			[': 3 Zombies 22hp, 1 Wolf 6hp']
		],
		'hiding after a dash': [
			'Enemies: 2 wolves, 3 bats — all hidden',
			[': 2 wolves hidden, 3 bats hidden']
		],
		'hit points after "with", and in square brackets': [
			'In the pit are 3 zombies with 22 HP each. There are 4 rats [2 hp] too, and the two rats with 2 hp flee.',
			[': 3 zombies 22hp, 4 rats 2hp']
		],
		'a count in a heading': [
			'### 4 Eels\n- HP: 7\n### 2x Crab\nHP 3',
			[': 4 Eels 7hp, 2 Crab 3hp']
		],
		'hit points indented below a name': ['- Cave ogre\n  - HP 59', [': 1 Cave ogre 59hp']],
		'a motto between a name and its stats': [
			'## Hejkal\n*Houká a bloudí.*\n- HP 21',
			[': 1 Hejkal 21hp']
		],
		'a bold label straight after a list': ['- 2 eels\n**Spoils.**\n- 3 idols', [': 2 eels']],
		'hit points after "w/"': ['- Golem w/ 145hp', [': 1 Golem 145hp']],
		'several creatures in a cell': [
			'|Room|Enemy|\n|-|-|\n|Pier|3x Eel, 2x Crab + Witch|',
			[': 3 Eel, 2 Crab, 1 Witch']
		],
		'a counted singular in a list': ['- 3 Eel\n- 2 [[Crab]]', [': 3 Eel, 2 Crab']],
		'an article among counts': ['**Encounter:** 2 eels and a witch', [': 2 eels, 1 witch']],
		'a label that ends with a stop': ['**Combatants.** Two eels', [': 2 eels']],
		'a row of abilities above hit points': [
			'# Witch\nStr Dex Con Int Wis Cha\n\nHP 8',
			[': 1 Witch 8hp']
		],
		'a hero whose name is a word of stat blocks': ['Heroes: Max, Tiny, Bo', ['Max, Tiny, Bo']],
		'goods that have a side or hit points': [
			'Enemies: 2 flying swords\n\n3 statues (20 HP)',
			[': 2 flying swords, 3 statues 20hp']
		],
		'hiding without a dash, in one word, and in a name': [
			'- 2 orcs hiding in the loft\n- 2 spies (disguised)\n- 3 invisible imps\n\nOgre (59 HP), invisible',
			[': 2 orcs hidden, 2 spies hidden, 3 invisible imps hidden, 1 Ogre 59hp hidden']
		],
		'hiding in a stat block': ['### Ogre\nHP 59\nStarts hidden.', [': 1 Ogre 59hp hidden']],
		'a side that is given, whatever the words': [
			'Enemies: 2 gloomlings, Crystal',
			[': 2 gloomlings, 1 Crystal']
		],
		'a line that is just a count and a name': [
			'# Crypt\n- 4 myconids\n\nRoom 3:\n- 2 Vrocks',
			['Crypt: 4 myconids, 2 Vrocks']
		],
		'a Czech plural': ['# Bažina\n- 4 bludičky', ['Bažina: 4 bludičky']],
		'a name in the company of creatures': ['- 5 eels\n- Marta (leader)', [': 5 eels, 1 Marta']],
		'a remark that needs no dash': [
			'- 2 eels behind the cart\n- 3 more crabs',
			[': 2 eels, 3 crabs']
		],
		'a star for times, and one for a footnote': ['- 2 * Eel\n- 3x Crab*', [': 2 Eel, 3 Crab']],
		'a table with a column for each creature': [
			'| | Eel | Witch |\n|-|-|-|\n|AC|12|14|\n|HP|7|40|',
			[': 1 Eel 7hp, 1 Witch 40hp']
		],
		'a name before other fields': ['`Cave eel, Size: Tiny, HP: 7, AC: 12`', [': 1 Cave eel 7hp']],
		'a name within a heading': [
			'## Scene 2: Eel Witch (CR 2)\n<hr>\n\nHP 40\n## Optional — Crab stats\nHP 3',
			[': 1 Eel Witch 40hp, 1 Crab 3hp']
		],
		'bold fields between a name and its hit points': [
			'# Witch\n**Evasion: 12**\n\n**HP: 7**',
			[': 1 Witch 7hp']
		],
		'a party that a list of other things follows': [
			'Party:\nAlda\nBren\n\n- Old Marta\n\nEnemies: 2 eels',
			['Alda, Bren', ': 2 eels']
		],
		'a name with "herself"': ['Enemies:\n- Marta herself', [': 1 Marta']],
		'a thing that is animated': ['`Animated book, HP: 3, AC: 8`', [': 1 Animated book 3hp']],
		'a sentence after a counted plural': [
			'- 2 Swarms of Eels will attack\n- 3 thugs asleep at the door',
			[': 2 Swarms of Eels, 3 thugs']
		],
		'dice in brackets before a name': ['- (d6+2) eels', [': 5 eels']],
		'a dash that touches the name': ['- 2 Guard- No helmets', [': 2 Guard']],
		'the rolls of a die': ['1 Rain\n2 Giant eel\n3 Black crab\n4 2 witches', [': 2 witches']],
		'two fights that each retell their own hit points': [
			'# Pier\n- 2 eels\n\nIf so, the eels (7 HP) bite.\n# Cave\n- 3 eels\n\nIf so, the eels (20 HP) bite.',
			['Pier: 2 eels 7hp', 'Cave: 3 eels 20hp']
		],
		'hit points late in a sentence': [
			'A Wretched Thug is slow and has 10 HP. The troll has full HP (84).',
			[': 1 Wretched Thug 10hp, 1 troll 84hp']
		],
		'a count after a sentence about things': [
			'The doors will open soon after.\n- 1 blue slaad',
			[': 1 blue slaad']
		],
		'a name with a small word in it': [
			'### Pack horse or mule\n2 HP',
			[': 1 Pack horse or mule 2hp']
		],
		'an encounter block under a label that hides': [
			'Hidden enemies:\n```encounter\nname: Gate\ncreatures:\n- 2: Orc\n```\n  - 3 bats',
			['Gate: 2 Orc hidden, 3 bats hidden']
		],
		'sides and counts under a creature’s heading': [
			'### Eel x2\n- 4 bats\n\nHeroes: Alda\n\nHidden enemies:\n- Witch',
			['Alda', ': 2 Eel, 4 bats, 1 Witch hidden']
		],
		'hiding deep under a creature': [
			'### Eel\n- HP 9\n  - hidden in the reeds',
			[': 1 Eel 9hp hidden']
		],
		'hiding after other stats, and in the next sentence': [
			'Centipede 8hp, Armour 1, hidden\nMummy, 24 hp. Hides in the tomb.\nEel (7 HP). It lurks.\nCrab (3 HP)',
			[': 1 Centipede 8hp hidden, 1 Mummy 24hp hidden, 1 Eel 7hp hidden, 1 Crab 3hp']
		],
		'a header of Pathfinder': ['GIANT EEL CREATURE 3\nHP 45', [': 1 GIANT EEL 45hp']],
		'Czech without accents, and in lower case': [
			'troll 45 zt\n\nNa vrbě sedí vodník (35 životů).',
			[': 1 troll 45hp, 1 vodník 35hp']
		],
		'a page or a link after a count': [
			'- Eels x2 Pg. 299\n- 3 Crabs https://example.com/crab\n- 2x Witch: https://example.com/witch',
			[': 2 Eels, 3 Crabs, 2 Witch']
		],
		'a place in capitals after a name': ['2 Reed Drow in Bottom Right', [': 2 Reed Drow']],
		'several remarks after commas': ['- 8 stirges, distracted, take to the air', [': 8 stirges']],
		'a sentence after a bold name': [
			'## Party\n- **Alda Reed** Daughter of the ferryman',
			['Alda Reed']
		],
		'a field before hit points': ['#### Harbour Shark\n- LV 2, HP 9', [': 1 Harbour Shark 9hp']],
		'a size in italics after a name': [
			'# Pit\nEel Chief — *Medium fiend*\nAC 15, HP 52',
			['Pit: 1 Eel Chief 52hp']
		],
		'a size within a heading': ['### Ettin Large Giant, Chaotic\nHP 85', [': 1 Ettin 85hp']],
		'a heading that says whose stats they are': ["### Marta's Statistics\nHP 9", [': 1 Marta 9hp']],
		'kinds after a comma': [
			'## Dog, Hunting\nHP 4\n## Dog, War\nHP 8',
			[': 1 Dog, Hunting 4hp, 1 Dog, War 8hp']
		],
		'initiative before a name, and wounds after it': [
			'(20) - Eel (18hp, 12AC); 4, 6',
			[': 1 Eel 18hp']
		],
		'a table of counts and one of stats': [
			'# Pier\n|Name|Qty|\n|-|-|\n|Eel|3|\n# Numbers\n|Name|HP|\n|-|-|\n|Eel|7|',
			['Pier: 3 Eel 7hp']
		],
		'an ally of the same kind as the enemies': [
			'Enemies: 4 guards\n\nAllies: Guard (11 HP)',
			[': 4 guards, 1 Guard 11hp']
		],
		'traits under a creature’s heading': [
			'## Enemies\n### Eel x2\n- Slippery Skin\n- Shock',
			[': 2 Eel']
		],
		'a numbered exit after a list': ['- 3 eels\n\nExits\n1. West', [': 3 eels']],
		'a call for initiative': ['## Roll initiative\n- 2 eels', ['Roll initiative: 2 eels']],
		'a short sentence above a list': ['A cold wet night.\n- 2 eels', [': 2 eels']],
		invisibility: ['Enemies: Imp (invisibility)', [': 1 Imp hidden']],
		'a name after the colon of a heading, and before a comma': [
			'## The Villain: Old Marta\nHP 22\n## Stat Block — Eel Cub, Tier 1 Skulk\nHP 4',
			[': 1 Old Marta 22hp, 1 Eel Cub 4hp']
		],
		'a field for the name': ['## Add this\n- Monster Name: Eel\n- HP: 9', ['Add this: 1 Eel 9hp']],
		'a description between a name and its stats': [
			'### Pier Thing\nCrab with a human face.\n\n3 HP, 6 STR',
			[': 1 Pier Thing 3hp']
		],
		'a name that ends its sentence': ['- **Fang** (11 HP). **Old Marta**', [': 1 Fang 11hp']],
		'a label of stats': ['**Eel Stats** (each):\n- HP: 7', [': 1 Eel 7hp']],
		'hit points that follow another creature': [
			'# The Sunken Mill\nEel (7 HP)\n\n' + `${PROSE}\n\n`.repeat(9) + '"STOP THAT!"\nHP 12',
			['The Sunken Mill: 1 Eel 7hp']
		],
		'armour before hit points': [
			'### Witch with Green Teeth\n1 Armor, 8 HP, 12 STR',
			[': 1 Witch with Green Teeth 8hp']
		],
		'a boss who is named before her stats': [
			'# Pier\nBoss: Eel Witch Marta\n## Eel Witch\nHP 40',
			['Pier: 1 Eel Witch 40hp']
		],
		'a party with a column for each hero': [
			'|Character|Alda|Bren|\n|-|-|-|\n|Level|1|2|\n|AC|16|13|',
			['Alda, Bren']
		],
		'hiding in the next sentence that names it': [
			'An eel (9 HP) waits here. The eel is invisible. A crab (3 HP) does too.',
			[': 1 eel 9hp hidden, 1 crab 3hp']
		],
		'fields between dashes': ['Eel - AC: 15 - HP: 84', [': 1 Eel 84hp']],
		'a sign before hit points': ['Eel = 22 HP\n4 crabs @ 3hp', [': 1 Eel 22hp, 4 crabs 3hp']],
		'other fields after a colon': [
			'Eel: Move 30, HP 20\nHejkal: ÚČ 3, OČ 4, Životy 8',
			[': 1 Eel 20hp, 1 Hejkal 8hp']
		],
		'a line of nothing but fields': ['## Eel\nBoj: 35, Smysly: 25, Životy: 20', [': 1 Eel 20hp']],
		'a die among the stats': ['Eel: D6, 3 HP', [': 1 Eel 3hp']],
		'armour after hit points': ['## Eel\n3 HP 1 Armor', [': 1 Eel 3hp']],
		'one name after a label': ['Boss: Gorm, HP 55', ['Boss: 1 Gorm 55hp']],
		'a count after a plural': [
			'Enemies:\n- Zealots: 4, with clubs\n- Eels - 6 (13 HP)',
			[': 4 Zealots, 6 Eels 13hp']
		],
		'hit points for each, later in the sentence or in the next': [
			'There are 5 eels here, each with 15 hit points. Behind them wait 2 crabs. Each has 3 HP.',
			[': 5 eels 15hp, 2 crabs 3hp']
		],
		'a leader': ['4 eels (7 HP), led by a Witch (11 HP)', [': 4 eels 7hp, 1 Witch 11hp']],
		'a hero who went down': ['Alda went to 0 HP and fell.\n- 2 eels', [': 2 eels']],
		'a table of hit points below the loot': [
			'## Treasure\n- 2x Potion\n\n|Name|HP|\n|-|-|\n|Eel|27|',
			[': 1 Eel 27hp']
		],
		'armour and hit points in one breath': [
			'A witch with 16 AC and 30 HP is here. The eel has an AC of 9 and 4 HP.',
			[': 1 witch 30hp, 1 eel 4hp']
		],
		'an inline encounter that opens a sentence': [
			'`encounter: 2: Eel , 12: Kobold` come to look',
			[': 2 Eel, 12 Kobold']
		],
		'a wiki’s headings': [
			'=== Eel Witch ===\n== Basic Information ==\n- HP: 50',
			[': 1 Eel Witch 50hp']
		],
		'a table of players that goes on with creatures': [
			'|Player|HP|Statuses|\n|-|-|-|\n|Alda|9/9|-|\n|Creature|HP|Statuses|\n|-|-|-|\n|Spy|27/27|-|',
			['Alda', ': 1 Spy 27hp']
		],
		'a column of names with two titles': [
			'|Turn|Character/Monster|HP|\n|-|-|-|\n|first|Eel|7|\n|last|Crab|3|\n\nEnemies: Witch',
			[': 1 Eel 7hp, 1 Crab 3hp, 1 Witch']
		],
		'what a named one is, before its stats': [
			'Karl, a dwarf. HP 4, AC 6\nKragg, the orc chief, HP 45',
			[': 1 Karl 4hp, 1 Kragg 45hp']
		],
		'a picture and a rating between a name and its stats': [
			'# Eel\n![[Eel Art.jpg]]\n\nChallenge Rating (CR): 1\n\nHit Points: 9',
			[': 1 Eel 9hp']
		],
		'a numbered room': ['Room 9 — Cabin: bare. An eel (F5, HP 4, bite) sleeps.', [': 1 eel 4hp']],
		'sections of a sheet': [
			'# Eel\n## Attributes\nHP: 6\n\nDisposition: Hostile (enemy)',
			[': 1 Eel 6hp']
		],
		'a column that tells players from the rest': [
			'|Monster|PC/NPC|\n|-|-|\n|Alda|pc|\n|Eel|npc|',
			['Alda', ': 1 Eel']
		],
		'numbered names after a label': [
			'Enemies: Gorm 1, Gorm 2, Captain (30 HP)',
			[': 1 Gorm 1, 1 Gorm 2, 1 Captain 30hp']
		],
		'numbered names with their own hit points': [
			'Guards: Bandit 1, HP 7; Bandit 2, HP 5',
			['Guards: 1 Bandit 1 7hp, 1 Bandit 2 5hp']
		],
		'experience before hit points': ['Ogre XP 450, HP 59', [': 1 Ogre 59hp']],
		'the double colons of Homebrewery': [
			'## Eel\n**Armor Class** :: 12\n**Hit Points**  :: 7 (2d6)',
			[': 1 Eel 7hp']
		],
		'hit points in an HTML table': [
			'## Hejkal\n<table>\n<tr><td>• Životy:</td><td>\t21</td></tr>\n</table>',
			[': 1 Hejkal 21hp']
		],
		'hit points in brackets, also after their dice': [
			'## Eel\nHP: 3d8 (15)\n## Crab\nHit Points (4)',
			[': 1 Eel 15hp, 1 Crab 4hp']
		],
		'hit points below their title': [
			'## Eel\nArmor Class\n12\nHit Points\n7 (2d6)\nSpeed\n30 ft.',
			[': 1 Eel 7hp']
		],
		'hit points before another stat’s number': [
			'## Eel\nAC 15 HP 6 STR +2\n## Crab\nArmor Class\tHit Points\tSpeed\n18\t120HP\t30 ft.',
			[': 1 Eel 6hp, 1 Crab 120hp']
		],
		'the Czech Mausritter’s hit points': ['ŠVÁB\n* 3 BO, síla 8', [': 1 ŠVÁB 3hp']],
		'rough hit points': ['Here live 4 eels (HD 1, ~5 hp, AC 5).', [': 4 eels 5hp']],
		'a count after "his", and "The" before a name': [
			'The ogre (59 hp) and his two wolves (11 hp each) attack.',
			[': 1 ogre 59hp, 2 wolves 11hp']
		],
		'a pair, a dozen and a pack': [
			'A pair of wolves (11 HP)\nA dozen rats (1 HP)\nA pack of three eels (7 HP)\nA swarm of bats (22 HP)',
			[': 2 wolves 11hp, 12 rats 1hp, 3 eels 7hp, 1 swarm of bats 22hp']
		],
		'a remark after a count, and a place after a name': [
			'- Bandit x3 hiding behind the cart\n- 1 troll under the bridge\n- 3 Men at Arms',
			[': 3 Bandit hidden, 1 troll, 3 Men at Arms']
		],
		'a name of two words after a dash': [
			'5. **Den** - Goblin chief (HP: 11) and more',
			[': 1 Goblin chief 11hp']
		],
		'the hit points of a group that is listed above': [
			'Encounter: Eels x3\n- Eels: HP 7',
			[': 3 Eels 7hp']
		],
		'one more of a kind, with its own hit points': [
			'- 3 eels\n- Eel (20 HP)',
			[': 3 eels, 1 Eel 20hp']
		],
		'a table of its own for another fight': [
			'# Pier\n- 2 eels\n# Cave\n|Name|HP|\n|-|-|\n|Eel|7|',
			['Pier: 2 eels', 'Cave: 1 Eel 7hp']
		],
		'a section that retells the table of its fight, and hides them': [
			'# Pier\n## Plan\n- 4 eels hide in the reeds\n## Monsters\n|Name|Qty|HP|\n|-|-|-|\n|Eel|4|7|',
			['Pier: 4 Eel 7hp hidden']
		],
		'a sentence that was never finished': ['- 3 eels\n- The', [': 3 eels']],
		'bullets after an encounter block': [
			'```encounter\ncreatures:\n- 2: Eel\n```\n- Slippery Floor',
			[': 2 Eel']
		],
		'the members of a group, below it': [
			'Enemies:\n- 2 Cultists\n  - Brother Odo (CR 2)\n  - Sister Ada (CR 2)',
			[': 2 Cultists']
		],
		'initiative beside a group': ['1. Alda (21)\n2. Eels (4)\n3. Bren (10)', [': 4 Eels']],
		'a bold trait and a field between a name and its stats': [
			'## Eel\n**Warband scale**\n\nStress 4\n\n15 hp, STR 15',
			[': 1 Eel 15hp']
		],
		'a heading of NPCs and monsters': ['## NPCs/Monsters\n- Old Marta', [': 1 Old Marta']],
		'an unknown creature with a remark, in a fight': [
			'Encounters:\n- 1 jailer (asleep)',
			[': 1 jailer']
		],
		'weapons under a creature': ['Eel (7 HP)\n1d8 spear\n1d6 bow', [': 1 Eel 7hp']],
		'Czech hit points after a colon': ['- Hejkal: 21 životů, OČ 17', [': 1 Hejkal 21hp']],
		'a count with a sign that stands apart': ['They meet 2 × Vrock (HP 39).', [': 2 Vrock 39hp']],
		'a count in brackets before stats': [
			'**Reed Spawn** (2) HP: 82 AC: 15',
			[': 2 Reed Spawn 82hp']
		],
		'an epithet over a line of stats': ['Gorm, the Last Ember\nAC 19 | HP 256', [': 1 Gorm 256hp']],
		'a trade between a name and its stats': ['- Odo Tull, carter. HP 12', [': 1 Odo Tull 12hp']],
		'titles within a plain stat block': [
			'Eel Smuggler CR 2\nLE Medium humanoid\nDEFENSE\nAC 19\nhp 20 (2d8+8)',
			[': 1 Eel Smuggler 20hp']
		],
		'hit points after spelled-out hit dice': [
			'Rust Eel\nHit Dice: 8d8+24 (60 hp)\n\nHejkal\nŽivotaschopnost: 3 (14 životů)',
			[': 1 Rust Eel 60hp, 1 Hejkal 14hp']
		],
		'a Czech stat block of the fifth edition': [
			'Bahenní bába\nObranné číslo 17\nBody výdrže 82 (11k8 + 33)',
			[': 1 Bahenní bába 82hp']
		],
		'a Czech adjective, and hit points after a comma': [
			'Na stropě sedí šedý sliz (22 HP). Vede je Grumbak, má 27 životů.',
			[': 1 šedý sliz 22hp, 1 Grumbak 27hp']
		],
		'short fields before hit points': [
			'Gorm AC 4, F3, hp 19\n\nEEL HOST\nC:40 I:30 HP:15',
			[': 1 Gorm 19hp, 1 EEL HOST 15hp']
		],
		'dots, an arrow and two colons around a name': [
			'Eel x4 ...... 16 hp\n→ Old Crab: 12hp\n- 3 Louts :: hp 9',
			[': 4 Eel 16hp, 1 Old Crab 12hp, 3 Louts 9hp']
		],
		'a list in HTML': ['<h2>Pier</h2>\n<ul>\n<li>2 eels</li>\n</ul>', ['Pier: 2 eels']],
		'names in lower case under a side': [
			'## Enemies we meet at night\n- grell\n- old Marta',
			[': 1 grell, 1 old Marta']
		],
		'an attack, a room and a place beside creatures': [
			'3 eels\n2 slams +7 2d8\n6 THE OSSUARY\n\nUpstairs, four guards (3 HP each) dry their socks.',
			[': 3 eels, 4 guards 3hp']
		],
		'hiding in the second sentence after a label': [
			'**Creatures.** Two **eels** (26 hit points each) swim here. A **mimic** (58 hit points) is hidden.',
			[': 2 eels 26hp, 1 mimic 58hp hidden']
		],
		'hiding in a plain stat block, but not in the next one’s name': [
			'Crab\nHP 3\n\nViper (hidden)\nHP 5\n\nEel\nHP 8\n- It lies among the reeds and passes for one of them, unseen until it is touched.',
			[': 1 Crab 3hp, 1 Viper 5hp hidden, 1 Eel 8hp hidden']
		],
		'hiding in a long line of a stat block, but not in a trait': [
			'### Eel\n- HP: 24\n- Starts hidden in the flooded hold, under the last of the crates\n### Goblin\n- HP: 7\n- The goblin can take the Disengage or Hide action on each of its turns.',
			[': 1 Eel 24hp hidden, 1 Goblin 7hp']
		],
		'hiding in a later paragraph that names it': [
			'Spider (6 HP)\nCrab (3 HP)\n\nThe spider is hidden in the teapot.',
			[': 1 Spider 6hp hidden, 1 Crab 3hp']
		],
		'hiding in the title of a callout, and in a line with no colon': [
			'# Pier\n> [!warning]- GM only\n> Gargoyle x2 — HP 52\n\nCloaked at the start\n- 2 eels\n\n3 crabs',
			['Pier: 2 Gargoyle 52hp hidden, 2 eels hidden, 3 crabs']
		],
		'hiding between a name and its hit points': [
			'Eel\nStarts hidden.\nHP 7\n### Ogre\nIt lurks behind the door.\n\nHP 59',
			[': 1 Eel 7hp hidden, 1 Ogre 59hp hidden']
		],
		'hit points under another label': ['- 2 eels\n\nLoot:\nHP 9', [': 2 eels']],
		'hit points after a comma in a sentence': [
			'With him are two hired toughs, 13 HP each, who want pay.',
			[': 2 hired toughs 13hp']
		],
		'hiding over a plain stat block': [
			'Crab\nHP 3\n\nIn the rafters (they can’t see it)\nGoose\nHP 25',
			[': 1 Crab 3hp, 1 Goose 25hp hidden']
		],
		'hiding that speaks of others on the next line': [
			'Four bandits (11 HP) demand a toll.\nTwo archers hide in the reeds.',
			[': 4 bandits 11hp']
		],
		'allies after hidden enemies, both in bold': [
			'**Enemies (hidden, rolled 21)**\n- 2 eels\n\n**Allies**\n- Odo',
			[': 2 eels hidden, 1 Odo']
		],
		'inline code within a sentence': [
			'Up the sides come `4 Eels, hp 22, AC 12` with `Reed Priestess, hp 33, AC 11` behind.',
			[': 4 Eels 22hp, 1 Reed Priestess 33hp']
		],
		'a level after a name': [
			'**Reed Matriarch** — Creature 6\nHP 110\n\nSilt Spawn Level 3 Skirmisher\nHP 38',
			[': 1 Reed Matriarch 110hp, 1 Silt Spawn 38hp']
		],
		'a size that is a sentence': ['#### Old Bell\nHuge construct.\n- HP 60', [': 1 Old Bell 60hp']],
		'a trade before a colon, and hit points after "who"': [
			'Harsta, thane: HP 15\n\nIt is just Mother Tansy, who has 82 hit points.',
			[': 1 Harsta 15hp, 1 Mother Tansy 82hp']
		],
		'two creatures before a colon': ['Ogre, wolf: HP 11', [': 1 Ogre, 1 wolf 11hp']],
		'a count before a dash': ['- sailor x5 - 9 hp - fists 1d4', [': 5 sailor 9hp']],
		'Czech hit points for each, and in short': [
			'3 kultisté, každý 10 životů\n- 4 kostlivci (13 ž)',
			[': 3 kultisté 10hp, 4 kostlivci 13hp']
		],
		'a Czech adjective under a side': ['Nepřátelé:\n- Černý kozel', [': 1 Černý kozel']],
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
	'Drinking from the basin restores 10 hit points.',
	'## Enemy tactics\n- 2 archers',
	'## Hunting party\n- Old Marta',
	'## Moments & Encounters\n- Session Start\n- The Toll',
	'- Encounter 1: Highway Robbery',
	'| NPC | Role |\n|-|-|\n| Old Marta | Innkeeper |',
	'**Player:** Tom',
	'**Twist:** the key is hidden in the well',
	'**Trvání:** 1 hodina',
	'<Monster\n  title="Eel"\n  >',
	'## Loot and gold\n- 2 Seals',
	'The room has:\n- 2 beds\n- 3 barrels\n- 1 table',
	'## Treasure hoard\n- 3 idols',
	'- Lose 5 HP\n- Heal 10 HP',
	'## Important NPCs\n- Old Marta',
	'> [!note] Loot!\n> 1 [[Cloak of Reeds]]',
	'- 2 lbs.\n- 1d8 slashing\n- 7 of Stars',
	'Drinks:\n- 2x Gin',
	'Enemies may:\n- Retreat',
	'In the sack:\n- 2 Owlbear Eggs\n- 30 gp',
	'- 3 [[Town of Reeds]]',
	'Three roads lead on: north, east and west',
	'The 2x Deadly fight can wait.',
	'1. Alda (17)\n2. Bren (4)',
	'## Key NPCs encountered\n- Old Marta',
	'## Monsters\nNone.',
	'**Status:** Hostile',
	'The statue has 30 hit points.',
	'### Door\nAC 15, HP 18',
	'The portcullis — Hardness 18, HP 72',
	'The lid can be lifted or smashed (25 HP).',
	'Marta heals Alda with a tonic (18 HP).',
	'It flees once it is hurt (≤20 hp).',
	'A rope bridge (AC 11, HP 20) sways.',
	'- 1 Kelpie leaves',
	'| Roll | Monster |\n|-|-|\n| 1 | Eel |\n| 2 | Crab |',
	'Initiative order:\n- Alda (17)\n- Wolves (12)',
	'## Attic\n```\n1 lute\n2 whet stones\n```',
	'### 8: Věž netopýrů',
	'## A Priest and Two Others (100xp)',
	'- **Monsters:** 03_Beasts/Eel_Pack.md',
	'**4 Players:**\n- Old Marta',
	'If it comes to that, roll for the Target (enemy) too.',
	'**Encounter multiplier:** x2 (4 creatures)'
])('finds no creature in %j', (note) => {
	expect(problemOf(`${PROSE}\n\n${note}`)).toEqual({ code: 'nothing-found' });
});

test.each([
	'the players can’t see it yet',
	'not visible until a candle is lit',
	'do not reveal before the pumps stop',
	'not revealed yet',
	"they haven't spotted it",
	'submerged',
	'the crew has no idea',
	'not to be noticed',
	'watching invisibly',
	'hraci o nem nevi',
	'the party is unaware',
	'nobody has spotted it',
	'do not put on the map',
	'leave it off the player screen',
	'hráči o něm nevědí',
	'neukazovat',
	'není vidět'
])('the remark %j hides', (remark) =>
	expect(summary(`${PROSE}\n\n- Eel (9 HP, ${remark})`)).toEqual([': 1 Eel 9hp hidden'])
);

test.each([
	'**Enemies (hidden)**\n',
	'Hidden enemies\n\n',
	'Enemies, hidden:\n',
	'Archers (hidden):\n',
	'Cellar (hidden)\n',
	'In the hedges (Stealth 16):\n',
	'Wave 2 (hidden)\n'
])('the title %j hides its list', (title) =>
	expect(enemiesOf(`${title}- 2 orcs`)).toEqual([{ name: 'orcs', count: 2, hidden: true }])
);

test.each([
	'Grak, hidden',
	'Grak (hidden)',
	'Invisible Stalker',
	'grell hidden',
	'hejkal (číhá v rákosí)'
])('%j is no title in a plain list', (line) =>
	expect(enemiesOf(`${line}\n2 orcs`).map(({ hidden }) => hidden)).toEqual([true, undefined])
);

test('a remark keeps its own words', () => {
	expect(enemiesOf('- 2 gargoyles (52 HP), pretend to be a statue')[0].note).toBe(
		'pretend to be a statue'
	);
});

test('a creature that the bestiary knows takes no hiding from the next sentence', () => {
	const note = 'Morvane waits with 2 acolytes (9 HP). An invisible imp (10 HP) sits by.';
	const enemies = enemiesOf(note, { isKnown: (name) => name === 'Morvane' });
	expect(enemies.filter(({ hidden }) => hidden).map(({ name }) => name)).toEqual(['invisible imp']);
});

test('the words of a remark are outside its mark, and its numbers within', () => {
	const { lines, marks } = scanNote(
		'- 2 eels (with Odo, 13 left)\n- Crab (3 HP)\nAlarm (4-segment clock)',
		new Draft({})
	);
	expect(marks.map(({ at, from, to }) => lines[at].text.slice(from, to))).toEqual([
		'2 eels',
		'Crab (3 HP)',
		'Alarm (4-segment clock)'
	]);
});

test('a stat block with no name of its own takes that of the note', () => {
	expect(summary('---\ntitle: "Eel Witch"\n---\n## statblock\n**Hit Points** 40')).toEqual([
		': 1 Eel Witch 40hp'
	]);
});

test('front matter gives the stats of its note, and never a name of its keys', () => {
	expect(summary("---\nname: Eel Witch\nhp: '40'\n---")).toEqual([': 1 Eel Witch 40hp']);
	expect(summary('---\ntitle: Eel Witch\nhp: 40\n---')).toEqual([': 1 Eel Witch 40hp']);
	expect(enemiesOf('---\ntags:\n  - fey\n---\n**HP** 40', { fileName: 'Witch.md' })).toEqual([
		{ name: 'Witch', count: 1, hp: 40 }
	]);
});

test.each(['hp:\n  now: 3\n  max: 30\nac: 12', 'stats:\n  hp: 30\n  ac: 12'])(
	'front matter gives a count, and stats as in %j',
	(stats) => {
		expect(enemiesOf(`---\nname: Eel\ncount: 4\n${stats}\n---`)).toMatchObject([
			{ name: 'Eel', count: 4, hp: 30, ac: 12 }
		]);
	}
);

test.each(['hit_points: 30', 'combat_stats:\n  hit_points:\n    value: 30\n    formula: 4d10+8'])(
	'front matter may spell its hit points out, as in %j',
	(stats) => expect(summary(`---\nname: Eel\n${stats}\n---`)).toEqual([': 1 Eel 30hp'])
);

test('armour beside hit points counts, however far below the name they stand', () => {
	const note = `# Eel\n${`${PROSE}\n\n`.repeat(20)}- AC 12\n- Speed 30\n- HP 7`;
	expect(enemiesOf(note)).toMatchObject([{ name: 'Eel', hp: 7, ac: 12 }]);
});

test('armour far below a stat block is another’s', () => {
	const note = `Eel\nHP 7\n\n${`${PROSE}\n\n`.repeat(20)}The gate has AC 19.`;
	expect(enemiesOf(note)[0]).not.toHaveProperty('ac');
});

test('a sentence that retells a group does not cost it its stat block', () => {
	const block = 'HP 7\n\nAC 12\n\nSpeed 30';
	const note = `# Pier\n- 2 eels\n\nIf so, the eels (7 HP) bite.\n# Eel\n${block}`;
	expect(enemiesOf(note)).toMatchObject([{ name: 'eels', count: 2, ac: 12, statBlock: block }]);
});

test('a link of reStructuredText is shown as its words', () => {
	const { lines } = scanNote('- 3 `Eels <https://example.com/eel>`_', new Draft({}));
	expect(lines.map(({ text }) => text)).toEqual(['3 Eels']);
});

test('the underline of a heading is no part of its stat block', () => {
	const [{ statBlock }] = enemiesOf('Eel\n---\n\nHP 7\n\nAC 12\n\nSpeed 30');
	expect(statBlock).toBe('HP 7\n\nAC 12\n\nSpeed 30');
});

test('armour may stand some lines below hit points, but not below the next heading', () => {
	const note = '## Eel\n- HP: 7\n- Speed: 5\n- Swim: 40\n- AC: 12\n## Crab\nHP 3\n## Door\nAC 19';
	expect(enemiesOf(note).map(({ name, ac }) => [name, ac])).toEqual([
		['Eel', 12],
		['Crab', undefined]
	]);
});

test('the cells of an HTML table stay apart', () => {
	const { lines } = scanNote('<tr><td>Eel</td><td>7</td></tr>', new Draft({}));
	expect(lines.map(({ text }) => text)).toEqual(['Eel 7']);
});

test.each([
	'Hirelings (allies): 2 porters, 4 hp each',
	'Friendly NPCs:\n- 2 porters (4 HP)',
	'## Allied creatures\n- 2 porters (4 HP)',
	'On our side: 2 porters (4 HP)'
])('%j gives allies', (note) =>
	expect(enemiesOf(note)).toEqual([{ name: 'porters', count: 2, hp: 4, ally: true }])
);

test('stats after hit points are no names, where there is no prose', () => {
	expect(summary('3 krysy, 3 BO, síla 12, vůle 8, ukryté v díře')).toEqual([
		': 3 krysy 3hp hidden'
	]);
});

test('a friendly roster is of allies', () => {
	expect(enemiesOf(`${PROSE}\n\n**Friendly Roster.**\n- Ferryman x3`)).toEqual([
		{ name: 'Ferryman', count: 3, ally: true }
	]);
});

test('a stat block that front matter and a block both name is one creature', () => {
	expect(summary('---\nname: Eel\nhp: 7\n---\n```statblock\nmonster: Eel\n```')).toEqual([
		': 1 Eel 7hp'
	]);
});

test('the cells of a table that was refused are no heroes', () => {
	expect(scanNote('name,name\nAlda,Bren', new Draft({})).marks).toEqual([]);
});

test('a line of stats with traits below it is one creature, where there is no prose', () => {
	const note =
		'## Eel\n`Eel, Size: Huge, HP:90(9d10), AC: 17`\n- Immune to cold\n- Shock: it stuns';
	expect(summary(note)).toEqual(['Eel: 1 Eel 90hp']);
});

test('stats under a counted name are no creatures, where there is no prose', () => {
	expect(summary('### Eels (4)\n- HP: 7\n- AC: 15')).toEqual([': 4 Eels 7hp']);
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
		'Pier: 2 eels 9hp hidden, 1 Witch'
	]);
});

test('an unclear line costs only itself, and keeps its words and its encounter', () => {
	expect(imported('# Pier\n2 eels\nCrab (2-4)').leftOut).toEqual([
		{
			text: 'Crab (2-4)',
			line: 3,
			encounter: 'Pier',
			cause: { code: 'unclear-number', text: 'Crab (2-4)', line: 3 }
		}
	]);
});

test.each([
	['Clock: Flooding 2/6', { name: 'Flooding', value: 2, max: 6 }],
	['Alarm (4-segment clock, hidden)', { name: 'Alarm', value: 0, max: 4, secret: true }],
	['Secret clock: Treason 1/4', { name: 'Treason', value: 1, max: 4, secret: true }],
	['## Hodiny\n- Záplava 0/8', { name: 'Záplava', value: 0, max: 8 }]
])('marks the clock in %j', (note, clock) => {
	expect(imported(note).encounters[0].counters).toEqual([{ ...clock, shape: 'clock' }]);
});

test('marks a creature that the bestiary knows, once', () => {
	const isKnown = (name) => /^(?:ogre|wolves|guard)$/i.test(name);
	const note = 'The wolves howl. Three wolves and an ogre guard the ford. The ogre is slow.';
	expect(enemiesOf(note, { isKnown })).toEqual([
		{ name: 'wolves', count: 3 },
		{ name: 'ogre', count: 1 }
	]);
});

test('a number in the cell before a known creature is no count', () => {
	const note = `${PROSE}\n\n|Turn|Who|\n|-|-|\n|7|Ogre|`;
	const isKnown = (name) => name === 'Ogre';
	expect(enemiesOf(note, { isKnown })).toEqual([{ name: 'Ogre', count: 1 }]);
});

test('a number after one known creature is no count, since it may be its initiative', () => {
	const isKnown = (name) => /^(?:ogre|wolves)$/.test(name);
	expect(enemiesOf('They meet an ogre (15) and the wolves (3) at dusk.', { isKnown })).toEqual([
		{ name: 'ogre', count: 1 },
		{ name: 'wolves', count: 3 }
	]);
});

test.each(['There may be 2-3 ruffians (HP 11) here.', `${PROSE}\n- 2-3 ruffians`, '2-3 ruffians'])(
	'the range in %j is for the GM to settle, and no part of the name',
	(note) => {
		const [mark] = scanNote(note, new Draft({})).marks;
		expect(mark).toMatchObject({ role: 'enemy', entry: { name: 'ruffians', count: '2-3' } });
	}
);

test('a title that is not quite YAML does not cost front matter its name', () => {
	expect(summary('---\ntitle: Bestiary: the eel\nname: Eel\nhp: 7\n---')).toEqual([': 1 Eel 7hp']);
});

test('a pasted stat block is kept, with its extras and its counter', () => {
	const block = `**Armor Class** 18

**Hit Points** 135 (18d8+54)

***Legendary Resistance (2/Day).*** It succeeds instead.

### Reactions

***Parry.*** It adds 2 to its AC.

### Legendary Actions

It can take 2 legendary actions.`;
	const [abbot] = enemiesOf(`# Abbot\n${block}\n# The cellar\n${PROSE}`);
	expect(abbot).toMatchObject({
		name: 'Abbot',
		hp: 135,
		ac: 18,
		statBlock: block,
		actions: ['action', 'legendary 1', 'legendary 2', 'Parry'],
		limits: [null, 'legendary', 'legendary', 'reaction'],
		counters: [{ name: 'Legendary resistance', value: 2, max: 2, step: -1, secret: true }]
	});
});

test('any note is cut into parts that add up to it, and each mark lies within its line', () => {
	const line = fc.constantFrom(
		...['', '', '# Pier', '## Cave', '**Den**', 'Enemies:', '- 2 eels', '  - Witch', 'HP 9', '---'],
		...[
			'> A rat (3 HP) bites.',
			'|Name|HP|\n|-|-|\n|Eel|2|',
			'```',
			'<!-- a',
			'b -->',
			'Wave 2: 3 bats'
		],
		PROSE.repeat(40)
	);
	fc.assert(
		fc.property(fc.array(line, { maxLength: 40, size: 'max' }), (lines) => {
			const note = lines.join('\n');
			const scan = scanNote(note, new Draft({}));
			const parts = splitNote(note, scan);
			expect(parts.flatMap(({ marks }) => marks)).toEqual(scan.marks);
			for (const { at, from, to } of scan.marks)
				expect(from >= 0 && from < to && to <= scan.lines[at].text.length).toBe(true);
			// Only a part that starts within code or a table has more: a copy of its top.
			const joined = parts.map(({ text }) => text).join('\n');
			if (/```|\|/.test(note)) expect(joined.length).toBeGreaterThanOrEqual(note.length);
			else expect(joined).toBe(note);
		}),
		{ seed: 23, numRuns: 150 }
	);
});

test('a side in brackets holds within a sentence too', () => {
	expect(
		enemiesOf('If asked, Sir Odo (ally, 52 HP) will come, and so will Old Marta (ally).')
	).toEqual([
		{ name: 'Sir Odo', count: 1, hp: 52, ally: true },
		{ name: 'Old Marta', count: 1, ally: true }
	]);
});

test('takes no field of a page or of a stat block for a name', () => {
	const fields = '# Monsters\n\n- Source: the old book\n\n## Ogre\n\nAC 11, HP 59';
	expect(summary(fields)).toEqual([expect.stringMatching(/: 1 Ogre 59hp$/)]);
	const blocks = '# Ghast\n\nHit Points 36\n\n**Languages** Common\n\nHit Points 22';
	expect(summary(blocks)).toEqual([expect.stringMatching(/: 1 Ghast 36hp$/)]);
});
