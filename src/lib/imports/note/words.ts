/** The words by which the scanner tells a creature from the rest of a note. */
import { kindOf } from '#lib/rules/plurals.ts';
import type { Phrase } from '../grammar.ts';
import { fold, isSideHeading, parseSide, vocabulary } from '../keywords.ts';

export const parseWord = vocabulary({
	other: `treasure treasures loot spoils reward rewards item items gear equipment inventory supplies gold hoard shop iniciativa
		tactics strategy goal goals location setup trigger terrain features trap traps hazard hazards difficulty scaling initiative
		actions reactions traits abilities spells attacks poklad poklady korist odmena predmety vybaveni taktika akce kouzla`,
	fight: 'encounter encounters combat fight battle ambush setkani stret souboj boj bitva prepadeni',
	wave: 'wave minions reinforcements vlna posily',
	clocks: 'clock clocks countdown hodiny odpocet',
	stats: `stats statistics statblock block blocks outline resources scores attributes defense defenses statistiky`,
	term: `small medium large huge gargantuan lbs gp sp cp xp ft feet minutes hour hours day days round rounds turn
		action damage attack points level players phase phases bloodied hp ac hd cr challenge size scale speed type str dex con cha class hit
		health note notes target current starting total base humanoid status init ini info information lore hostile friendly regeneration none zl zivoty zivotu bv lose loses gain gains heal
		heals regain regains morale starts takes deals rating rooms party available optional variant evil good neutral source disposition kolo hodina zivotaschopnost`,
	sentence: `is are was were be been will would can could should must may has have had do does if when then
		than that this these those there they them he she it we you your who which what where how not no but so
		because after before until while each any all only je jsou byl byla byli bude se si kdyz ze aby ale ktery kteri`,
	article: 'the their his her its another some several a an jejich jeho jeji',
	link: 'of with without in on at by to for from into under over near behind as or and s v ve na u z do pod za'
});

/** Common nouns. A being makes a count sure, and a thing is a creature only where something says so. */
const BEINGS = `acolyte angel ant ape archer assassin bandit bat beetle berserker blight boar boss brigand brute captain
	centaur centipede chief chieftain commander commoner construct crab crocodile demon devil dog drake drone drow druid dryad
	dwarf eagle eel elemental elf fanatic frog gargoyle ghast ghost ghoul giant gnoll gnome golem grunt guardian hag harpy horror
	hydra hyena imp king knight kobold leader leech lich lieutenant lion lizard mage marauder mastiff mephit mercenary mimic
	minion minotaur mummy mutant officer ogre ooze orc outlaw phantom pirate priest priestess queen raider raptor rat raven robber robot
	ruffian scorpion scout sentinel sentry sergeant serpent shade shadow shaman shark skeleton slaver slime smuggler snake sniper
	soldier sorcerer specter spectre spider spirit sprite spy stalker stirge swarm thief thrall thug tiger toad tough troll
	trooper undead vampire veteran warden warg warlock warrior wasp wight wisp witch wizard worg wraith wyvern yeti zealot zombie`;
const THINGS = `altar arrow axe bag barrel barrier bite bolt book bottle bow box brazier bridge cage chain chest claw coin crate crystal
	candle dagger door egg gate gem gp hull key ladder lantern lock pillar platform portal potion ration ring rope sail scroll shield statue
	sling spear sword table torch vial wall wand web window dvere lektvar lektvary socha`;
const parseKind = vocabulary({ being: kindOf(BEINGS), thing: kindOf(THINGS) });
const nounOf = (word: string): string | undefined => parseKind(kindOf(word));
/** The beings that also end compounds, as in "owlbear", and then the stems of Czech ones. */
const BEING =
	/(?:bear|beast|boss|dragon|fiend|folk|goblin|guard|hound|[^l]ist|kin|[^i]ling|lord|[^o]m[ae]n|mancer|master|spawn|wol(?:f|ve)|w[oy]rm)s?$|^(?:bandit|carod|dra[kc]|duch|goblin|kostliv|krys|kultist|lapk|loupezn|lucistn|medved|netopyr|or[kc]|pavou|rytir|saman|skret|straz|valecn|vl[kc]|voja|zlobr|zold).{0,4}$/;

/** Most NPCs of a note are innkeepers, a player is no hero, and "4 players" is the size of a party. */
const NO_TOPIC =
	/^(?:(?!.*(?:hostile|enem|monster)).*npcs?\b.*|player|\d.* players|hráč|.* may) ?$/i;

