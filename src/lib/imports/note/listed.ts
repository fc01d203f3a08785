/** Which names that stand alone, in a list or over a stat block, are creatures. */
import { agreesInNumber } from '../counted-name.ts';
import { parsePhrase, type Phrase } from '../grammar.ts';
import { parseSide } from '../keywords.ts';
import { BOLD, type Listing } from './outline.ts';
import { headOf, isBeing, isCreature, isLoot, isName, isProper, topicOf } from './words.ts';

/** A stat block has these between its name and its numbers: a size, a field or a sentence. */
const NO_NAME =
	/^(?:tiny|small|medium|large|huge|gargantuan) [\w/-]+(?:[,;]| \(|$)|^(?:languages|senses|skills) |(?<!name): |\.(?: |\w{3}$)| \S+ \S+\.$|^. |[+|!]/i;
const AROUND_NAME = /^\P{L}*[.)] |^[^\p{L}\d]+|[ —]+(?:stats\b|stat ?block|creature \d).*|[.:]$/giu;
/** "Phase 2", "Room B" */
const PART = / [\dA-Z]\d?$/;
/** The counts that need no English plural: "2x", and those before a Czech plural. */
const COUNTED = /\d ?[x×](?!p)|(?<!\p{L})[x×] ?\d|^\d+ [^(—]*(?:[ůěéí]|[^aeou]y|i)$/iu;

/** Where a name does not show a creature, the lines `near` it may. They include its own. */
export function isListed(phrase: Phrase, line: Listing, near: Listing[]): boolean {
	const [{ name, count, text, hp }, { heading, kind, depth, label, tag }] = [phrase, line];
	// The number of "3 Kitchen" is a room's, and that of "Alda (17)" her initiative.
	const hasDigits = !!count && /^\d|\(\d+\)/.test(text);
	const isCounted = COUNTED.test(text) || (hasDigits && agreesInNumber(headOf(name), count));
	if (line.isHeading && !hp) return isCounted && !(isBeing(name) ? /^\d+:/ : /^\d+:? /).test(text);
	if (isCreature(phrase)) return true;
	const [isBare, isItem] = [isProper(name) && !/[\d—,]/.test(text), kind === 'item'];
	if (parseSide(heading.topic) ?? (heading.topic === 'wave' && label))
		return !!(label ?? count) || isBare || (isProper(name) && (isItem || heading.rank > BOLD));
	if (kind === 'code' || isLoot(name) || !isName(name)) return false;

	const list = near.filter((it) => it.heading === heading && it.depth === depth);
	const kin = list.filter((it) => !isBare || Math.abs(it.line - line.line) < (tag === '' ? 3 : 1));
	if (kin.some(({ phrases }) => phrases.some(isCreature))) return isBare || isCounted;
	// A label such as "Drinks:" tells of other things, unless it is a fight's or a numbered room's.
	const isApt = heading.rank <= BOLD || !!heading.topic || /\d/.test(heading.text);
	const isWhole = isProper(name) || !!heading.topic || line.text.endsWith(name);
	return isCounted && isApt && isWhole && ![heading, ...list].some((it) => isLoot(it.text));
}

/** "Ogre" of the headings "Scene 2: Ogre (CR 2)" and "Ogre stats", or of a line that has nothing else. */
export function nameOver({ text, kind, isHeading, styles, phrases }: Listing): Phrase | undefined {
	if (!isHeading && (phrases[1] || styles[0]?.style === 'italic' || NO_NAME.test(text))) return;
	const parts = text.replace(AROUND_NAME, '').split(/^[^(]*: |(?:,| [-–—]) (?![^(]*\))/);
	return (isHeading ? parts.map(parsePhrase) : phrases)
		.filter((it) => isCreature({ ...it, hp: '1' }) && (kind === 'heading' || isProper(it.name)))
		.find(({ name, doubt }) => !doubt && (isBeing(name) || !(topicOf(name) ?? PART.exec(name))));
}
