import type { Cards } from '#lib/cards/cards.ts';
import type { FightRecord, StoredFight } from '#lib/formats/records.ts';
import type { Fight } from '#lib/rules/fight.ts';
import type { Journal } from '#lib/table/history.ts';
import type { Library } from './library.ts';

/** Keeps one running fight stored. Steps are only ever added, so only the new ones are written. */
export class FightSaver {
	readonly #library: Library;
	#record: FightRecord;
	#steps: Journal['steps'];

	constructor(library: Library, { steps, ...record }: StoredFight) {
		this.#library = library;
		this.#record = record;
		this.#steps = steps;
	}

	get record(): FightRecord {
		return this.#record;
	}

	get fight(): StoredFight {
		return { ...this.#record, steps: this.#steps.slice(0, this.#record.stepCount) };
	}

	amend(fields: Pick<FightRecord, 'endedAt' | 'notes'>): void {
		this.#record = { ...this.#record, ...fields };
		this.#library.put('fight', this.#record);
	}

	save(
		{ journal, cards, fight }: { journal: Journal; cards: Cards; fight: Fight },
		t: number
	): void {
		const { steps, tip, position } = journal;
		const { round } = fight;
		this.#library.putSteps(this.#record.id, steps, this.#record.stepCount);
		this.#steps = steps;
		this.#record = { ...this.#record, t, round, stepCount: steps.length, tip, position, cards };
		this.#library.put('fight', this.#record);
	}
}
