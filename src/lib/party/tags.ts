import type { Token } from '#lib/cards/tokens.ts';
import type { Colour } from '#lib/pose.ts';
import { isSameName } from '#lib/rules/names.ts';

export type Owner = { kind: 'hero'; id: string } | Token;

/** `any` is a tag that shows no colour: a card's only tag, an enemy's or the GM's. */
export type TagSide = Colour | 'any';
export const TAG_SIDES: readonly TagSide[] = ['green', 'red', 'any'];

/** A card that can be scanned: by the serial numbers of its NFC tags, or by its id in a URL. */
export interface TagCard {
	id: string;
	owner: Owner;
	serials: Partial<Record<TagSide, string>>;
}

export interface TagMatch {
	card: TagCard;
	side: TagSide;
}

export function isSameOwner(one: Owner, other: Owner): boolean {
	if (one.kind === 'hero') return other.kind === 'hero' && one.id === other.id;
	if (one.kind === 'enemy') return other.kind === 'enemy' && isSameName(one.name, other.name);
	return one.kind === other.kind;
}

export function findCard(cards: readonly TagCard[], owner: Owner): TagCard | undefined {
	return cards.find((card) => isSameOwner(card.owner, owner));
}

export function findSerial(cards: readonly TagCard[], serial: string): TagMatch | undefined {
	for (const card of cards) {
		const side = TAG_SIDES.find((side) => card.serials[side] === serial);
		if (side) return { card, side };
	}
	return undefined;
}

export function hasTags(card: TagCard | undefined): boolean {
	return TAG_SIDES.some((side) => card?.serials[side] !== undefined);
}

/** Adds a card with no tags for each owner who has none, so that its id can be printed. */
export function withCardsFor(
	cards: readonly TagCard[],
	owners: readonly Owner[],
	newId: () => string
): TagCard[] {
	const all = [...cards];
	for (const owner of owners) {
		if (!findCard(all, owner)) all.push({ id: newId(), owner, serials: {} });
	}
	return all;
}

/**
 * Gives `owner` exactly these tags, taking them from whoever had them. A card keeps its id for good,
 * as that may be printed on it; `newId` is used only for an owner who has no card yet.
 */
export function withTags(
	cards: readonly TagCard[],
	owner: Owner,
	serials: TagCard['serials'],
	newId: string
): TagCard[] {
	const taken = new Set(Object.values(serials));
	const others = cards
		.filter((card) => !isSameOwner(card.owner, owner))
		.map((card) => ({
			...card,
			serials: Object.fromEntries(
				Object.entries(card.serials).filter(([, each]) => !taken.has(each))
			)
		}));
	return [...others, { id: findCard(cards, owner)?.id ?? newId, owner, serials }];
}
