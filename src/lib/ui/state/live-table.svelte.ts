import type { Cards } from '#lib/cards/cards.ts';
import { DEFENCE_WINDOW_S } from '#lib/cards/scans.ts';
import type { Clock } from '#lib/clock.ts';
import { TraceRecorder } from '#lib/formats/trace/recorder.ts';
import type { Fight } from '#lib/rules/fight.ts';
import { turnOrder } from '#lib/rules/turn-order.ts';
import { fightAt, lastStepOf, type Log, type Step } from '#lib/table/history.ts';
import type { Command, Source, Untimed } from '#lib/table/input.ts';
import { type Checkpoint, Table } from '#lib/table/table.ts';
import { describeStep } from '#lib/words/events.ts';

/** Votes lapse and defences close within this long of a ruling, which the screen has to follow. */
const TICKS_AFTER_RULING = DEFENCE_WINDOW_S + 1;

export interface LiveSetup extends Checkpoint {
	clock: Clock;
	/** Milliseconds since 1970. */
	startedAt: number;
	/** Seconds into the fight that it has already reached, should the clock have been set back. */
	t?: number;
}

/** A table that runs on a clock, records its trace, and shows its rulings as reactive state. */
export class LiveTable {
	fight: Fight;
	cards: Cards;
	/** How many steps stand, and how many there are with those that can be redone. */
	position = $state(0);
	stepCount = $state(0);
	/** Seconds into the fight, as of the last ruling or the last tick after it. */
	t = $state(0);
	lastStep = $state.raw<Step>();

	readonly order = $derived.by(() => turnOrder(this.fight));
	readonly lastEvent = $derived.by(
		() => this.lastStep && describeStep(fightAt(this.log, this.position - 1), this.lastStep.events)
	);

	readonly #clock: Clock;
	#table: Table;
	#recorder: TraceRecorder;
	#zeroMs: number;
	#listeners: (() => void)[] = [];
	#fedUntil = 0;
	#hasRuled = false;
	#cancelTick: (() => void) | undefined;

	constructor({ clock, startedAt, t = 0, ...checkpoint }: LiveSetup) {
		this.#table = new Table(checkpoint);
		this.#recorder = new TraceRecorder(this.#table);
		this.#clock = clock;
		this.#zeroMs = Math.min(startedAt, clock.now() - t * 1000);
		this.fight = $state.raw(this.#table.fight);
		this.cards = $state.raw(this.#table.cards);
		this.#table.listen(() => (this.#hasRuled = true));
		this.#publish();
	}

	/** Not reactive: read `position` or `lastStep` as well to follow it. */
	get log(): Log {
		return this.#table.log;
	}

	/** How many steps came before `log`, where that is only the end of the fight's. */
	get skippedSteps(): number {
		return 0;
	}

	/** An input that has waited keeps the time of its arrival, but never goes before an earlier one. */
	feed(input: Untimed, arrivedMs = this.#clock.now()): void {
		this.#fedUntil = Math.max(this.#fedUntil, this.#secondsAt(arrivedMs));
		const timed = { ...input, t: this.#fedUntil };
		this.#recorder.record(timed);
		this.#table.handle(timed);
		if (!this.#takeRuling()) return;
		this.#publish();
		for (const listener of this.#listeners) listener();
	}

	say(command: Command, source?: Source): void {
		this.feed({ kind: 'command', command, source });
	}

	/** Calls back after each ruling. Returns a function that stops it. */
	listen(listener: () => void): () => void {
		this.#listeners = [...this.#listeners, listener];
		return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
	}

	trace(): string {
		return this.#recorder.write();
	}

	/** Becomes a copy of a table that runs elsewhere, `t` seconds into its fight. */
	protected mirror(checkpoint: Checkpoint, t: number): void {
		this.#table = new Table(checkpoint);
		this.#recorder = new TraceRecorder(this.#table);
		this.#zeroMs = this.#clock.now() - t * 1000;
		this.#publish();
		for (const listener of this.#listeners) listener();
	}

	#takeRuling(): boolean {
		const hasRuled = this.#hasRuled;
		this.#hasRuled = false;
		return hasRuled;
	}

	#secondsAt(clockMs: number): number {
		return Math.round(clockMs - this.#zeroMs) / 1000;
	}

	#publish(): void {
		const { fight, cards, log } = this.#table;
		this.fight = fight;
		this.cards = cards;
		this.position = log.position;
		this.stepCount = log.steps.length;
		this.lastStep = lastStepOf(log);
		this.#tick(TICKS_AFTER_RULING);
	}

	#tick(ticksLeft: number): void {
		this.t = this.#secondsAt(this.#clock.now());
		this.#cancelTick?.();
		if (ticksLeft > 0) this.#cancelTick = this.#clock.after(1000, () => this.#tick(ticksLeft - 1));
	}
}
