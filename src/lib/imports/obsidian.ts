import { type Document, isMap, isNode, isSeq } from 'yaml';
import { isObject } from '#lib/formats/schema.ts';
import type { Draft } from './draft.ts';
import type { Entry } from './entry.ts';
import { fold, isHiddenWord, parseSide, parseYesNo } from './keywords.ts';
import { lineAt, lineFinder } from './lines.ts';
import { type Block, findBlocks } from './obsidian-blocks.ts';
import { readCountedItem } from './plain-list.ts';
import { MAX_LINE_LENGTH, refuse } from './problems.ts';
import { excerpt, isBlank, itemsOf, textOf } from './values.ts';
import { parseYaml } from './yaml.ts';

/** The last three only change how the plugin shows or rolls an encounter. */
const KEYS = ['name', 'party', 'players', 'creatures', 'hide', 'xp', 'rollhp'];

/** The encounters of Obsidian's Initiative Tracker plugin, in a whole note or on their own. */
export function readObsidian(note: string, draft: Draft): void {
	for (const block of findBlocks(note)) {
		if (block.isInline) readInline(block, draft);
		else readBlock(block, draft);
	}
}

function readInline({ text, line }: Block, draft: Draft): void {
	const section = draft.open();
	if (text.length > MAX_LINE_LENGTH) refuse({ code: 'line-too-long', line });
	for (const creature of text.split(',').filter((item) => !isBlank(item))) {
		draft.add(section, { side: 'enemies', ...readCreature(creature), line });
	}
}

function readBlock(block: Block, draft: Draft): void {
	const { document, fields } = parseBlock(block);
	if (fields === undefined) return;
	const { name, party, players, creatures } = fields;
	const { line } = block;
	for (const key of Object.keys(fields).filter((key) => !KEYS.includes(key))) {
		draft.note({ code: 'skipped-field', text: excerpt(key), line });
	}

	if (!isBlank(party)) draft.note({ code: 'party-elsewhere', text: excerpt(party), line });
	for (const player of listPlayers(players)) draft.addHeroOnce(player);

	const section = draft.open(name);
	const offsets = creatureOffsets(document);
	const lineOf = lineFinder(block.text, block.line);
	for (const [at, creature] of (Array.isArray(creatures) ? creatures : [creatures]).entries()) {
		if (isBlank(creature)) continue;
		const creatureLine = lineOf(offsets[at] ?? 0);
		draft.add(section, { side: 'enemies', ...readCreature(creature), line: creatureLine });
	}
}

function parseBlock(block: Block): { document: Document; fields?: Record<string, unknown> } {
	const yaml = parseYaml(block.text);
	if (!yaml.ok) refuse({ code: yaml.problem.code, line: lineIn(block, yaml.problem.offset) });
	const { document, value } = yaml.value;
	if (isObject(value)) return { document, fields: foldKeys(value) };
	if (value === null) return { document };
	refuse({ code: 'broken-yaml', line: block.line });
}

function foldKeys(fields: Record<string, unknown>): Record<string, unknown> {
	return Object.fromEntries(Object.entries(fields).map(([key, value]) => [fold(key), value]));
}

function lineIn(block: Block, offset: number): number {
	return block.line - 1 + lineAt(block.text, offset);
}

function creatureOffsets({ contents }: Document): (number | undefined)[] {
	const pairs = isMap(contents) ? contents.items : [];
	const list = pairs.find(({ key }) => fold(String(key)) === 'creatures')?.value;
	return (isSeq(list) ? list.items : [list]).map((item) =>
		isNode(item) ? item.range?.[0] : undefined
	);
}

/** "true", "false" and "none" choose among the players in the plugin's settings. */
function listPlayers(players: unknown): unknown[] {
	if (Array.isArray(players)) return players.flat(2);
	if (fold(players) === 'none' || parseYesNo(players) !== undefined) return [];
	return textOf(players).split(',').filter(Boolean);
}

/** A creature is a text, a list or an object, and each of them may follow "count:". */
function readCreature(creature: unknown): Entry {
	if (!isObject(creature)) return readUncounted(creature);
	// An object that is indented too little lands beside its count, or has none.
	const keys = Object.keys(creature);
	const isSpread = keys.some((key) => ['creature', 'name'].includes(fold(key)));
	if (isSpread) return { ...readUncounted(creature), count: keys.find((key) => /^\d/.test(key)) };
	const [count = '', ...more] = keys;
	return { ...readUncounted(more.length > 0 ? undefined : creature[count]), count };
}

function readUncounted(creature: unknown): Entry {
	if (isObject(creature)) return readObject(foldKeys(creature));
	if (typeof creature === 'string') {
		const [name, ...details] = creature.split(',');
		return { ...readCountedItem(textOf(name)), ...readDetails(details) };
	}
	// Either [[kind, name], hp, …] or [kind, name].
	const [first, ...rest] = itemsOf(creature);
	if (Array.isArray(first)) return { name: first[1] ?? first[0], ...readDetails(rest) };
	const [second, ...details] = rest;
	const isName = /\p{L}/u.test(textOf(second)) && !isFlag(second);
	return { name: isName ? second : first, ...readDetails(isName ? details : rest) };
}

function readObject(fields: Record<string, unknown>): Entry {
	const { creature, name, hp, hidden, ally, friend, friendly } = fields;
	const isAlly = [ally, friend, friendly].some(parseYesNo);
	return { name: name || creature, hp, hidden, ...(isAlly && { side: 'allies' }) };
}

/** Hit points, armour, modifier and experience in that order, with flags anywhere among them. */
function readDetails(details: unknown[]): Partial<Entry> {
	return {
		hp: details.find((detail) => !isFlag(detail)),
		hidden: details.some(isHiddenWord),
		...(details.some(isAllyWord) && { side: 'allies' })
	};
}

function isAllyWord(detail: unknown): boolean {
	return parseSide(detail) === 'allies';
}

function isFlag(detail: unknown): boolean {
	return isHiddenWord(detail) || isAllyWord(detail) || fold(detail) === 'static';
}
