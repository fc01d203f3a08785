import { m } from '#lib/messages/messages.js';
import type { FightEvent } from '#lib/rules/events.ts';
import type { Result } from '#lib/rules/results.ts';
import type { Foe } from './cast.ts';
import type { Gesture } from './seat.svelte.ts';
import type { VirtualTable } from './virtual-table.svelte.ts';

/** Time to read a line and to watch its move. */
export const BEAT_MS = 6000;

interface Beat {
	line: () => string;
	/** The hero whose card to watch. */
	hero?: string;
	play?: (table: VirtualTable) => void;
	/** What the players mean by it. The table is never told: it has to read that off the cards. */
	means?: FightEvent;
}

function fiddles(hero: string, ...gestures: Gesture[]): Omit<Beat, 'line'> {
	return { hero, play: (table) => gestures.forEach((each) => table.seatOf(hero).perform(each)) };
}

function acts(hero: string, result: Result, ...gestures: Gesture[]): Omit<Beat, 'line'> {
	return { ...fiddles(hero, ...gestures), means: { do: 'act', hero, result } };
}

function attacks(
	enemy: Foe,
	hero: string,
	result: Result,
	...defence: Gesture[]
): Omit<Beat, 'line'> {
	return {
		hero,
		play(table) {
			table.scanToken(enemy);
			fiddles(hero, ...defence).play?.(table);
		},
		means: { do: 'attack', enemy, results: { [hero]: result } }
	};
}

function strays(hero: string, isAway: boolean): Omit<Beat, 'line'> {
	return { hero, play: (table) => table.seatOf(hero).setFault('out-of-range', isAway) };
}

/** A round and a bit in sequential mode, in which nobody touches the screen. */
export const DEMO: readonly Beat[] = [
	{ line: m.demo_ambush },
	{ line: m.demo_alda_hits, ...acts('Alda', 'success', 'turn') },
	{ line: m.demo_bren_misses, ...acts('Bren', 'failure', 'flip', 'turn') },
	{ line: m.demo_dara_peeks, ...fiddles('Dara', 'peek') },
	{ line: m.demo_cyril_casts, ...acts('Cyril', 'success', 'knock') },
	{ line: m.demo_goblin_misses, ...attacks('goblin-1', 'Bren', 'success', 'flip') },
	{ line: m.demo_goblin_shoots, ...attacks('goblin-2', 'Dara', 'success') },
	{ line: m.demo_bump, play: (table) => table.shake('table-bump') },
	{ line: m.demo_bite, ...attacks('dragon', 'Alda', 'failure', 'flip') },
	{ line: m.demo_tail, ...attacks('dragon', 'Cyril', 'failure', 'flip') },
	{ line: m.demo_breath, ...attacks('dragon', 'Bren', 'success') },
	{ line: m.demo_dara_hits, ...acts('Dara', 'success', 'flip-and-turn') },
	{ line: m.demo_emil_misses, ...acts('Emil', 'failure', 'scan') },
	{ line: m.demo_straighten, play: (table) => table.straighten(), means: { do: 'next-round' } },
	{ line: m.demo_out_of_range, ...strays('Alda', true) },
	{ line: m.demo_back_in_range, ...strays('Alda', false) },
	{ line: m.demo_bren_spins, ...fiddles('Bren', 'spin') },
	{ line: m.demo_dara_misses, ...acts('Dara', 'failure', 'corner-flip') }
];
