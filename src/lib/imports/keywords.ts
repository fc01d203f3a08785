import type { Entry } from './entry.ts';
import { excerpt } from './values.ts';

/** A word without its case, accents, brackets and punctuation: "Počet (ks):" is "pocet". */
export function fold(value: unknown): string {
	// Most words of a long note are plain, and tidying each would take most of the time.
	if (typeof value === 'string' && /^[a-z]*$/i.test(value)) return value.toLowerCase();
	return excerpt(value)
		.normalize('NFKD')
		.toLowerCase()
		.replace(/\(.*\)|\[.*\]|[\p{M}\p{P}\s]/gu, '');
}

/** Makes a look-up from meanings to the folded words, separated by spaces, that have them. */
export function vocabulary<Meaning extends string>(
	words: Record<Meaning, string>
): (value: unknown) => Meaning | undefined {
	const meanings = new Map<string, Meaning>();
	for (const meaning in words) {
		for (const word of words[meaning].split(/\s+/)) meanings.set(word, meaning);
	}
	return (value) => meanings.get(fold(value));
}

const GROUPS = {
	heroes: `heroes pcs players playercharacters characters party theparty myparty ourparty
		investigators hrdinove hraci postavy druzina`,
	enemies: `enemies foes badguys combatants adversaries hostiles villains opposition monsters creatures npcs opponents
		nepratele nestvury protivnici prisery monstra souperi`,
	allies: 'allies friends friendlies companions goodguys ourside spojenci pratele'
};
const parseGroup = vocabulary(GROUPS);

export const parseSide = vocabulary<NonNullable<Entry['side']>>({
	heroes: `${GROUPS.heroes} hero pc player playercharacter character
		hrdina hrdinka hrac hracka postava`,
	enemies: `${GROUPS.enemies} enemy foe monster creature npc hostile opponent
		nepritel nepritelkyne nestvura protivnik prisera monstrum souper cp`,
	allies: `${GROUPS.allies} ally allied friend friendly spojenec pritel`
});

/** "Enemies" heads a list even without a colon, whereas "Monster" may be a name. */
export function isSideHeading(text?: string): boolean {
	return parseGroup(text) !== undefined;
}

const HIDDEN = 'hidden skryty skryta skryte skryti skryt veskrytu';
const parseAnswer = vocabulary({
	yes: `yes y true 1 x ✓ ✔ ano a pravda ${HIDDEN}`,
	no: 'no n false 0 visible ne nepravda viditelny viditelna viditelne'
});
const parseHiddenWord = vocabulary({ hidden: HIDDEN });

export function isHiddenWord(value: unknown): boolean {
	return parseHiddenWord(value) !== undefined;
}

const HIDING_WORDS = [
	'hid(?:den|ing|es?)?(?! armou?r)|invisib(?:l[ey]|ility)|conceal(?:ed|s)|lurk(?:s|ing)?|secret(?:ly)?',
	'stealth(?:ed|ing)|sneaking|camouflaged|disguised|cloaked(?! figure| man| stranger)|submerged|un(?:seen|noticed|detected|revealed|aware)',
	'out of sight|no idea|unknown to|(?<=[(])stealth [0-9]+|(?:in|to) ambush|in wait|(?:[gd]m|keeper|referee|warden|eyes) only',
	String.raw`(?:off|(?:not|don['’]t) (?:put |place )?(?:it |them )?on) the (?:map|board|(?:player\S{0,2} )?screen)`,
	// As in "they haven't spotted it" and "do not reveal".
	String.raw`(?:(?:can)?not|\p{L}{2,7}n['’]t|nobody|no one) (?:yet |to |be |has ){0,2}(?:visible|aware|seen?|noticed?|spot(?:ted)?|know[ns]? (?:about|of|it|they|s?he)|reveal(?:ed)?|shown?|mention)`,
	String.raw`(?:[su]kr(?:yt|[ýy]v|yj)|schov|neviditel|(?:za)?maskovan|č[ií]h[aá]|tajn|utajen|ne(?:ukaz|prozra|odhal))\p{L}*`,
	'v [úu]krytu|v z[áa]loze|nev(?:[ieě]d)?[ií]|(?:nen[ií]|nejsou) vid[eě]t'
];
const HIDING = new RegExp(
	String.raw`(?<!\p{L}|not |thick |tough |natural )(?:${HIDING_WORDS.join('|')})(?!\p{L})`,
	'iu'
);

/** Any hiding word hides: to show an enemy takes one touch, while a leak cannot be undone. */
export function isHiding(text: string): boolean {
	return HIDING.test(text);
}

export function parseYesNo(value: unknown): boolean | undefined {
	const answer = parseAnswer(value);
	return answer && answer === 'yes';
}
