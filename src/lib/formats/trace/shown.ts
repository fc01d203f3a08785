import type { Colour } from '#lib/pose.ts';
import { actionsLeft, type Fight } from '#lib/rules/fight.ts';
import { type Phase, turnOrder } from '#lib/rules/turn-order.ts';

/** What the screen shows, by name: a line of `greenside replay --json`, less its time. */
export interface Shown {
	round: number;
	phase: Phase;
	now: string[];
	heroes: Record<string, { colour: Colour; tapped: boolean; out?: true }>;
	/** Actions left to each enemy that is still in the fight. */
	enemies: Record<string, number>;
}

export function shown(fight: Fight): Shown {
	const { phase, now } = turnOrder(fight);
	return {
		round: fight.round,
		phase,
		now: now.map((hero) => hero.name),
		heroes: Object.fromEntries(
			fight.heroes.map(({ name, colour, tapped, out }) => [
				name,
				{ colour, tapped, ...(out && { out }) }
			])
		),
		enemies: Object.fromEntries(
			fight.enemies.filter(({ out }) => !out).map((enemy) => [enemy.name, actionsLeft(enemy)])
		)
	};
}
