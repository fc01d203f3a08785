/** Finds what each line of a note is: a heading, some creatures, details of the line above, or prose. */
import { MAX_ENEMIES, MAX_HEROES } from '#lib/rules/fight.ts';
import { cutOutside } from './brackets.ts';
import { addDetails, parseDetails, parseLine, type Phrase } from './grammar.ts';
import { isSideHeading } from './keywords.ts';
import type { Block, TextLine } from './markdown.ts';
import {
	hasStats,
	isCreature,
	isStatBlockTitle,
	isWordy,
	type Topic,
	topicOf
} from './note-words.ts';
import { refuse } from './problems.ts';

export interface Heading {
	kind: 'heading';
	line: number;
	text: string;
	/** A heading holds until the next one of its rank or a lower one. */
	rank: number;
	topic?: Topic;
	/** Set for "Label:" and for a line with others indented below it. */
	indent?: number;
	/** "Enemies: 3 wolves" heads only the rest of its line. */
	isInline?: boolean;
	/** "Behind the door there are:" leads into a list, but makes a poor title. */
	isSentence?: boolean;
}

export interface Listing extends Omit<TextLine, 'kind'> {
	kind: 'listing';
	/** None for prose. */
	phrases: Phrase[];
	/** "Goal: cross the bridge", though under "Heroes" it may be "Alda: ranger". */
	isLabelled: boolean;
}

export type Part = Heading | Listing | Exclude<Block, TextLine>;

/** Markdown's own headings have the ranks 1 to 6. */
export const TITLE_RANK = 7;
const LABEL = /(?<!^[\ddk+-]{1,9} ?):(?: |$|(?=\p{L}))/u;
/** A bullet or an unclosed emphasis in mid-line, which Markdown leaves as text. */
const STRAY_MARK = /^(?:\*+ ?|- )/;
/** Ends a sentence, unlike that of "Jr." */
const FULL_STOP = /(?<=\p{L}{3}|\))\.$/u;

export function outline(blocks: Block[]): Part[] {
	return blocks.flatMap((block, at): Part[] => {
		const next = blocks[at + 1];
		if (block.kind !== 'text') return [block];
		return classify(block, next, next?.kind === 'text' && !next.level ? next : undefined);
	});
}

function classify(line: TextLine, next?: Block, below?: TextLine): Part[] {
	const { text, level } = line;
	if (level) return [{ ...heading(line, text), rank: level, indent: undefined, isSentence: false }];
	const [label, rest] = cutOutside(text, LABEL);
	const own = listing(line, text);
	const isCounted = rest !== undefined && parseLine(label).some(hasStats);
	if (rest === '' && !isCounted) return [heading(line, label)];

	if (rest && !isCounted) {
		const topic = topicOf(label);
		const inner = listing(line, rest.replace(STRAY_MARK, ''));
		const isTraits = startsWithStat(rest) || startsWithStat(text);
		if (isTraits && isStatBlockTitle(label)) return [inner];
		if (topic === 'other' && !isTraits) return [{ ...own, phrases: [] }];
		const hasCreatures = inner.phrases.some(hasStats);
		// "Encounter 2: Bridge"
		const isTitle = / \d+$/.test(label) && inner.phrases.length === 1 && below && !hasCreatures;
		if (isTitle && !line.isItem) return [heading(line, text)];
		if (!isTraits && (topic !== undefined || hasCreatures)) {
			return [{ ...heading(line, label), isInline: true }, inner];
		}
		return [{ ...own, isLabelled: !isTraits }];
	}
	return isHeading(own, next, below) ? [heading(line, text)] : [own];
}

/** A line heads what follows if it names a side, or stands out above it. */
function isHeading(own: Listing, next?: Block, below?: TextLine): boolean {
	const { text, phrases, isItem, isBold, indent } = own;
	if (isSideHeading(text) && !text.includes(',')) return true;
	if (phrases.length !== 1 || phrases.some(hasStats) || startsWithStat(text)) return false;
	if (!below) return !isItem && isBold && next?.kind === 'table';
	const isOverCreatures = (): boolean => phrasesOf(below.text).some(hasStats);
	if (below.indent > indent + 1 && !startsWithStat(below.text)) {
		if (isOverCreatures() || topicOf(text) !== undefined) return true;
	}
	if (isItem) return false;
	if (isBold && startsWithStat(below.text)) return true;
	return below.isItem ? isBold || topicOf(text) !== undefined : isBold && isOverCreatures();
}

function heading({ line, indent, isItem }: TextLine, marked: string): Heading {
	const text = marked.replace(/[:.]$/, '');
	const topic = topicOf(text);
	// "Enemies:" belongs to the title above it, and a bullet to both.
	const rank =
		TITLE_RANK + (isItem ? 2 + indent : Number(topic !== undefined && topic !== 'fight'));
	return {
		kind: 'heading',
		line,
		text,
		topic,
		rank,
		isSentence: isWordy(text),
		indent: isItem ? indent : undefined
	};
}

function listing(line: TextLine, text: string): Listing {
	const phrases = phrasesOf(text.replace(/:$/, ''));
	// Refused at once, since reading a whole note of such lines would take many seconds.
	if (phrases.length > MAX_HEROES + MAX_ENEMIES)
		refuse({ code: 'too-many-enemies', line: line.line });
	return { ...line, kind: 'listing', text, phrases, isLabelled: false };
}

/** "2 goblins, who hide in the reeds" is a creature with a remark. Any other sentence is prose. */
function phrasesOf(text: string): Phrase[] {
	const phrases = parseLine(text);
	const end = phrases.findIndex((phrase) => !isCreature(phrase));
	const last = phrases[end - 1];
	if (end < 0) return FULL_STOP.test(text) ? parseLine(text.slice(0, -1)) : phrases;
	if (!last || !hasStats(last)) return [];
	addDetails(last, {
		note: phrases
			.slice(end)
			.map((phrase) => phrase.text)
			.join(', ')
	});
	return phrases.slice(0, end);
}

/** "Hit Points 21 (6d6)", or "AC 15, HP 7, speed 30". */
export function startsWithStat(text: string): boolean {
	const { hp, ac } = parseDetails(cutOutside(text, /[,;|]/)[0]);
	return hp !== undefined || ac !== undefined;
}
