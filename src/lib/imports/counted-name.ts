/** The one reader of counts. */
import { DICE } from '#lib/rules/dice.ts';
import { isPlural } from '#lib/rules/plurals.ts';
import { fold } from './keywords.ts';

export interface CountedName {
	name: string;
	/** Digits or dice. None unless it was written. */
	count?: string;
}

export const AMOUNT = String.raw`${DICE}|\d{1,30}`;
const FORMS = [
	// A letter x that stands apart from the number must also stand apart from the name: "4 xorns".
	String.raw`^(?<count>${AMOUNT})(?: ?[xX] |[xX](?=\p{L})(?![pP]\b)| ?× ?| \* | ?: ?(?=\D)| )(?<name>\S.*)$`,
	String.raw`^[x×](?<count>\d+) (?<name>\S.*)$`,
	String.raw`^(?<name>.*?\S)(?: [xX]| ?×) ?(?<count>${AMOUNT})$`,
	String.raw`^(?<name>.*?\S) (?<count>\d{1,9}) ?[xX×]$`
].map((form) => new RegExp(form, 'u'));
/** "The Hidden" is a name, while "The ogre" only starts a sentence. */
const DETERMINER = /^(?:the|their|his|her|its|jejich|jeho|její|The(?= \p{Ll})) /u;
/** "A pack of three wolves" are three, while "a pack of wolves" is left as it stands. */
const GROUP = /^[Aa] (?:pack|group|band|gang|squad|patrol) of (?!an? )/;
const BARE = new RegExp(`^(?:[xX×] ?)?(${AMOUNT})(?: ?[xX×])?$`);

const NUMBER_WORDS = [
	'a an one jeden jedna jedno',
	'two dva dve',
	'three tri',
	'four ctyri',
	'five pet',
	'six sest',
	'seven sedm',
	'eight osm',
	'nine devet',
	'ten deset',
	'eleven jedenact',
	'twelve dvanact'
].map((words) => words.split(' '));

/** A count on its own, as digits or dice: "4", "x4", "1d4" or "four". */
export function parseCount(text: string): string | undefined {
	const word = /^\p{L}+$/u.test(text) && !/^(?:pet|tri)$/i.test(text) ? fold(text) : '';
	const inWords = NUMBER_WORDS.findIndex((words) => words.includes(word)) + 1;
	return inWords > 0 ? String(inWords) : BARE.exec(text)?.[1];
}

/** True for "4 rats" and "1 rat". Any other number may be a room's or an initiative. */
export function agreesInNumber(name: string, count: unknown): boolean {
	return isPlural(name) !== (count === '1');
}

/** Reads "4 goblins", "Goblin x4", "1d4 rats" and "three cultists". "Goblin 4" is a name. */
export function parseCountedName(written: string): CountedName {
	const text = written
		.replace(DETERMINER, '')
		.replace(/^a pair of /i, '2 ')
		.replace(/^a dozen /i, '12 ');
	return findCount(text.replace(GROUP, '')) ?? { name: text };
}

function findCount(text: string): CountedName | undefined {
	for (const form of FORMS) {
		const { name, count } = form.exec(text)?.groups ?? {};
		if (name && count) return { name, count };
	}
	return parseCountInWords(text);
}

/** "Three Cultists" are counted, while "One Eye", "Seven of Nine" and "pet wolf" are names. */
function parseCountInWords(text: string): CountedName | undefined {
	const [, word = '', name = ''] = /^(\p{L}+) (?!of |hundred |dozen )(.+)$/u.exec(text) ?? [];
	const count = parseCount(word);
	const isPlain = /^\p{Ll}/u.test(word) || /^\p{Ll}/u.test(name);
	return count && (isPlain || (count !== '1' && isPlural(name))) ? { name, count } : undefined;
}
