/** A note as a tree: each line stands under a heading, a label, or a line that is indented less. */
import { masked } from '../brackets.ts';
import { findStats, type Phrase } from '../grammar.ts';
import { isHiding, isSideHeading, parseSide } from '../keywords.ts';
import type { NoteLine } from './lines.ts';
import { isCounted, type Listed, listIn } from './phrases.ts';
import { isAside, isBeing, isName, isProper, parseWord, topicOf, wordsOf } from './words.ts';

export interface Listing extends NoteLine, Listed {
	at: number;
	/** It is over the lines after it, up to the next one of its rank or a lower one. */
	rank: number;
	outer?: Listing;
	isHeading?: boolean;
	/** The encounter that it names, unless it turns out to be a creature's own heading. */
	title?: string;
	/** These three come from its own words, or from a line over it. */
	topic?: string;
	side?: Phrase['side'];
	hides?: boolean;
}

/** Markdown's own headings have the ranks 1 to 6, and each indent adds to that of a plain line. */
export const BOLD = 7;
const [LABEL, PLAIN] = [8, 10];
export const isData = ({ kind }: NoteLine): boolean => kind === 'row' || kind === 'code';
const rankOf = ({ depth }: NoteLine): number => PLAIN + Math.floor(depth / 2);

export function outline(source: NoteLine[]): Listing[] {
	const lines = source.map((it, at): Listing => ({ ...it, ...listIn(it), at, rank: rankOf(it) }));
	for (const line of lines) {
		const [above, rank] = [lines[line.at - 1], headingRank(line, lines[line.at + 1])];
		if (rank) Object.assign(line, { rank, isHeading: true });
		// A label ends with its list.
		const goesOn = line.block === above?.block || (line.kind === 'item' && above?.kind === 'item');
		const isFirst = above?.isHeading && above.rank < line.rank;
		const limit = goesOn || isFirst || line.depth ? line.rank : Math.min(line.rank, LABEL);
		for (line.outer = above; line.outer && line.outer.rank >= limit;) line.outer = line.outer.outer;
		Object.assign(line, meaningOf(line));
	}
	return lines;
}

/** The line that names this one's encounter. */
export const titleOver = (line?: Listing): Listing | undefined =>
	line && (line.title ? line : titleOver(line.outer));

function meaningOf({ text, label = '', rank, isHeading, outer }: Listing): Partial<Listing> {
	const words = isHeading ? text.replace(/[:.]$/, '') : label;
	const own = topicOf(words);
	// A label names an encounter where nothing else does, or where it numbers a wave.
	const isNamed = own
		? /\d/.test(words)
		: !titleOver(outer) && isName(words) && (label || !isHiding(words));
	const title = (rank <= BOLD || isNamed) && /^(?:fight|wave|)$/.test(own ?? '') ? words : '';
	// What is said of loot holds for the sections within it too.
	const isPart = rank > BOLD || (outer?.topic === 'other' && outer.rank > 1);
	const [topic, side] = [own ?? (isPart ? outer?.topic : own), parseSide(own) ?? outer?.side];
	return { title, topic, side, hides: outer?.hides || isHiding(words) };
}

/** Zero unless the line heads what follows. */
function headingRank(own: Listing, next?: Listing): number {
	const { kind, text, depth, lead, label, phrases, line, block, rank } = own;
	if (kind === 'heading') return depth;
	if (!next || isData(own) || wordsOf(text).length > 12) return 0;
	const hides = hidesNext(own, next);
	if (!hides && phrases.some(isCounted)) return 0;
	const [topic, isIndented] = [topicOf(text), next.kind !== 'heading' && next.rank > rank];
	const isOver = isIndented && !label && (topic ?? next.phrases.some(isCounted));
	const isTopic = (isSideHeading(text) || isAside(parseWord(text))) && !masked(text).includes(',');
	if (text === `${label}:` || isOver || isTopic)
		return kind === 'item' ? rank : LABEL + Number(!!parseSide(topic));
	if (kind === 'item' || /: [+\d]/.test(text) || findStats(text).length > 0) return 0;
	// Within a paragraph, a bold line is a name among others.
	const isBold = lead?.style === 'bold' && lead.to >= text.length - 1 && (topic ?? line === block);
	if (isBold || /^(?:encounter|room|area|scene|setkání) \d+: \D+$/iu.test(text)) return BOLD;
	return hides ? LABEL : 0;
}

/** "Hidden in the loft" needs no colon, while "Imp (hidden)" is a creature, and so is "Grak, hidden" among other names. */
function hidesNext({ kind, text, label, phrases }: Listing, next: Listing): boolean {
	const hasNumber = phrases.some(({ count, hp }) => count ?? hp);
	if (kind !== 'text' || label || hasNumber || !isHiding(text)) return false;
	const isPlace = /^room /i.test(text) || parseWord(wordsOf(text)[0]) === 'link';
	const isNamed = ({ name, text: words }: Phrase): boolean =>
		next.kind === 'text'
			? !isPlace && !topicOf(name) && (!isHiding(name) || (isProper(name) && name.includes(' ')))
			: isBeing(name) && words !== name;
	return text.endsWith(':') || !(text.endsWith('.') || phrases.some(isNamed));
}
