import type { Cards } from '#lib/cards/cards.ts';
import type { FightRecord, StoredFight } from '#lib/formats/records.ts';
import type { Fight } from '#lib/rules/fight.ts';
import type { Log, Step } from '#lib/table/history.ts';
import type { Library } from './library.ts';

/** Keeps one running fight stored, writing only the steps that changed. */
export class FightSaver {
	readonly #library: Library;
	readonly #savedSteps: Step[];
	#record: FightRecord;

	constructor(library: Library, { steps, ...record }: StoredFight) {
		this.#library = library;
		this.#savedSteps = [...steps];
		this.#record = record;
	}

	get fight(): StoredFight {
		return { ...this.#record, steps: this.#savedSteps };
	}

	end(endedAt: number): void {
		this.#record = { ...this.#record, endedAt };
		this.#library.put('fight', this.#record);
	}

	save({ log, cards, fight }: { log: Log; cards: Cards; fight: Fight }, t: number): void {
		const { steps, position } = log;
		const saved = this.#savedSteps;
		let from = Math.min(saved.length, steps.length);
		while (from > 0 && saved[from - 1] !== steps[from - 1]) from--;

		this.#library.putSteps(this.#record.id, steps, from, saved.length);
		saved.length = from;
		for (const step of steps.slice(from)) saved.push(step);

		const { round } = fight;
		this.#record = { ...this.#record, t, round, stepCount: steps.length, position, cards };
		this.#library.put('fight', this.#record);
	}
}
