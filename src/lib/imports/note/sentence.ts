/** Finds names within a sentence, or at the start of a line of stats. */
import { agreesInNumber, parseCount } from '../counted-name.ts';
import { parsePhrase, type Phrase, type Stats } from '../grammar.ts';
import { isHiding } from '../keywords.ts';
import type { NoteLine, Span } from './lines.ts';
import { isBeing, isCreature, isName, isTitleCase, parseWord, WORD, wordsOf } from './words.ts';

/** A name, with the count before it if there is one. */
export type Named = Span & { name: Span; count?: string };
type Word = Span & { text: string };

/** The last clause of a text. "3 gnolls with slings" and "3 gnolls wait here, each" are gnolls. */
const CLAUSE =
	/((?:(?! - )[^.,;:!?()[\]—–|\t])*?)(?:(?<=s)(?: with [\p{Ll} ]+|\b[^.,\d]*[.,] [Ee]ach))? ?$/u;
/** What ties hit points to the name before: an open bracket, or a word such as "with". */
const TIE =
	/\((?:[^()]|\([^()]*\))*$|\[[^\]]*$|,? (?:who |is [^.]* (?:and|but) )?(?:has|have|má|(?<!the \S+ \S+ )with) (?:full |only )?$/;
/** The first field of a line of stats. "Stress: 3" is no name, since it has a value. */
const LEAD =
	/^(?![^,(]*(?<!AC): ?[\d+]|max\b).*?(?=$|\b(?:AC|HD|CR|XP|OČ)\b|[,;(|\t—:]| [-–] | [x×] ?\d|\. )/iu;
/** The hit points, at the "§", are an object's, a cure or a limit. */
const NO_STAT =
	/(?:hardness|heal[si]|regain|restor)[^.]*§|(?:[<≤] ?|\d\.|^\d+ )§|§ (?:or|left|rem)/i;
/** The hit points follow their dice, and not a name. */
const DICE_FIRST = /^(?:AC|HD|Hit Dice|Životaschopnost)\b|\bHD\b[^(]*\($/;
/** The Czech endings that no verb shares. */
const ADJECTIVE = /[ýé]$|^obří$/;
const SIDE = /(?<!: \S+ )\((?:ally|enemy|hero|spojenec|nepřítel)[,)]/gi;
/** As in "Drakes x4 (ally, 22 HP)". */
const AFTER_NAME = /^(?: [x×] ?\d+)?(?: ?\((?:[^()]|\([^()]*\))*\))?/;
/** In characters: how far from a name its hit points and its hiding are looked for. */
export const REACH = 160;

export function wordsIn(text: string, start = 0, end = text.length): Word[] {
	const wordAt = (from: number, text: string): Word => ({ text, from, to: from + text.length });
	return [...text.slice(start, end).matchAll(WORD)].map((it) => wordAt(start + it.index, it[0]));
}

const countOf = ({ text }: Word): string | undefined =>
	/^\d+[-–]\d+$/.exec(text)?.[0] ?? parseCount(text.replace(/^an?$/i, ''));
const isPlain = (word: Word): boolean =>
	!countOf(word) && !/^(?:sentence|link|article)$/.test(parseWord(word.text) ?? '');

/** Only a space ties a count to its name: in the cell before, a number may be an initiative or a roll. */
export function named(text: string, name: Span): Named {
	const before = wordsIn(text, Math.max(0, name.from - 20), name.from).at(-1);
	const count = before && text.slice(before.to, name.from) === ' ' ? countOf(before) : undefined;
	return { from: before && count ? before.from : name.from, to: name.to, name, count };
}

/** The name that ends here, if its count, its bold type, its capitals, its article or its meaning shows one. */
export function nameBefore({ text, styles }: NoteLine, end: number): Named | undefined {
	const [whole = '', clause = ''] = CLAUSE.exec(text.substring(end - REACH / 2, end)) ?? [];
	const words = wordsIn(text, end - whole.length, end - whole.length + clause.length);
	const run = words.slice(words.findLastIndex((word) => !isPlain(word)) + 1);
	const [opener, last, to = 0] = [words.at(-run.length - 1), run.at(-1), run.at(-1)?.to];
	const isStyled = (from: number): boolean => styles.some((it) => it.from <= from && it.to >= to);
	const isApart = ({ from }: Word): boolean => isStyled(from) || isTitleCase(text.slice(from, to));
	const apart =
		last &&
		words
			.slice(words.findLastIndex(countOf) + 1)
			.filter(isPlain)
			.find(isApart);
	// Czech has no articles to show a noun.
	const noun = run.at(ADJECTIVE.test(run.at(-2)?.text ?? '') ? -2 : -1);
	const being = isBeing(last?.text ?? '') || /[áčěířšůýž]/.test(clause) ? noun : undefined;
	const isOpened = opener ? parseWord(opener.text) === 'article' : whole.length === end || being;
	const isWhole = (opener && countOf(opener)) ?? (isOpened && !apart);
	const first = isWhole && isName(text.slice(run[0]?.from, to)) ? run[0] : (apart ?? being);
	return first && named(text, { from: first.from, to });
}

/** Whose hit points these are: a name's in this line, one's above it, or nobody's, as in "heals 5 HP". */
export function nameBeside(line: NoteLine, stats: Stats): Named | 'above' | undefined {
	const [{ text, styles }, { hp, ac, from, to }] = [line, stats];
	// Inline code is read as a line of its own, unless it has nothing but the stats.
	const code = styles.find((it) => it.style === 'code' && it.from < from && from < it.to);
	const start = Math.max(code?.from ?? 0, from - REACH);
	const [before, after] = [text.slice(start, from), text.slice(to, to + REACH)];
	if (hp === '0' || NO_STAT.test(`${before}§${after}`)) return undefined;
	const isProse =
		before.length === REACH || (!ac && wordsOf(before).map(parseWord).includes('sentence'));
	const followsDice = DICE_FIRST.test(before);
	const opensField = followsDice || /(?:^|[,;:|\t–—-]) ?$/.test(before);
	const isField = !isProse && (stats.isField || ac || opensField);
	const tie = followsDice ? -1 : before.search(TIE);
	// A line of stats starts with its name, while in a sentence a comma may follow that.
	const loose = isField ? (LEAD.exec(before)?.[0].length ?? -1) : before.search(/, $/);
	const end = tie < 0 ? loose : tie;
	const found = end < 0 ? undefined : nameBefore(line, start + end);
	const name = text.slice(found?.name.from, found?.name.to ?? 0);
	if (!found || !isName(name)) return isField && tie < 0 ? 'above' : undefined;
	if (!isCreature({ name, text: '', count: found.count, hp })) return undefined;
	return before[tie] === '(' ? { ...found, to: to + after.indexOf(')') + 1 } : found;
}

/** The names that have their side in brackets, as in "and so will Old Marta (ally)". */
export function sidedIn(line: NoteLine): Named[] {
	return [...line.text.matchAll(SIDE)]
		.flatMap(({ index }) => nameBefore(line, index) ?? [])
		.filter(({ name }) => isName(line.text.slice(name.from, name.to)));
}

/** What the bestiary knows, unless it is a verb, as in "they guard the ford". */
export function knownIn({ text }: NoteLine, isKnown: (name: string) => boolean): Named[] {
	return wordsIn(text).flatMap(({ from, text: first }, at, words) => {
		const before = words[at - 1];
		const isOpened = !before || countOf(before) || parseWord(before.text) === 'article';
		const near = isOpened || isTitleCase(first) ? words.slice(at, at + 4) : [];
		const last = near.findLast(({ to }) => isKnown(text.slice(from, to)));
		return last ? named(text, { from, to: last.to }) : [];
	});
}

/** A name takes its count, its brackets and its hiding from the text around it. */
export function entryAt(text: string, { name: { from, to }, count }: Named): Phrase {
	const [name, after] = [text.slice(from, to), AFTER_NAME.exec(text.slice(to, to + REACH))?.[0]];
	const near = text.substring(from - REACH, to + REACH).split(/[.!?] /);
	const hidden = near.some((sentence) => sentence.includes(name) && isHiding(sentence));
	const { side, hp, ac, count: number } = parsePhrase(`name${after}`);
	// Within a sentence, the number of "an ogre (15)" may be its initiative.
	const isCount = from === 0 || /[x×] ?\d/.test(`${after}`) || agreesInNumber(name, number);
	return { name, text: name, count: count ?? (isCount ? number : undefined), side, hp, ac, hidden };
}
