import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';
import { type Fight, findHero, MAX_HEROES, type Mode } from '#lib/rules/fight.ts';
import { freshId, type NameProblem, parseName } from '#lib/rules/names.ts';
import type { SensorSetup } from '#lib/table/sensors.ts';
import { findCard, isSameOwner, type TagCard } from './tags.ts';

export interface PairedSensor extends SensorSetup {
	/** The browser's id for it, which may change with a reload. */
	deviceId: string;
	deviceName: string;
}

/** A hero between fights. */
export interface Member {
	id: string;
	name: string;
	sitsOut?: boolean;
	sensor?: PairedSensor;
}

/** Outlives its fights. */
export interface Party {
	id: string;
	/** Empty until the GM names it. */
	name: string;
	mode: Mode;
	members: Member[];
	tagCards: TagCard[];
	runningFight?: string;
}

/** Enemies prepared ahead, for any party. */
export interface Encounter {
	id: string;
	name: string;
	enemies: EnemyGroup[];
}

export type MemberProblem = NameProblem | 'too-many-heroes';

export function createParty(id: string): Party {
	return { id, name: '', mode: 'sequential', members: [], tagCards: [] };
}

export function findMember(party: Party, id: string): Member | undefined {
	return party.members.find((member) => member.id === id);
}

export function addMember(party: Party, typed: string): Outcome<Party, MemberProblem> {
	if (party.members.length >= MAX_HEROES) return fail('too-many-heroes');
	const name = parseName(typed, namesOf(party.members));
	if (!name.ok) return name;
	const member = { id: freshId(name.value, party.members), name: name.value };
	return succeed({ ...party, members: [...party.members, member] });
}

export function updateMember(party: Party, id: string, change: Partial<Member>): Party {
	const members = party.members.map((each) => (each.id === id ? { ...each, ...change } : each));
	return { ...party, members };
}

export function removeMember(party: Party, id: string): Party {
	return {
		...party,
		members: party.members.filter((member) => member.id !== id),
		tagCards: party.tagCards.filter((card) => !isSameOwner(card.owner, { kind: 'hero', id }))
	};
}

export function namesOf(
	named: readonly { id: string; name: string }[],
	exceptId?: string
): string[] {
	return named.filter(({ id }) => id !== exceptId).map(({ name }) => name);
}

/** Carries a change of name or mode, or its undo, over from the fight. Unchanged, it is the same object. */
export function mirrorFight(party: Party, before: Fight, after: Fight): Party {
	// Only changes: a reopened fight may have names and a mode that the party has long left behind.
	const renamed = after.heroes.filter(
		({ id, name }) => (findHero(before, id)?.name ?? name) !== name
	);
	const named = renamed.reduce((each, { id, name }) => updateMember(each, id, { name }), party);
	return after.mode === before.mode ? named : { ...named, mode: after.mode };
}

export function fightersOf(party: Party): Member[] {
	return party.members.filter((member) => !member.sitsOut);
}

/** Undoes `removeMember`, keeping what has changed in the party since `before`. */
export function restoreMember(party: Party, before: Party, id: string): Party {
	const member = findMember(before, id);
	if (!member || party.id !== before.id || findMember(party, id)) return party;
	const card = findCard(before.tagCards, { kind: 'hero', id });
	return {
		...party,
		members: party.members.toSpliced(before.members.indexOf(member), 0, member),
		tagCards: card ? [...party.tagCards, card] : party.tagCards
	};
}
