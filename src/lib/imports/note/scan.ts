/** Marks what it is sure of in a note. The GM touches the rest. */
import type { Draft } from '../draft.ts';
import { findStats, parseClock, type Phrase, type Stats } from '../grammar.ts';
import { isHiding, parseSide } from '../keywords.ts';
import { readCode } from '../obsidian.ts';
import { readRows } from '../table.ts';
import { findHeader } from '../table-header.ts';
import type { NamedEntry } from '../traits.ts';
import { linesOf, type Span } from './lines.ts';
import { isListed, nameOver } from './listed.ts';
import { type Mark, settle } from './marks.ts';
import { type Heading, INLINE, type Listing, outline } from './outline.ts';
import { isHiddenIn, knownIn, nameBefore, nameBeside, type Named } from './sentence.ts';
import { isAside, isCreature, isName } from './words.ts';

export type Scan = { lines: Listing[]; marks: Mark[] };

/** In lines: how far above its hit points a name may stand. */
export const NEAR = 8;
const hasOwnNumber = (phrase: Phrase): boolean =>
	!!(phrase.hp ?? phrase.count) && isCreature(phrase);
const isOfNames = ({ phrases: [first], text }: Listing): boolean =>
	!!first && !text.includes(`: ${first.note}`) && !/ .+ \p{Ll}+\.$/u.test(text);

