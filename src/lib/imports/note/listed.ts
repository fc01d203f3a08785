/** Which names that stand alone, in a list or over a stat block, are creatures. */
import { masked } from '../brackets.ts';
import { agreesInNumber } from '../counted-name.ts';
import { parsePhrase, type Phrase } from '../grammar.ts';
import { parseSide } from '../keywords.ts';
import { BOLD, type Listing } from './outline.ts';
import { headOf, isBeing, isCreature, isLoot, isName, isProper, topicOf } from './words.ts';

/** A stat block has these between its name and its numbers: a size, a field or a sentence. */
const NO_NAME =
	/^(?:tiny|small|medium|large|huge|gargantuan) [\w/-]+(?:[,;.]| \(|$)|^[LNC][GE]? |^(?:languages|senses|skills) |(?<!name): |\.(?: |\w{3}$)| \S+ \S+\.$|^\D |[+|!]/i;
const AROUND_NAME =
	/^\P{L}*[.)] |^[^\p{L}\d]+|[ —]+(?:stats\b|stat ?block|creature \d|(?:Small|Medium|Large|Huge) .+,).*|'s stat.*|[.:]$/giu;
/** One word, a capital after the first, or a Czech adjective and its noun. */
const NO_SENTENCE = /^\p{L}+$| \p{Lu}|^\S+[ýáíé] \S+$/u;
/** "Phase 2", "Room B" */
const PART = / [\dA-Z]\d?$/;
/** The counts that need no English plural: "2x", and those before a Czech plural. */
const COUNTED = /\d ?[x×](?!p)|(?<!\p{L})[x×] ?\d|^\d+ (?!the )[^(—]*(?:[ůěéí]|[^aeou]y|i)$/iu;

/** Where a name does not show a creature, the lines near it may. */
export function isListed(phrase: Phrase, line: Listing, lines: Listing[]): boolean {
	const [{ name, count, text, hp }, { at, outer, topic, kind, label, tag }] = [phrase, line];
	// The number of "3 Kitchen" is a room's, and that of "Alda (17)" her initiative.
	const hasDigits = !!count && /^\d|\(\d+\)/.test(text);
	const isCounted = COUNTED.test(text) || (hasDigits && agreesInNumber(headOf(name), count));
	if (line.isHeading && !hp) return isCounted && !(isBeing(name) ? /^\d+:/ : /^\d+:? /).test(text);
	if (isCreature(phrase)) return true;
	const [isBare, isLabelled] = [isProper(name) && !/[\d—,]/.test(text), (outer?.rank ?? 0) > BOLD];
	const isEntry = isProper(name) || (phrase === line.phrases[0] && NO_SENTENCE.test(name));
	if (parseSide(topic) ?? (topic === 'wave' && label))
		return !!(label ?? count) || isBare || (isEntry && (kind === 'item' || isLabelled));
	if (kind === 'code' || isLoot(name) || !isName(name)) return false;

	// A list is all of creatures, or all of loot.
	const near = label ? [] : lines.slice(Math.max(0, at - 3), at + 4);
	const list = near.filter((it) => it.outer === outer && it.kind === kind && !it.label);
	const kin = list.filter((it) => !isBare || (tag === '' && Math.abs(it.line - line.line) < 3));
	const isAmongKin = [line, ...kin].some((it) => it.phrases.some(isCreature));
	if (isAmongKin) return isCounted || (isBare && !line.text.endsWith('.'));
	if (isLoot(label ?? outer?.text ?? '') || list.some((it) => isLoot(it.text))) return false;
	// A label such as "Drinks:" tells of other things, unless it is a fight's or a numbered room's.
	const isApt = !(label ?? isLabelled) || /\d/.test(label ?? outer?.text ?? '');
	return isCounted && (!!topic || (isApt && (isProper(name) || line.text.endsWith(name))));
}

/** "Ogre" of the headings "Scene 2: Ogre (CR 2)" and "Ogre stats", or of a line that has nothing else. */
export function nameOver(line: Listing, stats: Listing): Phrase | undefined {
	const { text, kind, isHeading, lead, phrases } = line;
	const isList = /^\P{Ll}/u.test(phrases[1]?.text ?? '');
	if (!isHeading && (isList || lead?.style === 'italic' || NO_NAME.test(masked(text)))) return;
	const isTitle = kind === 'heading' || line.line === stats.block;
	const parts = text.replace(AROUND_NAME, '').split(/^[^(]*: |(?:,(?= \S+ )| [-–—]) (?![^(]*\))/);
	return (isHeading ? parts.map(parsePhrase) : phrases)
		.filter((it) => isCreature({ ...it, hp: '1' }) && (isTitle || isProper(it.name)))
		.find(({ name, doubt }) => !doubt && (isBeing(name) || !(topicOf(name) ?? PART.exec(name))));
}
