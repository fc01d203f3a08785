import { actionsLeft, type Fight, type Hero, heroesIn } from './fight.ts';

export type Phase = 'green' | 'enemies' | 'red' | 'end';

export interface TurnOrder {
	phase: Phase;
	/** The heroes who may act now, in any order. */
	now: Hero[];
	/** The heroes who will act later in this round. */
	later: Hero[];
}

export function turnOrder(fight: Fight): TurnOrder {
	const waiting = heroesIn(fight).filter((hero) => !hero.tapped);
	const first = waiting.filter((hero) => hero.slot === 'first');
	if (first.length > 0 && !redPhaseHasBegun(fight)) {
		return { phase: 'green', now: first, later: waiting.filter((hero) => hero.slot === 'last') };
	}
	if (!enemiesAreDone(fight)) return { phase: 'enemies', now: [], later: waiting };
	return { phase: waiting.length > 0 ? 'red' : 'end', now: waiting, later: [] };
}

export function enemiesAreDone(fight: Fight): boolean {
	const allSpent =
		fight.enemies.length > 0 &&
		fight.enemies.every((enemy) => enemy.out || actionsLeft(enemy) === 0);
	return fight.enemiesTurn === 'done' || allSpent || redPhaseHasBegun(fight);
}

export function anyoneHasActed(fight: Fight): boolean {
	return fight.enemiesTurn !== 'not-begun' || fight.heroes.some((hero) => hero.tookAction);
}

// In conflict mode a red hero also rolls to help or to defend, so that proves nothing there.
function redPhaseHasBegun(fight: Fight): boolean {
	return (
		fight.mode === 'sequential' &&
		fight.heroes.some((hero) => hero.slot === 'last' && hero.tookAction)
	);
}
