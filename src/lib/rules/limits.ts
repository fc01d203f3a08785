import { type Fight, MAX_ENEMIES, MAX_HEROES } from './fight.ts';

/** The most that a fight holds of each. Conditions are counted for each fighter. */
export const LIMITS = { heroes: MAX_HEROES, enemies: MAX_ENEMIES, conditions: 30 } as const;
export type Limit = keyof typeof LIMITS;

const SIZES: Record<Limit, (fight: Fight) => number> = {
	heroes: ({ heroes }) => heroes.length,
	enemies: ({ enemies }) => enemies.length,
	conditions: ({ heroes, enemies }) =>
		Math.max(0, ...[...heroes, ...enemies].map(({ conditions = [] }) => conditions.length))
};

/** The limit that a change of the fight passes, if any. A fight that is past one already may go on. */
export function limitPassed(before: Fight, after: Fight): Limit | undefined {
	return (Object.keys(LIMITS) as Limit[]).find((limit) => {
		const size = SIZES[limit](after);
		return size > LIMITS[limit] && size > SIZES[limit](before);
	});
}
