import { findCounter } from '#lib/rules/counters.ts';
import { musterEnemies } from '#lib/rules/enemy-groups.ts';
import type { FightEvent } from '#lib/rules/events.ts';
import type { Fight } from '#lib/rules/fight.ts';
import type { Encounter } from './party.ts';

/** Brings enemies and their clocks into a running fight. A clock that is ticking already goes on. */
export function waveEvents(
	fight: Fight,
	{ enemies, counters = [] }: Pick<Encounter, 'enemies' | 'counters'>
): FightEvent[] {
	return [
		...musterEnemies(enemies, fight.enemies).map(
			({ id, ...enemy }) => ({ do: 'join', enemy: id, ...enemy }) as const
		),
		...counters
			.filter(({ name }) => !findCounter(fight, {}, name))
			.map((counter) => ({ do: 'counter', counter }) as const)
	];
}
