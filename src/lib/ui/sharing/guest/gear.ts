/** A guest's own pairings. They are kept as parties that hold nothing else worth keeping. */
import { createParty, findMember, type Party } from '#lib/party/party.ts';
import { MAX_HEROES } from '#lib/rules/fight.ts';
import { mayActFor } from '#lib/sharing/judge.ts';
import type { Seat } from '#lib/sharing/messages.ts';

/** The host's party as this guest plays it: only the heroes that they may act for, with their gear. */
export function withGear(hosts: Party, seat: Seat | undefined, gear: Party[] = []): Party {
	const own = gearFor(hosts, gear);
	const isMine = (hero: string | undefined): boolean => seat !== undefined && mayActFor(seat, hero);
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

/** Takes in the guest's `party`, less what came from the host. Gear that it does not show stays. */
export function keepGear(gear: Party[], party: Party, hosts: Party, seat: Seat): Party[] {
	const before = gearFor(hosts, gear);
	const shown = withGear(hosts, seat, gear);
	const fromHost = new Set(hosts.tagCards.map((card) => JSON.stringify(card)));
	const after = {
		...party,
		members: [
			...before.members.filter(({ id }) => !findMember(shown, id)),
			...party.members.filter((member) => member.sensor)
		].slice(-MAX_HEROES),
		tagCards: [
			...before.tagCards.filter((card) => !shown.tagCards.includes(card)),
			...party.tagCards.filter((card) => !fromHost.has(JSON.stringify(card)))
		]
	};
	return [...gear.filter((other) => other !== before), after];
}

function gearFor({ id }: Party, gear: Party[]): Party {
	return gear.find((party) => party.id === id) ?? createParty(id);
}
