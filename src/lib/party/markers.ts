/** Whose printed camera card is whose. The numbers are the party's, so the cards need no pairing. */
import { CARD_NUMBERS } from '#lib/sight/numbers.ts';

/** The same in every party. The heroes have the numbers below it. */
export const GM_MARKER = CARD_NUMBERS - 1;

/**
 * Numbers those who have none, in their order. A number that was given up comes round again only
 * after all the others, as its card may still be in the box.
 */
export function numberCards<Member extends { marker?: number }>(party: {
	members: Member[];
	nextMarker?: number;
}): { members: (Member & { marker: number })[]; nextMarker: number } {
	const taken = new Set(party.members.map(({ marker }) => marker));
	let nextMarker = party.nextMarker ?? 0;
	const take = (): number => {
		const marker = nextMarker;
		nextMarker = (nextMarker + 1) % GM_MARKER;
		return taken.has(marker) ? take() : marker;
	};
	const members = party.members.map((member) => ({ ...member, marker: member.marker ?? take() }));
	return { members, nextMarker };
}
