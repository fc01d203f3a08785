import { actionsLeft, type Fight, type Hero } from './fight.ts';
import { enemiesAreDone } from './turn-order.ts';

/** All that the players may know: no hidden enemy, not even by count, and nobody's hit points. */
export interface PlayerView {
	/** Lists no enemies, yet gives the same turn order as the whole fight. */
	fight: Fight;
	enemies: { name: string; actionsLeft: number }[];
}

export function playerView(fight: Fight): PlayerView {
	return {
		fight: {
			mode: fight.mode,
			round: fight.round,
			heroes: fight.heroes.map(publicPartOf),
			enemies: [],
			enemiesTurn: enemiesAreDone(fight) ? 'done' : 'not-begun',
			isAttackOpen: fight.isAttackOpen
		},
		enemies: fight.enemies
			.filter((enemy) => !enemy.hidden && !enemy.out)
			.map((enemy) => ({ name: enemy.name, actionsLeft: actionsLeft(enemy) }))
	};
}

/** Field by field, so that a new one stays secret until it is named here. */
function publicPartOf({ id, name, out, conditions, colour, slot, tapped, tookAction }: Hero): Hero {
	return { id, name, out, conditions, colour, slot, tapped, tookAction };
}
