/** Whom a line with a hiding word hides. In doubt it does, since a leak cannot be undone. */
import { kindOf } from '#lib/rules/plurals.ts';
import { parseCount } from '../counted-name.ts';
import { isHiding } from '../keywords.ts';
import type { Mark } from './marks.ts';
import { BOLD, type Listing, titleOver } from './outline.ts';
import { REACH } from './sentence.ts';
import { headOf, isBeing, wordsOf } from './words.ts';

/** A trait of a stat block says what a creature could do, and not where it is tonight. */
const TRAIT = /^(?=.{50}).*\b(?:can|action|advantage|spells?|at will|to hit|damage|checks)\b/i;

/** `near` has the marks of this line and of a few above it, and `owners` those that it stands under. */
export function hiddenBy(line: Listing, near: Mark[], owners: Mark[], lines: Listing[]): Mark[] {
	const { text, block, outer } = line;
	const own = near.filter(({ at }) => at === line.at).sort((one, other) => one.from - other.from);
	const isFollowed = ({ from, to, ground }: Mark, at: number): boolean =>
		(ground === 'list' || !from) && isHiding(text.slice(to, own[at + 1]?.from).slice(0, REACH));
	if (own[0]) return [...own.filter(isFollowed), ...(outer?.isHeading ? [] : owners)];
	if (line.isHeading && (line.label ?? line.rank <= BOLD)) return [];

	// The title of a paragraph speaks of that alone.
	const isTitle = line.isHeading && line.line === block && lines[line.at + 1]?.line === block + 1;
	const goesOn = ({ at, ground }: Mark): boolean =>
		lines[at]?.block === block ||
		(ground === 'block' && !isTitle && titleOver(lines[at]) === titleOver(line));
	const above = near.filter((mark) => mark.at === near.at(-1)?.at && goesOn(mark));
	const isOfOthers = TRAIT.test(text) || countsOthers(text);
	return [...namedIn(text, near), ...(isOfOthers ? [] : [...owners, ...above])];
}

/** "Two archers hide in the reeds" says nothing of the bandits above it. */
function countsOthers(text: string): boolean {
	return wordsOf(text).some(
		(word, at, words) => isBeing(word) && Number(parseCount(words[at - 1] ?? '')) > 1
	);
}

/** Those that a hiding word follows closely, as in "the spider is well hidden". */
function namedIn(text: string, marks: Mark[]): Mark[] {
	const words = wordsOf(text);
	const before = words.filter((_, at) => isHiding(words.slice(at + 1, at + 4).join(' ')));
	const kinds = new Set(before.map(kindOf));
	return marks.filter(({ entry }) => kinds.has(kindOf(headOf(entry.name))));
}
