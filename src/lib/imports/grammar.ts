/**
 * The language of the field for adding enemies, of lists in notes, and of printed encounters:
 * "4 goblins (7 HP, AC 15, hidden) and a dragon (actions: bite, tail) — asleep".
 */
import { DICE } from '#lib/rules/dice.ts';
import { cutOutside, masked, splitOutside, takeBrackets } from './brackets.ts';
import { agreesInNumber, AMOUNT, parseCount, parseCountedName } from './counted-name.ts';
import type { Entry } from './entry.ts';
import { isHiddenWord, isHiding, parseSide } from './keywords.ts';
import { QUOTED, SEPARATOR } from './name-list.ts';
import { textOf } from './values.ts';

/** What one stretch of a line says of a creature. The values are as written, and unchecked. */
export interface Phrase extends Entry {
	name: string;
	text: string;
	note?: string;
}

type Details = Omit<Phrase, 'name' | 'text'>;

/** The Czech "BO" and "ž" need their number first, since Bo is also a name. */
const HP = 'hp|hit[ _]?points?|health|[žz]ivot[yůu]?|živ|[žz]t|bv|body výdrže|(?<=[0-9] )(?:bo|ž)';
const AC = 'ac|armou?r class|obranné číslo|oč|tz';
const NUMBER = String.raw`\d{1,3}(?:,\d{3}){1,3}|\d{1,9} ?/ ?\d{1,9}|${AMOUNT}`;
/** One number for each head: "9, 7 and 7". */
const HEADS = String.raw`\d{1,3}(?:(?:, (?:and |a )?|,(?!\d{3})| and | a )\d{1,3}(?=[,;.)\]]|$| (?:and|a|each)\b)){1,99}`;
const EACH = String.raw`(?: ?\([^()]*\))?(?: each| apiece| každý)?`;
const TRAITS = Object.entries({
	hp: `(?:${HP}):? ?(${HEADS}|${NUMBER})|(?:with |w/ ?|each |každý )?(${NUMBER}) ?(?:${HP})`,
	ac: String.raw`(?:with )?(?:(?:${AC}):? ?(\d{1,9})(?: ?\[\d\d?\])?|(\d{1,9}) ?(?:${AC}))`,
	actions: String.raw`(\d{1,9}) (?:actions?|akce|akcí)`,
	legendary: String.raw`(\d{1,9}) (?:legendary(?: actions?)?|legendární(?:ch)? akc[eí])`,
	count: String.raw`[x×] ?(${AMOUNT})|(\d{1,9}) ?[x×]`,
	note: String.raw`(cr:? ?[\d/½¼⅛]+)`
}).map(([key, form]) => ({
	key,
	atStart: new RegExp(`^(?:${form})${EACH}(?:[ .|/·]+|$)`, 'iu'),
	anywhere: new RegExp(`(?<= )(?:${form})`, 'giu')
}));
/** The 1 of "6 HP 1 Armor" is the armour, unless that has a number of its own. */
const OF_NEXT = String.raw` ?(?:${AC}|armou?r)\b(?!:? ?\d)`;
/** "HP 7", "Hit Points :: 7", "HP (7)" and "HP 2d6 (7)". No number follows "7HP", which has its own. */
const HP_TITLE = String.raw`(?<!\p{L}|temp\.? |temporary )(?:${HP})(?<!\dhp)(?: ?\(\p{L}{1,9}\))?[:=\t ]{0,5}(?:(?:(?:${DICE}) )?\((?=\d+\)))?`;
const HP_FIELD = String.raw`${HP_TITLE}(?<field>${HEADS}|${NUMBER})(?![\d%]|${OF_NEXT})`;
/** "7 HP", but not the start of "AC 15 HP 7". */
const HP_AMOUNT = String.raw`(?<![\p{L}\d+−/-])(?<amount>${NUMBER}) ?(?:${HP})(?!\p{L}|(?<!\dhp)[:=\t ]{1,3}\d{1,9}(?!\d|${OF_NEXT}))`;
const HIT_POINTS = new RegExp(`${HP_FIELD}|${HP_AMOUNT}`, 'giu');
const ARMOUR = new RegExp(String.raw`(?<!\p{L})(?:${AC})[:=\t ]{0,5}(\d\d?)(?!\d)`, 'giu');
/** "… with 16 AC and 30 HP" is one statement. */
const ARMOUR_AND = /(?<=(?:with|has|have) )(?:(?:an )?AC (?:of )?(\d\d?)|(\d\d?) ?AC) and $/i;
const PER_HEAD = new RegExp(String.raw`(?<!\p{L})(?:${HP}):? ?(${HEADS})`, 'iu');
/** In characters, from hit points to the armour that goes with them. */
const NEAR = 60;
const OTHERS_STATS = /\)[,.;]? (?=\p{Ll}|\d)/u;
const CLOCK_WORD = /(?<!\p{L})(?:progress )?(?:clock|countdown|hodiny|odpočet)(?!\p{L})/iu;
const CLOCK_SIZE =
	/[([]?(?:(\d\d?) ?\/ ?|(?<=[([])(?=\d\d?[)\]])|(?=\d\d?[- ](?:seg|tick|step|part|clock|díl)))(?<!\d)(\d\d?)(?!\d)(?:[- ](?:segment|tick|step|part|díl)\p{L}*)?[)\]]?/iu;
