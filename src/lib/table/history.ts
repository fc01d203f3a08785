import { clamp } from '#lib/clamp.ts';
import { applyAll } from '#lib/rules/apply.ts';
import type { FightEvent } from '#lib/rules/events.ts';
import type { Fight } from '#lib/rules/fight.ts';
import type { Source } from './input.ts';

/** All that one input decided, and so all that one undo takes back. */
export interface Step {
	readonly t: number;
	readonly source: Source;
	readonly events: readonly FightEvent[];
	/** Kept every so often, so that neither undo nor resume folds the whole log. */
	readonly fightAfter?: Fight;
}

export interface Log {
	readonly start: Fight;
	readonly steps: readonly Step[];
	/** How many of the steps stand. The rest were undone, and can be redone. */
	readonly position: number;
}

const STEPS_PER_SNAPSHOT = 32;

export class History implements Log {
	readonly start: Fight;
	readonly #steps: Step[];
	#position: number;
	#fight: Fight;

	constructor({ start, steps, position }: Log) {
		this.start = start;
		this.#steps = [...steps];
		this.#position = position;
		this.#fight = fightAt(this, position);
	}

	get steps(): readonly Step[] {
		return this.#steps;
	}

	get position(): number {
		return this.#position;
	}

	get fight(): Fight {
		return this.#fight;
	}

	record({ t, source, events }: Step): void {
		this.#steps.length = this.#position++;
		this.#fight = applyAll(this.#fight, events);
		const keepsSnapshot = this.#position % STEPS_PER_SNAPSHOT === 0;
		this.#steps.push({ t, source, events, ...(keepsSnapshot && { fightAfter: this.#fight }) });
	}

	moveTo(position: number): void {
		this.#position = clamp(position, 0, this.#steps.length);
		this.#fight = fightAt(this, this.#position);
	}

	/** Undoes step `number` (from 1) alone. Steps that followed it stand, and redo brings it back. */
	undo(number: number = this.#position): void {
		const [undone, ...later] = this.#steps.slice(Math.max(number - 1, 0), this.#position);
		if (!undone) return;
		if (later.length > 0) {
			this.moveTo(number - 1);
			for (const step of [...later, undone]) this.record(step);
		}
		this.moveTo(this.#position - 1);
	}
}

/** The fight after the first `position` steps. */
export function fightAt({ start, steps }: Log, position: number): Fight {
	let from = position;
	while (from > 0 && !steps[from - 1]?.fightAfter) from--;
	return steps
		.slice(from, position)
		.reduce((fight, step) => applyAll(fight, step.events), steps[from - 1]?.fightAfter ?? start);
}

/** The latest of those that stand. */
export function lastStepOf({ steps, position }: Log): Step | undefined {
	return steps[position - 1];
}
