import type { Draft } from './draft.ts';
import type { Entry } from './entry.ts';
import { parseSide } from './keywords.ts';
import { dig, parseWhole, textOf } from './values.ts';

const FRIENDLY = 1;
/** These actors hold only the ids of others. */
const GATHERINGS = ['encounter', 'group', 'party'];

/** Items and journal entries also have a type, but neither a token nor an actor's type. */
export function isFoundryActor(data: unknown): boolean {
	const isActorType = sideOfType(data) !== undefined || isGathering(data);
	return tokenOf(data) !== undefined || (systemOf(data) !== undefined && isActorType);
}

function isGathering(actor: unknown): boolean {
	return GATHERINGS.includes(textOf(dig(actor, 'type')));
}

/** A pack is a log: a later line with the same id replaces or deletes an earlier one. */
export function readFoundryActors(lines: unknown[], draft: Draft): void {
	const latest = new Map(lines.map((actor) => [dig(actor, '_id') ?? actor, actor]));
	const entries: Entry[] = [];
	for (const actor of latest.values()) {
		const text = textOf(dig(actor, 'name'));
		if (dig(actor, '$$deleted')) continue;
		if (isGathering(actor)) draft.leaveOut({ text }, 'only-members');
		else if (!isFoundryActor(actor) || dig(actor, 'type') === 'loot')
			draft.leaveOut({ text }, 'no-creature');
		else entries.push(readActor(actor, draft));
	}
	draft.addTogether(entries);
}

function readActor(actor: unknown, draft: Draft): Entry {
	const name = dig(actor, 'name');
	const side = sideOf(actor, draft);
	if (side !== 'enemies') return { name, side };
	const hp = dig(systemOf(actor), 'attributes', 'hp') ?? dig(systemOf(actor), 'hp');
	const ac = dig(systemOf(actor), 'attributes', 'ac');
	return {
		name,
		side,
		ac: dig(ac, 'value') ?? dig(ac, 'flat'),
		hp: dig(hp, 'max') ?? dig(hp, 'value'),
		legendary: dig(systemOf(actor), 'resources', 'legact', 'max')
	};
}

/** The type comes first, since tokens are hostile until somebody changes them. */
function sideOf(actor: unknown, { chosenSide }: Draft): Entry['side'] {
	const side = sideOfType(actor);
	if (side === 'heroes') return side;
	const isFriendly = parseWhole(dig(tokenOf(actor), 'disposition')) === FRIENDLY;
	return isFriendly ? (chosenSide ?? 'allies') : (side ?? chosenSide ?? 'enemies');
}

function sideOfType(actor: unknown): Entry['side'] {
	return parseSide(dig(actor, 'type'));
}

/** Older versions of Foundry use the second name of each. */
function systemOf(actor: unknown): unknown {
	return dig(actor, 'system') ?? dig(actor, 'data');
}

function tokenOf(actor: unknown): object | undefined {
	const token = dig(actor, 'prototypeToken') ?? dig(actor, 'token');
	return token && typeof token === 'object' ? token : undefined;
}