const NAMED_ACTIONS = /^(?:actions?|akce): ?(?=\S)/i;

/** A dash, a bar or a colon starts a remark, but "3: Goblin" is a count. */
const REMARK =
	/(?<=\S)(?: (?:[-–—|→]|-[->]) |—|(?<=[a-z])- (?=[A-Z])|(?<!(?:^|[,;] ?)[\ddk+-]{1,9} ?): )/;
/** So does the comma of "Karl, a dwarf. HP 4", where all that follows is one creature's stats. */
const APPOSITION = /(?<=^\p{Lu}[^,;(\d]{1,40}), (?=(?:an?|the) [^\d,;(]{1,40}[.,] (?:AC|HP)\b)/u;
/** "2-3 goblins", "2.5 goblins", "Goblin = 4": a count, hit points or a level? */
const UNCLEAR_NUMBER =
	/^\d{1,9} ?[-–./, ] ?\d{1,9}(?![\ddk])|(?: =|:) ?\d+$| [x×] ?(?:-|\d+(?:[-–.]| or ))\d+$/i;
/** "(d6+2) goblins". After a name, dice in brackets may as well be its damage. */
const BRACKETED_COUNT = new RegExp(String.raw`^\((${DICE})\)(?= )`);
/** It stays unclear, but is no part of the name. */
const RANGE = /^(\d{1,9}[-–]\d{1,9}) (\p{L}.*)/u;
const ONLY_NUMBER = /^\d+(?:[-–]\d+)?$/;

/** The creatures of one line. Details between commas belong to the name before them. */
export function parseLine(line: string): Phrase[] {
	const whole = textOf(line.replace(/[\t\n]/g, ';'));
	const [list, remark] = cutOutside(whole, APPOSITION.test(whole) ? APPOSITION : REMARK);
	const phrases: Phrase[] = [];
	for (const text of splitOutside(list, SEPARATOR)) {
		const previous = phrases.at(-1);
		// Only in lower case, since "Monster" may be a name.
		const side = /^(?:\p{Ll}|PC$)/u.test(text) ? parseSide(text) : undefined;
		const details = parseTraits(text) ?? (side && { side });
		if (previous && (details || ONLY_NUMBER.test(text))) {
			addDetails(previous, details ?? parseStrayNumber(text, previous)).text += `, ${text}`;
		} else if (previous && /^\p{Ll}+( \S+ |$)/u.test(text) && isHiding(text.split(' ', 1).join())) {
			addDetails(previous, { note: text }).text += `, ${text}`;
		} else phrases.push(parsePhrase(text));
	}
	const last = phrases.at(-1);
	if (last && remark) addDetails(last, parseRemark(remark, last)).text += ` — ${remark}`;
	// It may speak of them all.
	if (remark && isHiding(remark)) for (const phrase of phrases) phrase.hidden = true;
	return phrases;
}

/** In "hp 4, 3" it is the next head's hit points, while after "(59 HP)" it may be a wound. */
function parseStrayNumber(number: string, { hp, text }: Phrase): Details {
	if (typeof hp !== 'string') return { doubt: 'no-header' };
	return text.endsWith(hp) ? { hp: `${hp}, ${number}` } : { note: number };
}

/** "Zealots: 4, armed with clubs" are four, but the number of "Ogre: 4, asleep" may be anything. */
function parseRemark(remark: string, { name, count }: Phrase): Details {
	const [, number, clause, rest = clause] =
		/^(\d\d?)(?:, (\D.*)| \(([^()]+)\))$/.exec(remark) ?? [];
	if (!rest || count) return parseDetails(remark);
	const isCount = agreesInNumber(name, number);
	return { ...parseDetails(rest), ...(isCount ? { count: number } : { doubt: 'unclear-number' }) };
}

/** One creature, whatever commas its name has. */
export function parsePhrase(text: string): Phrase {
	// A star after a name points to a footnote.
	const plain = text.replace(/(?<=[\p{L})])\*$/u, '').replace(BRACKETED_COUNT, '$1');
	const { outside, insides } = takeBrackets(plain);
	const [bare, traits] = takeTraits(outside);
	const [, range, ranged = bare] = RANGE.exec(bare) ?? [];
	const { name, count = range } =
		range || QUOTED.test(bare) ? { name: ranged } : parseCountedName(bare);
	const phrase: Phrase = { text, name: name.replace(QUOTED, '$<name>'), ...(count && { count }) };
	if (!QUOTED.test(name) && UNCLEAR_NUMBER.test(bare)) phrase.doubt = 'unclear-number';
	else if (/^\d+$/.test(bare)) phrase.doubt = 'no-header';

	const [, first, rest] = /^(\p{Ll}+) (.+)$/u.exec(name) ?? [];
	if (rest && isHiddenWord(first)) Object.assign(phrase, { name: rest, hidden: true });
	return [traits, ...insides.map(parseBracket)].reduce<Phrase>(addDetails, phrase);
}

/** "Hounds (3)" are three. */
function parseBracket(text: string): Details {
	const count = /^[\dx×]/.test(text) && !/[dk]/.test(text) ? parseCount(text) : undefined;
	return count ? { count } : parseDetails(text);
}

/** What stands in brackets or after a dash. Whatever is no trait is a remark. */
export function parseDetails(text: string): Details {
	if (ONLY_NUMBER.test(text)) return { doubt: 'unclear-number' };
	const heads = PER_HEAD.exec(masked(text));
	const details: Details = heads ? { hp: heads[1] } : {};
	for (const clause of splitOutside(text.replace(heads?.[0] ?? '', ''), /[;|]/g)) {
		const [others, actions] = cutOutside(clause, /(?:^|, ?)(?:actions?|akce): ?(?=\S)/i);
		for (const part of splitOutside(others, /(?<!\d),|,(?!\d{3}\b)|\. (?=(?:AC|HP)\b)/g)) {
			const side = parseSide(part);
			addDetails(details, parseTraits(part) ?? (side ? { side } : { note: part }));
		}
		if (actions) details.actions = actions;
	}
	return details;
}

/** Reads "AC 15 HP 7 hidden". Undefined if the text has any other word. */
export function parseTraits(text: string): Details | undefined {
	if (NAMED_ACTIONS.test(text)) return { actions: text.replace(NAMED_ACTIONS, '') };
	const details: Details = {};
	for (let rest = text, seen = 0; rest !== ''; seen++) {
		if (/^(?:ve )?\p{L}+\.?$/u.test(rest) && isHiddenWord(rest))
			return { ...details, hidden: true };
		const trait = TRAITS.find(({ atStart }) => atStart.test(rest));
		const [found, one, other] = trait?.atStart.exec(rest) ?? [];
		if (!trait || !found || seen === TRAITS.length) return undefined;
		Object.assign(details, { [trait.key]: one ?? other });
		rest = rest.slice(found.length);
	}
	return details;
}

/** "2 boars 11hp" is "2 boars" with its hit points. */
function takeTraits(text: string): [string, Details] {
	const starts = (/\d/.test(text) ? TRAITS : [])
		.flatMap(({ anywhere }) => [...text.matchAll(anywhere)])
		.map(({ index }) => index);
	// In lower case only: "The Hidden" is a name.
	const lastWord = text.search(/(?<= )\p{Ll}+$/u);
	for (const start of [...starts.sort((a, b) => a - b).slice(-2 * TRAITS.length), lastWord].filter(
		(at) => at > 0
	)) {
		const traits = parseTraits(text.slice(start));
		if (traits)
			return [
				text
					.slice(0, start)
					.replace(/(?:(?<=\p{L}{3})\.| [/=@]) $/u, '')
					.trim(),
				traits
			];
	}
	return [text, {}];
}

/** Changes and returns the target. Remarks add up, and two different counts are a doubt. */
export function addDetails<Target extends Details>(target: Target, details: Details): Target {
	const note = [target.note, details.note].filter(Boolean).join(', ');
	const counts = new Set([target.count, details.count].filter(Boolean));
	return Object.assign(
		target,
		details,
		note && { note },
		counts.size > 1 && { doubt: 'unclear-number' }
	);
}

export interface Stats {
	from: number;
	to: number;
	hp: string;
	/** The nearest one, within some characters. */
	ac?: string;
	/** "HP 7" is one, while "7 HP" may be what a potion heals. */
	isField: boolean;
}

export function findArmour(text: string): string | undefined {
	return text.matchAll(ARMOUR).next().value?.[1];
}

/** Hit points anywhere in a text. */
export function findStats(text: string): Stats[] {
	return Array.from(text.matchAll(HIT_POINTS), ({ 0: found, index, groups = {} }) => {
		const [armour = '', one, other] = ARMOUR_AND.exec(text.substring(index - 30, index)) ?? [];
		const [from, end] = [index - armour.length, index + found.length];
		const to = end + (/^ ?\([^()]{1,20}\)/.exec(text.slice(end, end + 24))?.[0].length ?? 0);
		const before =
			text
				.slice(Math.max(0, from - NEAR), from)
				.split(OTHERS_STATS)
				.at(-1) ?? '';
		const after = text.slice(to, to + NEAR).split(OTHERS_STATS)[0] ?? '';
		const ac = one ?? other ?? [...before.matchAll(ARMOUR)].at(-1)?.[1] ?? findArmour(after);
		return { from, to, hp: groups.field ?? groups.amount ?? '', ac, isField: !!groups.field };
	});
}

/** "Clock: Flooding 0/6" or "Alarm (4-segment clock)". Its size is its `hp`, and its filled part its `count`. */
export function parseClock(text: string, isGiven: boolean): Phrase | undefined {
	const size = text.length <= 240 && (isGiven || CLOCK_WORD.test(text)) && CLOCK_SIZE.exec(text);
	if (!size || Number(size[1]) > Number(size[2])) return undefined;
	const pieces = text
		.replace(size[0], ':')
		.replace(CLOCK_WORD, ':')
		.split(/[:,.()[\]"“”„—–]|(?:^| )- /);
	const names = pieces.filter((piece) => /\p{L}{3}/u.test(piece));
	// "Secret clock: Treason" is a hidden one, called Treason.
	const name = (names.find((piece) => /\S \S/.test(piece) || !isHiding(piece)) ?? names[0])
		?.replace(/^[ -]+/, '')
		.trim();
	if (!name || name.split(' ').length > 6) return undefined;
	const end = Math.max(text.indexOf(name) + name.length, size.index + size[0].length);
	const bracket = /^[^(]*\)/.exec(text.slice(end))?.[0].length ?? 0;
	return {
		name,
		text: text.slice(0, end + bracket),
		count: size[1],
		hp: size[2],
		hidden: isHiding(text)
	};
}

/** Puts a name in quotes if the grammar would read more into it. */
export function quoteName(name: string): string {
	const lines = [name, `2× ${name}`].flatMap((start) => [
		start,
		`${start} (7 HP)`,
		`${start} — shy`
	]);
	const isPlain = lines.every((line) => {
		const [phrase, ...more] = parseLine(line);
		return more.length === 0 && phrase?.name === name && !phrase.doubt;
	});
	return isPlain ? name : `"${name}"`;
}
