import { clamp } from '#lib/clamp.ts';
import { applyAll } from '#lib/rules/apply.ts';
import type { FightEvent } from '#lib/rules/events.ts';
import type { Fight } from '#lib/rules/fight.ts';
import type { Origin } from './input.ts';

/** All that one input decided, and so all that one undo takes back. */
export interface Step {
	readonly t: number;
	readonly source: Origin;
	readonly events: readonly FightEvent[];
	/** The number in the journal of the step that it follows, 0 for none. Default: the one before. */
	readonly after?: number;
	/** Kept every so often, so that neither undo nor resume folds the whole log. */
	readonly fightAfter?: Fight;
}

/** Every step ever made, numbered from 1. It only grows, so nothing in it is ever lost. */
export interface Journal {
	readonly start: Fight;
	/** Null for one that was stored and cannot be read. */
	readonly steps: readonly (Step | null)[];
	/** The number of the log's last step. Default: the journal's last. */
	readonly tip?: number;
	readonly position: number;
}

/** The one line of steps through the journal that the fight follows. */
export interface Log {
	readonly start: Fight;
	readonly steps: readonly Step[];
	/** How many of the steps stand. The rest were undone, and can be redone. */
	readonly position: number;
}

/** Undone steps whose place a newer one took. */
export interface Replaced {
	/** The number in the journal of the last of them. */
	readonly tip: number;
	/** How many steps of the log came before them. */
	readonly from: number;
	readonly steps: readonly Step[];
}

const STEPS_PER_SNAPSHOT = 32;

export class History {
	readonly #start: Fight;
	readonly #all: (Step | null)[];
	/** The log's steps, and their numbers. Either is only added to, or replaced. */
	#steps: Step[] = [];
	#numbers: number[] = [];
	#position = 0;
	#fight: Fight;
	#replaced: Replaced[] | undefined;

	constructor({ start, steps, tip = steps.length, position }: Journal) {
		this.#start = this.#fight = start;
		this.#all = [...steps];
		this.#follow(lineTo(steps, tip));
		this.moveTo(position);
	}

	get fight(): Fight {
		return this.#fight;
	}

	get log(): Log {
		return { start: this.#start, steps: this.#steps, position: this.#position };
	}

	/** Its `steps` go on growing. */
	get journal(): Required<Journal> {
		const tip = this.#numbers.at(-1) ?? 0;
		return { start: this.#start, steps: this.#all, tip, position: this.#position };
	}

	/** Oldest first. */
	get replaced(): readonly Replaced[] {
		return (this.#replaced ??= findReplaced(this.#all, this.#numbers));
	}

	record({ t, source, events }: Step): void {
		if (this.#position < this.#steps.length) this.#follow(this.#numbers.slice(0, this.#position));
		const after = this.#numbers.at(-1) ?? 0;
		this.#fight = applyAll(this.#fight, events);
		const step = {
			t,
			source,
			events,
			...(after !== this.#all.length && { after }),
			...(++this.#position % STEPS_PER_SNAPSHOT === 0 && { fightAfter: this.#fight })
		};
		this.#steps.push(step);
		this.#numbers.push(this.#all.push(step));
	}

	moveTo(position: number): void {
		this.#position = clamp(position, 0, this.#steps.length);
		this.#fight = fightAt(this.log, this.#position);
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

	/** Makes replaced steps stand again. Those that they replace in turn can be brought back too. */
	bringBack(tip: number): void {
		if (!this.replaced.some((each) => each.tip === tip)) return;
		this.#follow(lineTo(this.#all, tip));
		this.moveTo(Infinity);
	}

	#follow(numbers: number[]): void {
		this.#numbers = numbers;
		this.#steps = stepsNumbered(this.#all, numbers);
		this.#replaced = undefined;
	}
}

export function logOf(journal: Journal): Log {
	return new History(journal).log;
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

/** The numbers from the start to `tip` or, if one of them is damaged, up to that one. */
function lineTo(all: Journal['steps'], tip: number): number[] {
	let numbers: number[] = [];
	for (let number = Math.min(tip, all.length); number > 0; number = parentOf(all, number)) {
		if (all[number - 1]) numbers.push(number);
		else numbers = [];
	}
	return numbers.reverse();
}

function findReplaced(all: Journal['steps'], line: readonly number[]): Replaced[] {
	if (line.length === all.length) return [];
	const places = new Map([0, ...line].map((number, place) => [number, place]));
	const followed = new Set(all.map((_, index) => parentOf(all, index + 1)));
	const tips = all.map((_, index) => index + 1).filter((number) => !followed.has(number));
	return tips.flatMap((tip) => {
		const numbers: number[] = [];
		let number = tip;
		for (; !places.has(number); number = parentOf(all, number)) numbers.push(number);
		const steps = stepsNumbered(all, numbers.reverse());
		const isWhole = steps.length > 0 && steps.length === numbers.length;
		return isWhole ? [{ tip, from: places.get(number) ?? 0, steps }] : [];
	});
}

function parentOf(all: Journal['steps'], number: number): number {
	return Math.min(all[number - 1]?.after ?? Infinity, number - 1);
}

function stepsNumbered(all: Journal['steps'], numbers: readonly number[]): Step[] {
	return numbers.flatMap((number) => all[number - 1] ?? []);
}
