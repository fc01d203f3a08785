import { GM_MARKER, numberCards } from '#lib/party/markers.ts';
import type { Party } from '#lib/party/party.ts';
import type { Owner, TagSide } from '#lib/party/tags.ts';
import type { Colour } from '#lib/pose.ts';

export interface Face {
	owner: Owner;
	side: TagSide;
}

/** What a face carries besides its name and colour. */
export interface Extras {
	tagMarks: boolean;
	sensorMarks: boolean;
	qrCodes: boolean;
}

/** Front and back of each hero's card, and of the GM's. */
export function deckOf({ members }: Party, hasGmCard: boolean): [Face, Face][] {
	const deck = members.map(({ id }): [Face, Face] => [
		{ owner: { kind: 'hero', id }, side: 'green' },
		{ owner: { kind: 'hero', id }, side: 'red' }
	]);
	if (hasGmCard) {
		deck.push([
			{ owner: { kind: 'next-round' }, side: 'any' },
			{ owner: { kind: 'enemies-done' }, side: 'any' }
		]);
	}
	return deck;
}

export interface MarkedFace {
	/** The GM's card has none. */
	name?: string;
	marker: number;
	colour: Colour;
}

export function cameraDeckOf(party: Party, hasGmCard: boolean): [MarkedFace, MarkedFace][] {
	const heroes = numberCards(party).members.map(({ name, marker }) => ({ name, marker }));
	return (hasGmCard ? [...heroes, { marker: GM_MARKER }] : heroes).map((card) => [
		{ ...card, colour: 'green' },
		{ ...card, colour: 'red' }
	]);
}
