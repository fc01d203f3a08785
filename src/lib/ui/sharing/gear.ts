/** A guest's own pairings. They are kept as a party that holds nothing else worth keeping. */
import { createParty, findMember, type Party } from '#lib/party/party.ts';
import type { Seat } from '#lib/sharing/messages.ts';

/** The host's party as this guest plays it: only the heroes that they may act for, with their gear. */
export function withGear(hosts: Party, seat: Seat | undefined, gear: Party | undefined): Party {
	const own = gear?.id === hosts.id ? gear : createParty(hosts.id);
	const isMine = (hero: string | undefined): boolean =>
		seat?.coGm === 'approved' || (hero !== undefined && hero === seat?.hero);
	const notMine = hosts.tagCards.filter(({ id }) => !own.tagCards.some((card) => card.id === id));
	return {
		...hosts,
		members: hosts.members
			.filter(({ id }) => isMine(id))
			.map((member) => ({ ...member, sensor: findMember(own, member.id)?.sensor })),
		tagCards: [...own.tagCards, ...notMine].filter(({ owner }) =>
			isMine(owner.kind === 'hero' ? owner.id : undefined)
		)
	};
}

/** What is left of the guest's `party` without what came from the host. */
export function gearOf(party: Party, hosts: Party): Party {
	const fromHost = new Set(hosts.tagCards.map((card) => JSON.stringify(card)));
	return {
		...party,
		members: party.members.filter((member) => member.sensor),
		tagCards: party.tagCards.filter((card) => !fromHost.has(JSON.stringify(card)))
	};
}
