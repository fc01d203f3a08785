/** What the words of a GM's note tell about a heading or a name. */
import type { Entry } from './entry.ts';
import { parseTraits, type Phrase } from './grammar.ts';
import { fold, isSideHeading, parseSide, vocabulary } from './keywords.ts';
import { textOf } from './values.ts';

/** What stands under a heading: one side, a fight, or other matters such as loot. */
export type Topic = NonNullable<Entry['side']> | 'fight' | 'other';

const parseWord = vocabulary({
	other: `treasure treasures loot spoils reward rewards item items gear equipment inventory gold xp
		experience tactics strategy goal goals objective objectives clues secrets hooks rumors rumours
		notes note recap summary description background setup terrain features hazards traps location
		locations map maps music difficulty development developments aftermath outcome outcomes scaling
		trigger morale actions reactions traits abilities spells skills todo links tags source
		date time total environment appearance personality relationships landmarks
		discoveries handout handouts
		poklad poklady korist odmena odmeny predmety vybaveni zkusenosti taktika cil cile stopy tajemstvi
		poznamky poznamka shrnuti popis teren pasti misto mista obtiznost akce kouzla`,
	fight: `encounter encounters combat fight battle ambush wave boss bosses minions reinforcements
		setkani stret souboj boj bitva prepadeni vlna posily`,
	filler: `the our my lineup list roster members present involved forces stats main active current
		seznam clenove nase`,
	/** Found in sentences, and hardly ever in names. */
	sentence: `is are was were be been will would can could should must may might has have had do does
		if when then than that this these those there they them their he she it its his her we you your
		who which what how not but so because after before until while
		je jsou byl byla byli bude budou se si kdyz pokud ze aby ale ktery ktera kteri jejich`
});

/** Follows a number that counts no creatures. Some of these also head other matters. */
const parseUnit = vocabulary({
	unit: `gp sp cp pp ep gold silver copper platinum coins gems xp exp ft feet foot miles mile squares
		lb lbs kg oz pounds second seconds minute minutes min hour hours day days week weeks month months
		year years round rounds turn turns damage hp dmg dice slashing piercing bludgeoning attack attacks
		action actions points successes failures level levels players pcs potion potions scroll scrolls
		vial vials rations arrows torches charge charges uses times
		zl zlatych zlataku stribrnych minci kolo kola kol minuta minuty minut hodina hodiny hodin den dni
		dny mil metru sah sahy sahu akce lektvar lektvary`
});

const MOST_WORDS_IN_NAME = 6;

function wordsOf(text: string): string[] {
	return text.match(/[\p{L}\p{M}\d'’]+/gu) ?? [];
}

export function topicOf(heading: string): Topic | undefined {
	const [main = ''] = heading.replace(/\(.*\)/, '').split(/:| [-–—] /);
	const words = wordsOf(main).filter((word) => parseWord(word) !== 'filler' && !/^\d/.test(word));
	const side = parseSide(words.join(''));
	if (side) return side;
	// The last word says what a heading is about: "Enemy tactics", but "Treasure room".
	if (parseWord(words.at(-1)) === 'other') return 'other';
	// A "Hunting party" are no heroes.
	const sides = words.filter(isSideHeading).map(parseSide);
	const [only, ...more] = new Set(sides.filter((each) => each !== 'heroes'));
	if (only && more.length === 0 && words.length <= 3) return only;
	const kinds = words.map(parseWord);
	return kinds.includes('fight') && !kinds.includes('other') && !isWordy(main)
		? 'fight'
		: undefined;
}

/** In a list these name a side. Among prose, NPCs are mostly innkeepers, encounters scenes, and a player no hero. */
export function isAboutStory(heading: string): boolean {
	const isStory = (word: string): boolean => /^(?:npcs?|encounters)$/.test(fold(word));
	return /^(?:player|hrac)$/.test(fold(heading)) || wordsOf(heading).some(isStory);
}

/** "Encounter 2:" is followed by a title more often than by a creature, unlike "Boss:". */
export function isSceneLabel(label: string): boolean {
	return wordsOf(label).some((word) =>
		/^(?:encounter|fight|battle|setkani|stret|boj)$/.test(fold(word))
	);
}

/** It says what follows, but not whose it is. */
export function isStatBlockTitle(heading: string): boolean {
	return /^(?:(?:combat|game|quick)?(?:statblock|stats|statistics)|gameplay|mechanics|statistiky)$/.test(
		fold(heading)
	);
}

/** False for a sentence, and for an amount of something else, such as "50 gp". */
export function isCreature({ name, count, hp, text }: Phrase): boolean {
	if (text.includes(`"${name}"`) || text.includes(`„${name}“`)) return true;
	if (/^[-<>|*=#]+$/.test(name)) return false;
	const words = wordsOf(name);
	if (name !== '' && (parseTraits(text) || (count !== undefined && name.length < 2))) return false;
	// "7 of Stars" is a card.
	if (count !== undefined && (words[0] === 'of' || [words[0], words.at(-1)].some(parseUnit)))
		return false;
	// "Will" and "Thing That Waits" are names.
	const isSentenceWord = (word: string, at: number): boolean =>
		parseWord(word) === 'sentence' && (/^\p{Ll}/u.test(word) || (at === 0 && !isTitleCase(name)));
	const isEnded = /(?:\p{L}{3}\.|[!?])$/u.test(name) && words.length > 2 && !isTitleCase(name);
	const isShort = words.length <= MOST_WORDS_IN_NAME || (hp !== undefined && isTitleCase(name));
	return isShort && !isEnded && !words.some(isSentenceWord);
}

/** Stricter than `isCreature`, for where no heading vouches for a line: "3 guards" or "Bog Lurker". */
export function isPlainlyCreature(phrase: Phrase): boolean {
	const { name, count, hp, ac } = phrase;
	if (isTitleCase(name)) return true;
	const isShort = wordsOf(name).length <= MOST_WORDS_IN_NAME / 2 && !/\d/.test(name);
	return isShort && [count, hp, ac].some(Boolean);
}

export function isWordy(text: string): boolean {
	return wordsOf(text).length > MOST_WORDS_IN_NAME;
}

export function isTitleCase(name: string): boolean {
	return wordsOf(name).every((word) => !/^\p{Ll}/u.test(word) || /^(?:of|the)$/.test(word));
}

/** A count in digits or a trait: what tells a creature from any other line. */
export function hasStats({ text, count, hp, ac, hidden, side, note }: Phrase): boolean {
	const isCounted = /^\d/.test(textOf(count)) && text.includes(textOf(count));
	return isCounted || [hp, ac, hidden, side].some(Boolean) || /\bCR\b/.test(note ?? '');
}
