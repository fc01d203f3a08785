import type { Draft, Imported } from './draft.ts';
import { ENGLISH_ACTION_WORDS } from './entry.ts';
import { dig, itemsOf } from './values.ts';

const UNNAMED_ENCOUNTER = 'Encounter';
const ORDINARY_ACTIONS = [ENGLISH_ACTION_WORDS.action];

/** What `greenside import --json` prints: every default is spelt out, and nothing is nameless. */
export interface OwnJson {
	heroes: { name: string }[];
	encounters: {
		name: string;
		enemies: {
			name: string;
			count: number;
			actions: readonly string[];
			hidden: boolean;
			hp?: number;
			ac?: number;
			note?: string;
		}[];
	}[];
}

export function makeOwnJson({ heroes, encounters }: Imported): OwnJson {
	return {
		heroes,
		encounters: encounters.map(({ name, enemies }) => ({
			name: name || UNNAMED_ENCOUNTER,
			enemies: enemies.map(
				({ name, count, actions = ORDINARY_ACTIONS, hidden = false, ...known }) => ({
					name,
					count,
					actions,
					hidden,
					...known
				})
			)
		}))
	};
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
		for (const enemy of itemsOf(dig(encounter, 'enemies'))) {
			const actions = dig(enemy, 'actions');
			draft.add(section, {
				name: dig(enemy, 'name'),
				side: 'enemies',
				count: dig(enemy, 'count'),
				actions: isOrdinary(itemsOf(actions)) ? undefined : actions,
				hidden: dig(enemy, 'hidden'),
				hp: dig(enemy, 'hp'),
				ac: dig(enemy, 'ac'),
				note: dig(enemy, 'note')
			});
		}
	}
}
