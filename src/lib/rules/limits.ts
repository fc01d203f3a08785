import type { EnemyGroup } from './enemy-groups.ts';
import { type Fight, fightersIn, MAX_ENEMIES, MAX_HEROES } from './fight.ts';

/** The most that a fight holds of each. Conditions and counters are counted for each owner. */
export const LIMITS = {
	heroes: MAX_HEROES,
	enemies: MAX_ENEMIES,
	companions: 50,
	conditions: 30,
	counters: 20
} as const;
export type Limit = keyof typeof LIMITS;

const SIZES: Record<Limit, (fight: Fight) => number> = {
	heroes: ({ heroes }) => heroes.length,
	enemies: ({ enemies }) => enemies.length,
	companions: ({ companions = [] }) => companions.length,
	conditions: (fight) =>
		Math.max(0, ...fightersIn(fight).map(({ conditions = [] }) => conditions.length)),
	counters: (fight) =>
		Math.max(...[fight, ...fightersIn(fight)].map(({ counters = [] }) => counters.length))
};

export function countEnemies(groups: readonly EnemyGroup[]): number {
	return groups.reduce((sum, group) => sum + group.count, 0);
}

/** The limit that a change of the fight passes, if any. A fight that is past one already may go on. */
export function limitPassed(before: Fight, after: Fight): Limit | undefined {
	return (Object.keys(LIMITS) as Limit[]).find((limit) => {
		const size = SIZES[limit](after);
		return size > LIMITS[limit] && size > SIZES[limit](before);
	});
}
