/** Finds names within a sentence, or at the start of a line of stats. */
import { parseCount } from '../counted-name.ts';
import type { Stats } from '../grammar.ts';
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
const TIE = /\((?:[^()]|\([^()]*\))*$|\[[^\]]*$| (?:has|have|má|(?<!the \S+ \S+ )with) $/;
/** The first field of a line of stats. "Stress: 3" is no name, since it has a value. */
const LEAD =
	/^(?![^,(]*(?<!AC): [\d+]|max\b).*?(?=$|\b(?:AC|HD|CR|XP|OČ)\b|[,;(|\t—:]| [-–] |\. )/iu;
/** The hit points, at the "§", are an object's, a cure or a limit. */
const NO_STAT = /(?:hardness|heal[si]|regain)[^.]*§|(?:[<≤] ?|\d\.|^\d+ )§|§ (?:or|left|rem)/i;
/** In characters: how far from a name its hit points and its hiding are looked for. */
const REACH = 160;

export function wordsIn(text: string, start = 0, end = text.length): Word[] {
	return Array.from(text.slice(start, end).matchAll(WORD), ({ 0: text, index }) => {
		return { text, from: start + index, to: start + index + text.length };
	});
}

const countOf = ({ text }: Word): string | undefined => parseCount(text.replace(/^an?$/i, ''));
const isPlain = (word: Word): boolean =>
	!countOf(word) && !/^(?:sentence|link|article)$/.test(parseWord(word.text) ?? '');

/** Only a space ties a count to its name: in the cell before, a number may be an initiative or a roll. */
export function named(text: string, name: Span, before?: Word): Named {
	const count = before && text.slice(before.to, name.from) === ' ' ? countOf(before) : undefined;
	return { from: before && count ? before.from : name.from, to: name.to, name, count };
}

/** The name that ends here, if its count, its bold type, its capitals, its article or its meaning shows one. */
export function nameBefore({ text, styles }: NoteLine, end: number): Named | undefined {
	const [whole = '', clause = ''] = CLAUSE.exec(text.substring(end - REACH / 2, end)) ?? [];
	const words = wordsIn(text, end - whole.length, end - whole.length + clause.length);
	const [last, plain] = [words.at(-1), words.findLastIndex((word) => !isPlain(word)) + 1];
	if (!last || plain === words.length) return undefined;
	const isApart = ({ from }: Word): boolean =>
		styles.some((each) => each.from <= from && each.to >= last.to) ||
		isTitleCase(text.slice(from, last.to));
	const apart = words.findIndex((word) => isPlain(word) && isApart(word));
	const opener = words[plain - 1];
	const isClause = whole.length === end || isBeing(last.text);
	const isOpened = opener ? parseWord(opener.text) === 'article' : isClause;
	const isWhole = (opener && countOf(opener)) ?? (isOpened && apart < 0);
	let first = apart < 0 && isBeing(last.text) ? words.length - 1 : apart;
	if (isWhole && isName(text.slice(words[plain]?.from, last.to))) first = plain;
	return (
		words[first] && named(text, { from: words[first]?.from ?? 0, to: last.to }, words[first - 1])
	);
}

/** Whose hit points these are: a name's in this line, one's above it, or nobody's, as in "heals 5 HP". */
export function nameBeside(line: NoteLine, stats: Stats): Named | 'above' | undefined {
	const [{ text }, { hp, ac, to }, start] = [line, stats, Math.max(0, stats.from - REACH)];
	const [before, after] = [text.slice(start, stats.from), text.slice(to, to + REACH)];
	if (hp === '0' || NO_STAT.test(`${before}§${after}`)) return undefined;
	const isProse = start > 0 || (!ac && wordsOf(before).map(parseWord).includes('sentence'));
	const isField = !isProse && (stats.isField || ac || /(?:^|[,;:|\t–—-]) ?$/.test(before));
	const tie = /^(?:AC|HD)\b|\bHD\b[^(]*\($|^\(/.test(before) ? -1 : before.search(TIE);
	const end = tie < 0 && isField ? (LEAD.exec(before)?.[0].length ?? -1) : tie;
	const found = end < 0 ? undefined : nameBefore(line, start + end);
	const name = text.slice(found?.name.from, found?.name.to ?? 0);
	if (!found || !isName(name)) return isField && tie < 0 ? 'above' : undefined;
	if (!isCreature({ name, text: '', count: found.count, hp })) return undefined;
	return before[tie] === '(' ? { ...found, to: to + after.indexOf(')') + 1 } : found;
}

/** What the bestiary knows, unless it is a verb, as in "they guard the ford". */
export function knownIn({ text }: NoteLine, isKnown: (name: string) => boolean): Named[] {
	const [words, found] = [wordsIn(text), [] as Named[]];
	for (const [at, { from, text: first }] of words.entries()) {
		const before = words[at - 1];
		const isOpened = !before || countOf(before) || parseWord(before.text) === 'article';
		const near = isOpened || isTitleCase(first) ? words.slice(at, at + 4) : [];
		const last = near.findLast(({ to }) => isKnown(text.slice(from, to)));
		if (last && from >= (found.at(-1)?.to ?? 0))
			found.push(named(text, { from, to: last.to }, before));
	}
	return found;
}

/** Whether a sentence nearby has both this name and a hiding word. */
export function isHiddenIn(text: string, { from, to }: Span): boolean {
	const near = text.substring(from - REACH, to + REACH).split(/[.!?] /);
	return near.some((sentence) => sentence.includes(text.slice(from, to)) && isHiding(sentence));
}
