/** Reads a line by the grammar of the fields, with room for a label and for remarks. */
import { cutOutside } from '../brackets.ts';
import { addDetails, parseLine, type Phrase } from '../grammar.ts';
import { textOf } from '../values.ts';
import type { NoteLine, Styled } from './lines.ts';
import { isBeing, isCreature, isName, topicOf } from './words.ts';

/** The style that a line opens with, "Enemies" of "Enemies: 3 wolves", and its names, of which prose has none. */
export type Listed = { lead?: Styled; label?: string; phrases: Phrase[] };

/** Where a remark starts with no dash: "Orc x2| asleep", "2 orcs| wait", "1 orc| in bed". */
const REMARK =
	/(?<!—.{0,99})(?:(?<=. x\d+|^\d\S*(?: [^\s—,(]+){1,4}(?<=[^suoi'’]s)(?= [a-z])|(?<!^\(\S+)\)(?= \p{Ll}))|(?<=^\d.{1,40})(?= (?:in|on|near|behind|under|named) )) (?!(?:and|a|of|plus|or|x\d*|each)\b|[(+&×–—|-])/u;
/** A sentence goes on after a name in bold. */
const GOES_ON = /^ +(?!(?:and|a|of|plus|or|x\d*)\b)(?:\p{Lu}\S* )?\p{Ll}/u;
/** The bullet "Bren, dwarf cleric" is one name. */
const EPITHET = /(?<=^\p{Lu}[^,(\d—]{1,40}), (?!an? |and )(?=\p{Ll}\D*$)/u;
/** So is "Odo, carter: HP 12", unlike "Ogre, wolf: HP 11". */
const TRADE = /^(\p{Lu}[^,(\d—]{1,40}), (\p{Ll}[^,;(]{1,40})[.:] (?=AC|HP|CR)/u;
/** Emoji, a room's number and "Name:" before a name, and a stop after it. */
const TRIM =
	/^[\p{So}\ufe0f*=→]+ | :(?=: )| =+$|\.{4,}|^\p{L}?\d+[.)] |^\(\d+\) - |(?: —)? ?creature \d+$|(?<=[\p{L})]) level \d+ \p{L}\D*$|:? ?https?:\S+|^(?:\w+ )?(?:name|jméno): | (?:more|additional|h\w+self)\b|(?<=\p{L}{3}|\))[.:_?]$/giu;
/** Read as prose: a very long line, one with an inline encounter, and one with a creature in a later sentence. */
const NO_LIST = /^.{5000}|`|\) [^.(]{1,160}\. [^.(]{1,80}\([^()]{0,40}(?:hp|hit points)/i;
const COLON = /(?<!^[\ddk+-]{1,9} ?):(?: |$|(?=\p{L}))/u;
export const isCounted = (phrase: Phrase): boolean => !!phrase.count || isCreature(phrase);

export function listIn({ text: raw, styles, kind, tag }: NoteLine): Listed {
	const lead = styles.findLast(({ from }) => from === 0);
	if (kind === 'row' || tag === 'front' || NO_LIST.test(raw)) return { lead, phrases: [] };
	// The type shows where a name ends in "**Ogre** behind the cart", and a label in "**Foes.** Ogre".
	const { to = 0 } = styles.find(({ style }) => style !== 'italic') ?? {};
	const [start, after] = [raw.slice(0, to).replace(/\.$/, ':'), raw.slice(to)];
	const text = start + (/^[^:(]+$/.test(start) && GOES_ON.test(after) ? ' —' : '') + after;
	const [label, rest] = cutOutside(text, COLON);
	// "Knight (ally): 52 HP" is a creature, while "Hirelings (allies): 2 porters" has a label.
	const isOwner = (it: Phrase): boolean =>
		isCreature(it) && !(it.side && /^\d+ \p{L}{4}/u.test(rest ?? ''));
	if (rest !== undefined && !/, \S+$/.test(label) && !phrasesOf(label).some(isOwner)) {
		const phrases = phrasesOf(rest);
		if (rest === '' || phrases.some(isCounted) || topicOf(label)) return { lead, label, phrases };
	}
	const own = isBeing(TRADE.exec(text)?.[1] ?? '') ? text : text.replace(TRADE, '$1 — $2, ');
	return { lead, phrases: phrasesOf(kind === 'item' ? own.replace(EPITHET, ' — ') : own) };
}

/** "Armour 1" of "Eel 8 HP, Armour 1". */
const isField = ({ name, hp }: Phrase, before?: Phrase): boolean =>
	!hp && !!before?.hp && !before.text.endsWith(')') && / \+?\d+$/.test(name) && !isBeing(name);

/** Where the names end in something else, that is a remark on the last creature: "2 eels, which are starving". */
function phrasesOf(text: string): Phrase[] {
	const typed = textOf(text.replace(TRIM, '').replaceAll('\t', ';'));
	const phrases = parseLine(typed.replace(REMARK, ' — '));
	// What is in quotes stands, and a stray number is for the GM to explain.
	const isOdd = (it: Phrase): boolean => !isName(it.name) && !/(?:^| )["„“]|^\d+$/.test(it.text);
	const end = phrases.findIndex((it, at) => isOdd(it) || isField(it, phrases[at - 1]));
	if (end < 0) return phrases;
	const remarks = phrases.splice(phrases.slice(0, end).findLastIndex(isCreature) + 1);
	const [last, first = ''] = [phrases.at(-1), remarks[0]?.text.split(/ — |, /)[0]];
	const note = typed.slice(typed.indexOf(first, typed.indexOf(last?.name ?? '')));
	return last ? phrases.with(-1, addDetails(last, { note })) : [];
}