export function scanNote(note: string, draft: Draft): Scan {
	const lines = outline(linesOf(note));
	const marks = lines.map((): Mark[] => []);
	let latest = -1;
	/** Where there is nothing but names, each is somebody, though not in a table that was refused. */
	const isList = !findHeader(note) && lines.every((it) => it.isHeading || isOfNames(it));

	function mark(at: number, entry: NamedEntry, ground: Mark['ground'], where?: Named): Mark {
		const { text = '', line, heading } = lines[at] ?? {};
		const find = (words = '', start = marks[at]?.at(-1)?.to ?? 0): Span | undefined => {
			const from = words ? text.indexOf(words, start) : -1;
			return from < 0 ? undefined : { from, to: from + words.length };
		};
		const whole = where ?? find(entry.text?.split(/ — |, (?![^(]*\))/)[0]);
		const name = where?.name ?? find(entry.name, whole?.from) ?? { from: 0, to: text.length };
		const side = heading?.side ?? (ground === 'table' || isList ? undefined : 'enemies');
		const isHidden = heading?.hides || isHiding(`${entry.name} ${String(entry.note)}`);
		const own = { ...entry, side: entry.side ?? side, line, ...(isHidden && { hidden: true }) };
		const made: Mark = { ...(whole ?? name), at, name, ground, role: 'enemy', entry: own };
		marks[at]?.push(made);
		if (ground !== 'mention') latest = at;
		return made;
	}

	/** Marks what the reader of tables or of Obsidian's plugins finds. */
	function adopt(start: number, { line: top, heading, kind }: Listing, read: () => void): boolean {
		const [sections, isRow] = [draft.divert(top, read), kind === 'row'];
		const indexOf = (line = top): number => start + Math.max(0, line - top - Number(isRow));
		for (const { name: text, entries, line } of sections) {
			const own = { ...heading, at: indexOf(line), text, rank: INLINE, isTitle: true };
			for (const entry of entries) {
				const at = indexOf(entry.line);
				for (const each of text ? [lines[own.at], lines[at]] : []) if (each) each.heading = own;
				mark(at, entry, isRow ? 'table' : entry.statBlock === undefined ? 'tracker' : 'block');
			}
		}
		return sections.some(({ entries }) => entries.length > 0);
	}

	/** Returns how many lines it has read. */
	function readBlock(start: number, first: Listing): number {
		const { kind, block, line, tag: language = '', heading } = first;
		let end = start;
		while (lines[end]?.block === block && lines[end]?.kind === kind) end++;
		const own = lines.slice(start, end);
		const rows = own.map(({ line, text }) => ({ line, cells: text.split('\t') }));
		const around = { topic: heading.topic, isAmongProse: own.length < lines.length };
		const code = { line, language, text: own.map(({ text }) => text).join('\n') };
		const read = (): void =>
			kind === 'row' ? readRows(rows, draft, around) : readCode(code, draft);
		const isRead = adopt(start, first, read);
		// The one row of a table of stats reads "AC 15, HP 7".
		const titled = rows[0]?.cells.map((title, at) => `${title} ${rows[1]?.cells[at]}`).join(', ');
		const [stats] = findStats(kind === 'row' && rows.length === 2 && !isRead ? `${titled}` : '');
		if (stats) giveStats(ownerAbove(start, heading), start, stats);
		return isRead || /^(?:front|encounter)/.test(language) ? own.length : 0;
	}

	/** The name over a line of stats with no creature between, or else the note's title or file name. */
	function ownerAbove(below: number, over: Heading): Mark | undefined {
		const near = Array.from({ length: NEAR }, (_, step) => below - step - 1).concat(over.at);
		for (const at of near.filter((each) => each >= Math.max(over.at, latest) && each < below)) {
			const [owner, name] = [marks[at]?.at(-1), lines[at] && nameOver(lines[at])];
			if (owner && (name ?? owner.ground !== 'mention')) return owner;
			if (name) return mark(at, name, 'block');
		}
		if (over.outer) return ownerAbove(over.outer.outer ? over.outer.at + 1 : below, over.outer);
		const [, name = draft.title] = /^(?:title|name): *"?([^"\n]+)/im.exec(note.slice(0, 500)) ?? [];
		return latest < 0 && /\D$/.test(name) ? mark(below, { name }, 'block') : undefined;
	}

	function giveStats(owner: Mark | undefined, at: number, { hp, ac }: Stats): void {
		if (!owner || owner.entry.hp !== undefined) return;
		const end = lines.slice(at + 1, at + NEAR).findIndex(({ isHeading }) => isHeading) + 1 || NEAR;
		const near = lines.slice(Math.max(owner.at, at - NEAR), at + end).map(({ text }) => text);
		if (owner.at < at) owner.ground = 'block';
		if (owner.ground === 'block') ac ??= findStats(`HP 1 ${near.join(' ')}`, true)[0]?.ac;
		Object.assign(owner.entry, { hp, ac: owner.entry.ac ?? ac });
	}

	function readSentences(at: number, line: Listing): void {
		const { text, kind, heading } = line;
		const markIn = ({ name, count, ...span }: Named, ground: Mark['ground']): Mark => {
			const entry = { name: text.slice(name.from, name.to), count, hidden: isHiddenIn(text, name) };
			const same = marks[at]?.slice(-50).find(({ from, to }) => from < name.to && name.from < to);
			return same ?? mark(at, entry, ground, { ...span, name });
		};
		for (const stats of findStats(text).slice(marks[at]?.filter((it) => it.entry.hp).length)) {
			const name = nameBeside(line, stats);
			if (name === 'above') giveStats(marks[at]?.at(-1) ?? ownerAbove(at, heading), at, stats);
			else if (name) giveStats(markIn(name, 'sentence'), at, stats);
		}
		for (const { index, 1: side } of text.matchAll(/\((ally|enemy|hero|spojenec|nepřítel)[,)]/gi)) {
			const name = nameBefore(line, index);
			if (name && isName(text.slice(name.from, name.to)))
				markIn(name, 'sentence').entry.side = parseSide(side);
		}
		if (draft.isKnown && !isAside(heading.topic) && kind !== 'heading' && !text.includes('`'))
			for (const name of knownIn(line, draft.isKnown)) markIn(name, 'mention');
	}

	for (let at = 0, line = lines[0], owner = 0; line; line = lines[++at]) {
		const { text, kind, block, depth, heading, styles } = line;
		const read = /row|code/.test(kind) && lines[at - 1]?.block !== block ? readBlock(at, line) : 0;
		const clock = read ? undefined : parseClock(text, heading.topic === 'clocks');
		if (clock) mark(at, clock, 'list').role = 'clock';
		at += Math.max(0, read - 1);
		if (read || clock || (styles[0]?.style === 'struck' && styles[0].from === 0)) continue;
		const near = lines.slice(Math.max(0, at - 3), at + 4);
		// What is indented below a creature is a remark on it.
		if (!marks[owner]?.[0] || line.isHeading || depth < (lines[owner]?.depth ?? 0) + 2) owner = at;
		const isSure = (it: Phrase): boolean => (isList && !line.isHeading) || isListed(it, line, near);
		const listed = line.phrases.filter(owner === at ? isSure : hasOwnNumber);
		for (const phrase of isAside(heading.topic) ? [] : listed) mark(at, phrase, 'list');
		for (const { 1: span = '' } of text.matchAll(/`encounter:([^`]*)`/gi))
			adopt(at, line, () => readCode({ text: span, line: line.line, language: 'span' }, draft));
		readSentences(at, line);
		// So is a short line under its heading.
		const remarked = marks[owner === at && text.length < 50 ? heading.at : owner];
		for (const each of remarked ?? []) if (each.at < at && isHiding(text)) each.entry.hidden = true;
	}
	return { lines, marks: settle(marks.flat(), lines, note.split('\n'), draft) };
}
