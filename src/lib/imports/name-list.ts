/** Where one name ends and the next begins. The start page loads this, so it stays small. */
import { splitOutside } from './brackets.ts';

const PREPOSITIONS =
	'with|without|on|in|of|to|at|by|as|for|from|like|into|under|over|near|behind|inside|atop|and|[a-z]{2,20}ing';

export const SEPARATOR = new RegExp(
	[
		String.raw`[;\n\t]|(?<!\d),|,(?!\d{3}\b)`,
		'(?<=^| )(?:and|&|plus|led by) ',
		// Not within dice, such as "1d4 + 2".
		String.raw`(?<!\d[dk]\d{1,3}) \+ | \+ (?!\d{1,6}\b(?![dk]))`,
		// Czech "a" means "and", but not in "troll under a bridge", unless a count follows.
		String.raw`(?<![,;+&]|\b(?:${PREPOSITIONS}|plus)) a |(?<![,;+&]) a (?=\d{1,3} )`
	].join('|'),
	'g'
);

export const QUOTED = /^["„“](?<name>[^"“”]*)["“”]$/;

/** "Alda, Bren and Cyra" is three names, and "Sword and Board" in quotes is one. */
export function parseNames(typed: string): string[] {
	return splitOutside(typed, SEPARATOR).map((name) => name.replace(QUOTED, '$<name>'));
}
