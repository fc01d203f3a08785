/** Marks what it is sure of in a note. The GM touches the rest. */
import type { Draft } from '../draft.ts';
import { findArmour, findStats, parseClock, type Phrase, type Stats } from '../grammar.ts';
import { isHiding } from '../keywords.ts';
import { readCode } from '../obsidian.ts';
import { readRows } from '../table.ts';
import { findHeader } from '../table-header.ts';
import type { NamedEntry } from '../traits.ts';
import { hiddenBy } from './hiding.ts';
import { linesOf, type Span } from './lines.ts';
import { isListed, nameOver } from './listed.ts';
import { type Ground, type Mark, settle } from './marks.ts';
import { BOLD, isData, type Listing, outline } from './outline.ts';
import { entryAt, knownIn, nameBeside, type Named, sidedIn } from './sentence.ts';
import { isAside, isCreature } from './words.ts';

export type Scan = { lines: Listing[]; marks: Mark[] };

/** In lines: how far above its hit points a name may stand. */
export const NEAR = 8;
/** A remark stays outside its mark, so that a name or a number in it can be touched. */
const REMARK = / — |, (?![^(]*\))/;
const BRACKETS = / \((?![x×]?\d+\)).*/;
const hasOwnNumber = (it: Phrase): boolean => !!(it.hp ?? it.count) && isCreature(it);
const isOfNames = ({ phrases: [first], text }: Listing): boolean =>
	!!first && !text.includes(`: ${first.note}`) && !/ .+ \p{Ll}+\.$/u.test(text);

