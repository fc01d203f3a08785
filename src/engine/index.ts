/** The package's library. All that this exports is a promise: see docs/library.md. */
import * as v from 'valibot';
import { checkCommand } from '#lib/formats/command-check.ts';
import { eventSchema, game } from '#lib/formats/fight-schema.ts';
import { parseWith } from '#lib/formats/schema.ts';
import { parseSetup } from '#lib/formats/trace/header.ts';
import { Playback } from '#lib/formats/trace/replay.ts';
import type { Outcome } from '#lib/outcome.ts';
import type { Colour, Pose } from '#lib/pose.ts';
import { apply as applyUnchecked } from '#lib/rules/apply.ts';
import type { FightEvent } from '#lib/rules/events.ts';
import type { EnemyTraits, Fight } from '#lib/rules/fight.ts';
import { type GameId, rulesetOf } from '#lib/rules/games.ts';
import type { Command } from '#lib/table/input.ts';

export type { FightEvent } from '#lib/rules/events.ts';
export type { Enemy, Fight, Hero } from '#lib/rules/fight.ts';
export { type GameId, GAMES } from '#lib/rules/games.ts';
export { turnOrder, type TurnOrder } from '#lib/rules/turn-order.ts';

/** Inputs call a fighter by its `id`, which defaults to its `name`. */
export interface TableSetup {
	game: GameId;
	heroes: readonly { name: string; id?: string; colour: Colour }[];
	enemies?: readonly ({ name: string; id?: string } & EnemyTraits)[];
}

/** A line of a trace. `t` is in seconds since the fight began, and never goes back. */
export type TableInput = { t: number } & (
	| FightEvent
	| Extract<Command, { do: 'roll' | 'all' | 'undo' | 'redo' | 'rewind' }>
	| { hero: string; scan: Colour }
	| { hero: string; pose: Pose }
);

/** One running fight, which rules on its inputs as the app does and can take them back. */
export class Table {
	readonly #playback: Playback;

	constructor(setup: TableSetup) {
		const ruleset = rulesetOf(valueOf(parseWith(v.object({ game }), setup)).game);
		this.#playback = new Playback(valueOf(parseSetup({ ...setup, ...ruleset })));
	}

	/** Replaced at each change, never changed in place. */
	get fight(): Fight {
		return this.#playback.table.fight;
	}

	/** Throws at an input that makes no sense, which then changes nothing. */
	handle(input: TableInput): void {
		refuseIf(this.#playback.play(input));
	}
}

/** The fight after one event. Throws at an event that makes no sense in it. */
export function apply(fight: Fight, event: FightEvent): Fight {
	const parsed = valueOf(parseWith(eventSchema, event));
	refuseIf(checkCommand(fight, parsed));
	return applyUnchecked(fight, parsed);
}

function valueOf<Value>(outcome: Outcome<Value, string>): Value {
	if (!outcome.ok) throw new Error(outcome.problem);
	return outcome.value;
}

function refuseIf(problem: string | undefined): void {
	if (problem) throw new Error(problem);
}
