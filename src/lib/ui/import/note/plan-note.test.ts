import { expect, test } from 'vitest';
import { anchorAt } from './anchors.ts';
import { contentsOf, scan } from './contents.ts';
import { correct } from './corrections.ts';
import { earlierCorrections, encounterOf, planNote } from './plan-note.ts';

const NOTE = `# The crypt
## Hidden vault
The stair ends in black water. If it goes badly, the warden comes down.

- 2 spiders
## Nave
Candles burn on the altar, and the warden's keys lie there.

- 3 harpies
## Appendix
### Harpy
HP 38`;

function correctionOf(text, words, change) {
	const { lines } = scan(text, {});
	const at = lines.findIndex((line) => line.text.includes(words));
	const from = lines[at].text.indexOf(words);
	return { ...anchorAt(lines, { at, from, to: from + words.length }), change };
}

function importInto(stored, text, made = []) {
	const scanned = scan(text, {});
	const planWith = (all) =>
		planNote(text, { ...scanned, marks: correct(scanned, all) }, { stored, title: '' });
	const plan = planWith([...earlierCorrections(planWith(made), stored), ...made]);
	const fresh = plan
		.filter(({ fate }) => fate !== 'kept')
		.map((part) => encounterOf(part, scanned, {}, (group) => group));
	return [...stored.filter(({ id }) => !fresh.some((each) => each.id === id)), ...fresh];
}

const words = (groups) =>
	groups
		.map(({ count, name, hp, hidden }) =>
			[count, name, hp, hidden && 'hidden'].filter(Boolean).join(' ')
		)
		.join(', ');
const summary = (stored) => stored.map(({ name, enemies }) => `${name}: ${words(enemies)}`);
const CORRECTIONS = [
	correctionOf(NOTE, 'warden', { role: 'enemy', hp: '30' }),
	correctionOf(NOTE, 'spiders', { hidden: false })
];

test('a part that is read on its own has the marks that it had in the whole', () => {
	const stored = importInto([], NOTE, CORRECTIONS);
	expect(summary(stored)).toEqual([
		'Hidden vault: 1 warden 30 hidden, 2 spiders',
		'Nave: 3 harpies 38'
	]);
	expect(stored.map(({ note }) => note).join('\n')).toBe(NOTE);
	for (const { note, marking, enemies } of stored)
		expect(words(contentsOf(correct(scan(note, {}), marking.corrections)).groups)).toBe(
			words(enemies)
		);
});

test('a correction follows its words through an edit, and leaves the rest to the text', () => {
	const edited = NOTE.replace('The stair', 'A warden once lived here.\n\nThe stair').replace(
		'2 sp',
		'5 sp'
	);
	const { lines } = scan(edited, {});
	const [warden, spiders] = correct(scan(edited, {}), CORRECTIONS);
	expect(lines[warden.at].text).toContain('comes down');
	expect(spiders.entry).toMatchObject({ count: '5', hidden: false });
});

test.each([
	['- 1 gargoyle (52 HP)', 'gargoyle', '- 2 gargoyles (52 HP)', '2 gargoyles 52 hidden'],
	['- Wight (45 HP)', 'Wight', '- Barrow wight (60 HP)', '1 Barrow wight 60 hidden'],
	[
		'Přijdou 2 hejkalové (30 životů).',
		'hejkalové',
		'Přijde 5 hejkalů (30 životů).',
		'5 hejkalů 30 hidden'
	],
	['U brodu jsou dva vlci.', 'vlci', 'U brodu je pět vlků.', '5 vlků hidden'],
	['U brodu jsou dva vlci.', 'vlci', 'U brodu je jen vlna.', '']
])('a correction in %j of %j follows a change to %j', (text, name, edited, enemies) => {
	const correction = correctionOf(text, name, { role: 'enemy', hidden: true });
	expect(words(contentsOf(correct(scan(edited, {}), [correction])).groups)).toBe(enemies);
});

test('a correction stays with its own words, where another form of them stands too', () => {
	const text = 'A wolf is at the gate.\n\nLater the wolves are at the ford.';
	const [{ at }] = correct(scan(`It rains.\n\n${text}`, {}), [
		correctionOf(text, 'wolves', { role: 'enemy' })
	]);
	expect(at).toBe(2);
});

test('a part whose heading has changed is updated, and takes its new name', () => {
	const first = importInto([], NOTE, CORRECTIONS);
	const second = importInto(first, NOTE.replace('## Nave', '## Old nave'));
	expect(second.map(({ id, name }) => [id, name])).toEqual([
		[first[0].id, 'Hidden vault'],
		[first[1].id, 'Old nave']
	]);
});

test('two notes that differ only in their headings are two encounters', () => {
	const stored = importInto([], '# Ford\n- 4 goblins (7 HP, AC 15)');
	expect(importInto(stored, '# Cave\n- 4 goblins (7 HP, AC 15)')).toHaveLength(2);
});

test('importing a changed file again updates its encounters, and keeps the corrections', () => {
	const first = importInto([], NOTE, CORRECTIONS);
	const second = importInto(first, NOTE.replace('2 spiders', '4 spiders').replace('38', '40'));
	expect(summary(second)).toEqual([
		'Hidden vault: 1 warden 30 hidden, 4 spiders',
		'Nave: 3 harpies 40'
	]);
	expect(second.map(({ id }) => id)).toEqual(first.map(({ id }) => id));
});

test('an edit that was made in the app is never written over', () => {
	const [vault, nave] = importInto([], NOTE);
	const stored = [{ ...vault, note: `${vault.note}\nThey fear fire.` }, nave];
	expect(importInto(stored, NOTE)[0]).toBe(stored[0]);
	const both = importInto(stored, NOTE.replace('2 spiders', '4 spiders'));
	expect(both.map(({ name }) => name)).toEqual(['Hidden vault', 'Hidden vault (2)', 'Nave']);
	expect(both[0]).toBe(stored[0]);
});

test('says so when an edit that was made in the app is to be replaced', () => {
	const stored = importInto([], NOTE).map((each) => ({ ...each, note: `${each.note}\nFire.` }));
	const [{ fate }] = planNote(NOTE, scan(NOTE, {}), { stored, title: '', replaces: true });
	expect(fate).toBe('replaces');
});

test('another note under the same heading is another encounter', () => {
	const stored = importInto([], '# Ambush\nThe road bends at a fallen oak.\n- 2 wolves');
	expect(
		summary(importInto(stored, '# Ambush\nFog lies over the marsh, hiding it.\n- 3 eels'))
	).toEqual(['Ambush: 2 wolves', 'Ambush (2): 3 eels']);
});

test('an encounter that a release imported gains its text, and keeps its own note', () => {
	const old = { id: 'ford', name: 'Ford', enemies: [{ name: 'eels', count: 2 }], note: 'Slippery' };
	expect(importInto([old], '# Ford\n2 eels')).toMatchObject([
		{ ...old, note: '# Ford\n2 eels\n\nSlippery' }
	]);
});

test('hit points that a touched name took go on following the stored text', () => {
	const text = 'Then a troll comes up from the river.\n\nAC 11, HP 39';
	const [{ note, marking, enemies }] = importInto([], text, [
		correctionOf(text, 'troll', { role: 'enemy' })
	]);
	expect(words(enemies)).toBe('1 troll 39');
	const edited = correct(scan(note.replace('39', '50'), {}), marking.corrections);
	expect(words(contentsOf(edited).groups)).toBe('1 troll 50');
});