export function scanNote(note: string, draft: Draft): Scan {
	const lines = outline(linesOf(note));
	const marks = lines.map((): Mark[] => []);
	const hiding: Listing[] = [];
	let latest = -1;
	/** Where there is nothing but names, each is somebody, though not in a table that was refused. */
	const isList = !findHeader(note) && lines.every((it) => it.isHeading || isOfNames(it));

	function mark(over: Listing, entry: NamedEntry, ground: Ground, where?: Named): Mark {
		const { at, text, line } = over;
		const find = (words = '', start = marks[at]?.at(-1)?.to ?? 0): Span | undefined => {
			const from = words ? text.indexOf(words, start) : -1;
			return from < 0 ? undefined : { from, to: from + words.length };
		};
		const [words] = entry.text?.split(REMARK) ?? [];
		const whole = where ?? find(entry.hp ? words : words?.replace(BRACKETS, ''));
		const name = where?.name ?? find(entry.name, whole?.from) ?? { from: 0, to: text.length };
		const side = entry.side ?? over.side ?? (ground === 'table' || isList ? undefined : 'enemies');
		const isHidden = over.hides || isHiding(`${entry.name} ${String(entry.note)}`);
		const own = { ...entry, side, line, ...(isHidden && { hidden: true }) };
		const made: Mark = { ...(whole ?? name), at, name, ground, role: 'enemy', entry: own };
		marks[at]?.push(made);
		if (ground !== 'mention') latest = at;
		return made;
	}

	/** Marks what the reader of tables or of Obsidian's plugins finds. */
	function adopt(first: Listing, read: () => void): boolean {
		const [sections, isRow] = [draft.divert(first.line, read), first.kind === 'row'];
		const below = (line = 0): number => Math.max(0, line - first.line - Number(isRow));
		for (const { name, entries, line } of sections) {
			const top = lines[first.at + below(line)] ?? first;
			if (name) top.title = name;
			for (const entry of entries) {
				const own = lines[first.at + below(entry.line)] ?? first;
				if (name && own.at > top.at) own.outer = top;
				mark(own, entry, isRow ? 'table' : entry.statBlock === undefined ? 'tracker' : 'block');
			}
		}
		return sections.some(({ entries }) => entries.length > 0);
	}

	/** Returns how many lines of a table or of code need no more reading. */
	function readBlock(first: Listing): number {
		const { at, kind, block, line, topic, tag: language = '' } = first;
		let end = at;
		while (lines[end]?.block === block && lines[end]?.kind === kind) end++;
		const own = lines.slice(at, end);
		const rows = own.map(({ line, text }) => ({ line, cells: text.split('\t') }));
		const code = { line, language, text: own.map(({ text }) => text).join('\n') };
		const around = { topic, isAmongProse: own.length < lines.length };
		const read = (): void =>
			kind === 'row' ? readRows(rows, draft, around) : readCode(code, draft);
		if (adopt(first, read) || /^(?:front|encounter)/.test(language)) return own.length;
		// The one row of a table of stats reads "AC 15, HP 7".
		const titled = rows[0]?.cells.map((title, at) => `${title} ${rows[1]?.cells[at]}`).join(', ');
		const [stats] = findStats(kind === 'row' && rows.length === 2 ? `${titled}` : '');
		if (stats) giveStats(ownerAbove(first), at, stats);
		return 0;
	}

	/** The name over a line of stats with no creature between, or else the note's title or file name. */
	function ownerAbove(stats: Listing): Mark | undefined {
		for (let line = lines[stats.at - 1]; line && line.at >= latest;) {
			const [owner, name] = [marks[line.at]?.at(-1), nameOver(line, stats)];
			if (owner && (name ?? owner.ground !== 'mention')) return owner;
			if (name) return mark(line, name, 'block');
			// A plain title such as "DEFENSE" stands within the block.
			const isOver = line.rank <= BOLD || (line.isHeading && line.topic !== 'stats');
			line = isOver || line.at <= stats.at - NEAR ? line.outer : lines[line.at - 1];
		}
		const [, name = draft.title] = /^(?:title|name): *"?([^"\n]+)/im.exec(note.slice(0, 500)) ?? [];
		return latest < 0 && /\D$/.test(name) ? mark(stats, { name }, 'block') : undefined;
	}

	function giveStats(owner: Mark | undefined, at: number, { hp, ac }: Stats): void {
		if (!owner || owner.entry.hp) return;
		const end = lines.slice(at + 1, at + NEAR).findIndex(({ isHeading }) => isHeading) + 1 || NEAR;
		const near = lines.slice(Math.max(owner.at < at ? owner.at : 0, at - NEAR), at + end);
		if (owner.at < at) owner.ground = 'block';
		if (owner.ground === 'block') ac ??= findArmour(near.map(({ text }) => text).join(' '));
		Object.assign(owner.entry, { hp, ac: owner.entry.ac ?? ac });
	}

	function readSentences(line: Listing): void {
		const { at, text, kind, topic } = line;
		const markIn = (where: Named, ground: Ground): Mark =>
			marks[at]?.slice(-50).find(({ from, to }) => from < where.name.to && where.name.from < to) ??
			mark(line, entryAt(text, where), ground, where);
		for (const stats of findStats(text).slice(marks[at]?.filter((it) => it.entry.hp).length)) {
			const name = nameBeside(line, stats);
			if (name === 'above') giveStats(marks[at]?.at(-1) ?? ownerAbove(line), at, stats);
			else if (name) giveStats(markIn(name, 'sentence'), at, stats);
		}
		for (const name of sidedIn(line)) markIn(name, 'sentence');
		if (draft.isKnown && !isAside(topic) && kind !== 'heading' && !text.includes('`'))
			for (const name of knownIn(line, draft.isKnown)) markIn(name, 'mention');
	}

	function ownersOver({ outer }: Listing): Mark[] {
		const own = marks[outer?.at ?? -1] ?? [];
		return own[0] || !outer || outer.isHeading ? own : ownersOver(outer);
	}

	function readLine(line: Listing): void {
		const { text, topic, phrases, label, isHeading } = line;
		const clock = parseClock(text, topic === 'clocks');
		if (clock) {
			mark(line, clock, 'list').role = 'clock';
			return;
		}
		// What stands under a creature is a remark on it, unless it has a number or a label of its own.
		const isSure = (it: Phrase): boolean => (isList && !isHeading) || isListed(it, line, lines);
		const isMarked = ownersOver(line)[0] && !label ? hasOwnNumber : isSure;
		for (const phrase of isAside(topic) ? [] : phrases.filter(isMarked)) mark(line, phrase, 'list');
		for (const { 1: span = '' } of text.matchAll(/`encounter:([^`]*)`/gi))
			adopt(line, () => readCode({ text: span, line: line.line, language: 'span' }, draft));
		readSentences(line);
		if (isHiding(text)) hiding.push(line);
	}

	for (let line = lines[0]; line;) {
		const read = isData(line) && lines[line.at - 1]?.block !== line.block ? readBlock(line) : 0;
		if (!read && line.lead?.style !== 'struck') readLine(line);
		line = lines[line.at + (read || 1)];
	}
	// Last, since a name gets its mark only at the hit points below it.
	for (const line of hiding) {
		const near = marks.slice(Math.max(0, line.at - NEAR), line.at + 1).flat();
		for (const { entry } of hiddenBy(line, near, ownersOver(line), lines)) entry.hidden = true;
	}
	return { lines, marks: settle(marks.flat(), lines, note.split('\n'), draft) };
}
