import type { Draft } from './draft.ts';
import type { Entry } from './entry.ts';
import { parseSide } from './keywords.ts';
import { dig, parseWhole } from './values.ts';

const FRIENDLY = 1;

/** Items and journal entries also have a type, but neither a token nor an actor's type. */
export function isFoundryActor(data: unknown): boolean {
	return tokenOf(data) !== undefined || (systemOf(data) !== undefined && !!sideOfType(data));
}

/** The enemies among them make one encounter, named after the actor if there is just one. */
export function readFoundryActors(actors: unknown[], draft: Draft): void {
	const entries = actors.map((actor) => readActor(actor, draft));
	const [only, ...more] = entries;
	const section = draft.open(only?.side === 'enemies' && more.length === 0 ? only.name : '');
	for (const entry of entries) draft.add(section, entry);
}

function readActor(actor: unknown, draft: Draft): Entry {
	const name = dig(actor, 'name');
	const side = sideOf(actor, draft);
	if (side !== 'enemies') return { name, side };
	const hp = dig(systemOf(actor), 'attributes', 'hp');
	return {
		name,
		side,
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
