import type { Counter } from '#lib/rules/fight.ts';
import type { Member, Party } from './party.ts';

export function needsRest({ sheet }: Member): boolean {
	const isMarked = (counter: Counter): boolean => counter.value !== valueAtRest(counter);
	return sheet?.hp !== undefined || (sheet?.counters ?? []).some(isMarked);
}

/** Gives everybody all their hit points, and clears their tracks. */
export function rest(party: Party): Party {
	return { ...party, members: party.members.map(rested) };
}

/** Undoes `rest` for each hero whose sheet has not changed since. */
export function unrest(party: Party, before: Party, after: Party): Party {
	const members = party.members.map((member) => {
		const at = after.members.findIndex(({ sheet }) => sheet && sheet === member.sheet);
		return at < 0 ? member : { ...member, sheet: before.members[at]?.sheet };
	});
	return { ...party, members };
}

function rested(member: Member): Member {
	if (!member.sheet) return member;
	const { maxHp, counters } = member.sheet;
	const cleared = counters?.map((counter) => ({ ...counter, value: valueAtRest(counter) }));
	return { ...member, sheet: { maxHp, counters: cleared } };
}

/** A clock or a progress track measures a vow or a project, which no sleep undoes. A pool refills. */
function valueAtRest({ shape, value, max, step = 1 }: Counter): number {
	if (shape !== 'track') return value;
	return step < 0 ? max : 0;
}