/** As in "Hirelings (allies)", "Friendly NPCs", "On our side" and "Enemies in the stable". */
const GIVEN_SIDE =
	/(?<=\()\p{L}+[sié](?=\)$)|^(?:friendly|allied)(?= (?:npc|creature|monster)s)|our side$|^enemies(?= (?!of |may$)\S+ \S)/iu;

export const WORD = /\d+ [x×](?= )|[\p{L}\d×](?:[\p{L}\p{M}\d×+]|['’-]+(?=[\p{L}\d]))*/gu;
export const wordsOf = (text: string): string[] => text.match(WORD) ?? [];
export const isAside = (topic = ''): boolean => /^(?:other|clocks|stats)$/.test(topic);
export const isTitleCase = (name: string): boolean =>
	!/^\p{Ll}| (?!(?:of|the|in|with|de|von|z|ze) )\p{Ll}/u.test(name);
export const isBeing = (name: string): boolean =>
	nounOf(headOf(name)) === 'being' || BEING.test(fold(headOf(name)));
export const isProper = (name: string): boolean => isTitleCase(name) || isBeing(name);
export const isLoot = (text: string): boolean =>
	wordsOf(text.slice(0, 80)).some((it) => parseWord(it) === 'other' || nounOf(it) === 'thing');

/** What stands under a heading: a side, a fight, or other matters such as loot. */
export function topicOf(heading: string): string | undefined {
	const [main = ''] = heading.replace(/\([^()]*\)/g, '').split(/:| [-–—] | order| roster|^roll /i);
	const given = parseSide(GIVEN_SIDE.exec(heading)?.[0]);
	if (given) return given;
	const words = wordsOf(main).filter((it) => !/^(?:\d.*|the|our|lineup|list|present)$/i.test(it));
	if (words[6] || NO_TOPIC.test(main)) return undefined;
	// The last word says what a heading is about: "Enemy tactics", but "Treasure room".
	const kinds = words.map(parseWord);
	if (isAside(kinds.at(-1))) return kinds.at(-1);
	// A "Hunting party" are no heroes.
	const side = words[3] ? undefined : parseSide([words.at(-1), words[0]].find(isSideHeading));
	const fight = kinds.find((kind) => kind === 'fight' || kind === 'wave');
	return parseSide(words.join('')) ?? (side === 'heroes' ? undefined : side) ?? fight;
}

/** "Potions" of "potions of healing", and "dragons" of "gold dragons". */
export function headOf(name: string): string {
	const words = wordsOf(name).filter((word) => !/^\d/.test(word));
	const end = words.findIndex((word) => parseWord(word) === 'link');
	return words[(end < 0 ? words.length : end) - 1]?.replace(/^.*-(?=\p{L}{3})/u, '') ?? '';
}

/** False for a sentence and for a term of the rules. "Will" and "Thing That Waits" are names. */
export function isName(name: string): boolean {
	const [kinds, head] = [wordsOf(name).map(parseWord), headOf(name)];
	const kind = parseWord(head);
	if (/^(?:D\d+|AC\d+|x\d+|BO|The|)$/.test(head) || kind === 'term' || isAside(kind)) return false;
	if (isTitleCase(name))
		return kinds.length < 9 && !/[!?=_{]|:\d|\w{4}\. | \d+ |^Armou?r$/.test(name);
	// A plural ends a name, so "guards run off" is none, while "troll under a bridge" is one.
	const goesOn = /[.!?:](?: |$)|=| \d+ | \+\d|[^suoi'’]s (?!of |the )\p{Ll}/u.test(name);
	const mostWords = kinds.slice(1, 3).includes('link') ? 6 : 3;
	return kinds.length <= mostWords && !kinds.includes('sentence') && !goesOn;
}

/** Whether it is one by its own words, wherever it stands: "3 guards" are, unlike "3 doors". */
export function isCreature({ name, text, count, hp, ac, side, note }: Phrase): boolean {
	const isCounted = !!count && !/^(?:an?|one) /i.test(text);
	if (!isName(name) || hp === '0' || /^room \d|hardness|healing|restores/i.test(name + text))
		return false;
	// In "Move 30, HP 20" both are fields, while "Bandit 1, HP 7" has a name.
	if (/^\S+ ?(?:— )?[\d+]+, /.test(text) && !isBeing(name)) return false;
	// "The statue" can be broken, while "3 statues" and the "Living Wall" fight.
	if (hp ?? ac) return isCounted || !isLoot(headOf(name)) || /^\S+ \p{Lu}|^Animated/u.test(name);
	const isTagged = (side && !note && text.endsWith(')')) || /\((?:CR[: \d]|hidden)/.test(text);
	return isTagged ? isProper(name) && !topicOf(name) : isCounted && isBeing(name);
}
