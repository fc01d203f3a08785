import { expect, test } from 'vitest';
import {
	enemiesOf,
	fixture,
	imported,
	listsOf,
	problemOf
} from '../../../tests/support/imports.ts';

const fenced = (yaml) => `\`\`\`encounter\n${yaml}\n\`\`\``;

test('reads the blocks and inline spans of a note', () => {
	expect(imported(fixture('obsidian.md'))).toEqual({
		heroes: [{ name: 'Alda' }, { name: 'Břetislav' }],
		encounters: [
			{
				name: '',
				enemies: [
					{ name: 'Wolf', count: 2 },
					{ name: 'Jackal', count: 1 }
				]
			},
			{
				name: 'Mill yard',
				enemies: [
					{ name: 'Miller', count: 1 },
					{ name: 'Skřet', count: 4, hp: 7 },
					{ name: 'Rat', count: 2 },
					{ name: 'Spider', count: 1, hidden: true }
				]
			},
			{
				name: 'Cellar',
				enemies: [
					{ name: 'Fang, the Grey', count: 1, hp: 11 },
					{ name: 'Drowned twin', count: 2, hp: 22, hidden: true }
				]
			}
		],
		notes: [
			{ code: 'rolled', name: 'Rat', text: '1d4', average: 2, line: 11 },
			{ code: 'ally', text: 'Dog', line: 13 }
		]
	});
});

const BLOCK = 'name: Den\ncreatures:\n  - 2: Wolf';

test.each(
	Object.entries({
		'no fence': BLOCK,
		'a document marker': `---\n${BLOCK}`,
		'a YAML fence': `\`\`\`yaml\n${BLOCK}\n\`\`\``,
		'an unclosed fence': `~~~encounter-table\n${BLOCK}`,
		'a callout': fenced(BLOCK).replace(/^/gm, '> '),
		'front matter': `---\ntags: [a]\n---\n${fenced(BLOCK)}`,
		capitals: 'Name: Den\nCREATURES:\n  - 2: Wolf',
		'no-break spaces': BLOCK.replaceAll(' ', '\u00a0'),
		'a wiki link': 'name: Den\ncreatures:\n  - 2: [[Wolf]]',
		'a quoted count': 'name: Den\ncreatures: ["2: Wolf"]',
		'a display name': 'name: Den\ncreatures:\n  - 2: [Dog, Wolf]',
		'an object beside its count': 'name: Den\ncreatures:\n  - 2:\n    creature: Wolf',
		'an alias': 'name: Den\ncreatures: [&wolf Wolf, *wolf]'
	})
)('%s: the same as a clean block', (_, text) => {
	expect(listsOf(text)).toEqual(listsOf(fenced(BLOCK)));
});

test('names that look like other values stay names', () => {
	expect(enemiesOf(fenced('creatures: [007, No]')).map(({ name }) => name)).toEqual(['007', 'No']);
});

test('says what is not in the block, or not used', () => {
	expect(imported(fenced(`party: Friday\nloot: gold\n${BLOCK}`)).notes).toEqual([
		{ code: 'skipped-field', text: 'loot', line: 2 },
		{ code: 'party-elsewhere', text: 'Friday', line: 2 }
	]);
});

test.each([
	['\t- Bat', 'broken-yaml'],
	['  - many: Bat', 'bad-count'],
	['  - Bat, the Great', 'bad-hp'],
	['  - 3:', 'no-name'],
	['  - 499: Bat', 'too-many-enemies']
])('%j is refused as %s, with its line in the note', (entry, code) => {
	expect(problemOf(`Prose\n${fenced(`${BLOCK}\n\n${entry}`)}`)).toMatchObject({ code, line: 7 });
});

test('refuses aliases that multiply, deep nesting and huge blocks', () => {
	const levels = Array.from(
		{ length: 12 },
		(_, at) => `k${at + 1}: &k${at + 1} [${`*k${at},`.repeat(9)}]`
	);
	const bomb = `k0: &k0 [Rat]\n${levels.join('\n')}\ncreatures: *k12`;
	expect(problemOf(fenced(bomb))).toMatchObject({ code: 'yaml-too-big' });
	expect(problemOf(bomb)).toMatchObject({ code: 'yaml-too-big' });
	expect(problemOf(fenced(`creatures: ${'['.repeat(20_000)}`)).code).toBe('too-deep');
	expect(problemOf(`creatures:\n${'- Rat\n'.repeat(20_000)}`).code).toBe('yaml-too-big');
	expect(problemOf(fenced('creatures: &loop [*loop]'))).toMatchObject({ code: 'no-name' });
});
