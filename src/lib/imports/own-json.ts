import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';
import type { Draft, Imported } from './draft.ts';
import { ENGLISH_ACTION_WORDS, type Entry } from './entry.ts';
import { dig, itemsOf } from './values.ts';

const UNNAMED_ENCOUNTER = 'Encounter';
const ORDINARY_ACTIONS = [ENGLISH_ACTION_WORDS.action];

export interface OwnEnemy {
	name: string;
	count: number;
	actions: readonly string[];
	hidden: boolean;
	hp?: number;
	ac?: number;
	note?: string;
}

/** What `greenside import --json` prints: every default is spelt out, and nothing is nameless. */
export interface OwnJson {
	heroes: { name: string }[];
	encounters: { name: string; enemies: OwnEnemy[] }[];
	/** Only if there are any. */
	creatures?: OwnEnemy[];
}

export function makeOwnJson({ heroes, encounters, creatures }: Imported): OwnJson {
	return {
		heroes,
		encounters: encounters.map(({ name, enemies }) => ({
			name: name || UNNAMED_ENCOUNTER,
			enemies: enemies.map(spellOut)
		})),
		...(creatures.length > 0 && { creatures: creatures.map(spellOut) })
	};
}

function spellOut(group: EnemyGroup): OwnEnemy {
	const { name, count, actions = ORDINARY_ACTIONS, hidden = false, ...known } = group;
	return { name, count, actions, hidden, ...known };
}

export function isOrdinary(actions: readonly unknown[]): boolean {
	return actions.length === 1 && actions[0] === ENGLISH_ACTION_WORDS.action;
}

export function isOwnJson(data: unknown): boolean {
	return Array.isArray(dig(data, 'heroes')) && Array.isArray(dig(data, 'encounters'));
}

export function readOwnJson(data: unknown, draft: Draft): void {
	for (const hero of itemsOf(dig(data, 'heroes'))) draft.addHeroOnce(dig(hero, 'name') ?? hero);
	for (const encounter of itemsOf(dig(data, 'encounters'))) {
		const section = draft.open(dig(encounter, 'name'));
		for (const enemy of itemsOf(dig(encounter, 'enemies'))) draft.add(section, readEnemy(enemy));
	}
	draft.addToBestiary(itemsOf(dig(data, 'creatures')).map(readEnemy));
}

function readEnemy(enemy: unknown): Entry {
	const actions = dig(enemy, 'actions');
	return {
		name: dig(enemy, 'name'),
		side: 'enemies',
		count: dig(enemy, 'count'),
		actions: isOrdinary(itemsOf(actions)) ? undefined : actions,
		hidden: dig(enemy, 'hidden'),
		hp: dig(enemy, 'hp'),
		ac: dig(enemy, 'ac'),
		note: dig(enemy, 'note')
	};
}
