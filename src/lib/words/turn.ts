import { m } from '#lib/messages/messages.js';
import { type Fight, heroesIn } from '#lib/rules/fight.ts';
import { enemiesAreDone, turnOrder } from '#lib/rules/turn-order.ts';
import { listNames } from './lists.ts';

/** Up to this many, names say more than "any hero" does. */
const FEW_HEROES = 4;

export interface TurnInWords {
	now: string;
	next: string;
}

export function describeTurn(fight: Fight): TurnInWords {
	const { phase, now, later } = turnOrder(fight);
	if (phase === 'end') return { now: m.turn_straighten(), next: describeNextRound(fight) };

	const heroes = listNames(later);
	const afterEnemies = heroes ? m.turn_then_heroes({ heroes }) : m.turn_then_straighten();
	if (phase === 'enemies') return { now: m.turn_enemies(), next: afterEnemies };

	const isEveryone = now.length > FEW_HEROES && now.length === heroesIn(fight).length;
	const names = isEveryone ? m.turn_any_hero() : listNames(now, m.list_or);
	if (enemiesAreDone(fight)) return { now: names, next: afterEnemies };
	const next = heroes ? m.turn_then_enemies_heroes({ heroes }) : m.turn_then_enemies_straighten();
	return { now: names, next };
}

function describeNextRound(fight: Fight): string {
	const round = fight.round + 1;
	const heroes = listNames(heroesIn(fight).filter((hero) => hero.colour === 'green'));
	return heroes
		? m.turn_next_round_heroes({ round, heroes })
		: m.turn_next_round_enemies({ round });
}
