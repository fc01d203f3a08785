/** Finds what each line of a note lists, and the headings over it. */
import { cutOutside } from '../brackets.ts';
import { addDetails, findStats, parseLine, type Phrase } from '../grammar.ts';
import { isHiding, isSideHeading, parseSide } from '../keywords.ts';
import type { NoteLine } from './lines.ts';
import { isAside, isBeing, isCreature, isName, parseWord, topicOf, wordsOf } from './words.ts';

export interface Heading {
	at: number;
	text: string;
	/** It holds until the next one of its rank or a lower one. */
	rank: number;
	outer?: Heading;
	topic?: string;
	side?: Phrase['side'];
	hides?: boolean;
	/** It names an encounter, unless it turns out to be a creature's own. */
	isTitle?: boolean;
}

export interface Listing extends NoteLine {
	/** "Enemies" of "Enemies: 3 wolves". */
	label?: string;
	/** None for prose. */
	phrases: Phrase[];
	heading: Heading;
	isHeading?: boolean;
}

/** Markdown's own headings have the ranks 1 to 6. */
export const [BOLD, LABEL, INLINE] = [7, 8, 1000];
/** A remark needs no dash after a bracket or a count, as in "Orc x2 asleep", nor in "2 orcs wait" and "1 orc in bed". */
const REMARK = /(?<!—.{0,99}|^\(\S+)(?<=\)|. x\d+) (?!(?:and|a|plus|or|x\d*|each)\b)(?=\p{Ll})/u;
const PLURAL =
	/(?<=^\d\S*(?: [^\s—,(]+){1,4})(?:(?<=[^suoi'’]s) (?!(?:of|and|plus|x\d*)\b)(?=[a-z])| (?=(?:in|on|near|behind|under) [a-z]|named ))/;
/** The bullet "Bren, dwarf cleric" is one name. */
const EPITHET = /(?<=^\p{Lu}[^,(\d—]{1,40}), (?!an? |and )(?=\p{Ll}\D*$)/u;
/** Emoji, a room's number and "Name:" before a name, and a stop after it. */
const TRIM =
	/^[\p{So}\ufe0f*=]+ | =+$|^\w?\d+[.)] |^(?:\w+ )?(?:name|jméno): | (?:more|additional|h\w+self)\b|(?<=\p{L}{3}|\))[.:_?]$/giu;
/** Read as prose: a very long line, a line of nothing but fields, and an inline encounter. */
const NO_LIST = /^(?:.{5000}|(?:\p{L}+: [\d+][^,]*, ){2}|.*`)/u;
const COLON = /(?<!^[\ddk+-]{1,9} ?):(?: |$|(?=\p{L}))/u;
const isCounted = (phrase: Phrase): boolean => !!phrase.count || isCreature(phrase);

export function outline(lines: NoteLine[]): Listing[] {
	let open: Heading = { at: -1, text: '', rank: 0, isTitle: true };
	const listings: Listing[] = lines.map((line) => ({ ...line, ...listingOf(line), heading: open }));
	for (const [at, line] of listings.entries()) {
		const [rank, above] = [rankOf(line, listings[at + 1]), listings[at - 1]];
		const isNew = line.block !== above?.block && (line.kind !== 'item' || above?.kind !== 'item');
		// A label ends with its list.
		const hasEnded = ({ rank, at: own }: Heading): boolean =>
			rank > LABEL + 1
				? line.depth <= rank - LABEL - 2
				: rank >= LABEL && isNew && !line.depth && own < at - 1;
		while (open.outer && ((rank && open.rank >= rank) || hasEnded(open))) open = open.outer;
		if (rank) open = under(open, at, line.text.replace(/[:.]$/, ''), rank);
		line.isHeading = rank > 0;
		line.heading = !rank && line.label ? under(open, at, line.label, INLINE) : open;
	}
	return listings;
}

/** The heading that names a line's encounter. The top of the note has no text. */
export const titleOver = (heading?: Heading): Heading | undefined =>
	heading?.isTitle ? heading : heading && titleOver(heading.outer);

function under(outer: Heading, at: number, text: string, rank: number): Heading {
	const own = topicOf(text);
	// What is said of loot or of a side holds for the labels and sections within it.
	const isPart = rank >= LABEL || (outer.topic === 'other' && outer.rank > 1);
	const [topic, side] = [own ?? (isPart ? outer.topic : own), parseSide(own) ?? outer.side];
	// A label names an encounter where nothing else does, or where it numbers a wave.
	const isNamed = own ? /\d/.test(text) : !titleOver(outer)?.text && isName(text);
	const isTitle = (rank <= BOLD || isNamed) && /^(?:fight|wave|)$/.test(own ?? '');
	return { at, text, rank, outer, topic, side, isTitle, hides: outer.hides || isHiding(text) };
}

/** Zero unless the line heads what follows. */
function rankOf(own: Listing, next?: Listing): number {
	const { kind, text, depth, styles, label, phrases, line, block } = own;
	if (kind === 'heading') return depth;
	if (!next || kind === 'row' || wordsOf(text).length > 12 || phrases.some(isCounted)) return 0;
	const topic = topicOf(text);
	const isIndented = next.kind !== 'heading' && next.depth > depth + 1;
	const isOver = isIndented && !label && (topic ?? next.phrases.some(isCounted));
	const isTopic = (isSideHeading(text) || isAside(parseWord(text))) && !text.includes(',');
	if (text === `${label}:` || isOver || isTopic)
		return LABEL + (kind === 'item' ? 2 + depth : Number(parseSide(topic) !== undefined));
	if (kind === 'item' || /: [+\d]/.test(text) || findStats(text).length > 0) return 0;
	// Within a paragraph, a bold line is a name among others.
	const bold = styles.find(({ style, from }) => style === 'bold' && !from);
	const isBold = bold && bold.to >= text.length - 1 && (topic ?? line === block);
	return isBold || /^(?:encounter|room|area|scene|setkání) \d+: \D+$/iu.test(text) ? BOLD : 0;
}

function listingOf({ text: raw, styles, kind, tag }: NoteLine): Pick<Listing, 'label' | 'phrases'> {
	if (kind === 'row' || tag === 'front' || NO_LIST.test(raw)) return { phrases: [] };
	// The type shows where a name ends in "**Ogre** behind the cart", and a label in "**Foes.** Ogre".
	const { to = 0 } = styles.find(({ style }) => style !== 'italic') ?? {};
	const [start, after] = [raw.slice(0, to).replace(/\.$/, ':'), raw.slice(to)];
	const isCut = /^[^:(]+$/.test(start) && `)${after}`.search(REMARK) === 1;
	const text = start + (isCut ? ' —' : '') + after;
	const [label, rest] = cutOutside(text, COLON);
	if (rest !== undefined && !/, \S+$/.test(label) && !phrasesOf(label).some(isCreature)) {
		// "Ogre: Move 30, HP 20" goes on with a field, and "Guards: Bandit 1, Bandit 2" with a name.
		const [, field] = /^(\p{L}+) \+?\d+, /u.exec(rest) ?? [];
		const phrases = field && !isBeing(field) && !topicOf(label) ? [] : phrasesOf(rest);
		if (rest === '' || phrases.some(isCounted) || topicOf(label)) return { label, phrases };
	}
	return { phrases: phrasesOf(kind === 'item' ? text.replace(EPITHET, ' — ') : text) };
}

/** What follows the last name is a remark on it, as in "2 eels, which are starving". */
function phrasesOf(text: string): Phrase[] {
	const phrases = parseLine(text.replace(TRIM, '').replace(REMARK, ' — ').replace(PLURAL, ' — '));
	// What is in quotes stands, and a stray number is for the GM to explain.
	const end = phrases.findIndex((it) => !isName(it.name) && !/(?:^| )["„“]|^\d+$/.test(it.text));
	const [last, remarks] = [phrases[end - 1], end < 0 ? [] : phrases.splice(end)];
	if (last) addDetails(last, { note: remarks.map(({ text }) => text).join(', ') });
	return last && !isCreature(last) ? [] : phrases;
}
