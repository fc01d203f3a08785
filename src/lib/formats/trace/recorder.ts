import type { Input } from '#lib/table/input.ts';
import type { Table } from '#lib/table/table.ts';
import { makeHeader } from './header.ts';
import { makeLine } from './line.ts';

const STRETCH_S = 60;
/** Closes a stretch early when sensors send far more than they were asked to. */
const STRETCH_INPUTS = 30_000;
const STRETCHES_KEPT = 6;

interface Stretch {
	startedAt: number;
	header: object;
	inputs: Input[];
}

/** Keeps the last five to six minutes of a table, in stretches that each start with a checkpoint. */
export class TraceRecorder {
	readonly #table: Table;
	readonly #stretches: Stretch[] = [];

	constructor(table: Table) {
		this.#table = table;
	}

	/** Call this just before the table handles `input`. */
	record(input: Input): void {
		let stretch = this.#stretches.at(-1);
		if (
			!stretch ||
			input.t - stretch.startedAt >= STRETCH_S ||
			stretch.inputs.length >= STRETCH_INPUTS
		) {
			stretch = { startedAt: input.t, header: makeHeader(this.#table), inputs: [] };
			if (this.#stretches.push(stretch) > STRETCHES_KEPT) this.#stretches.shift();
		}
		stretch.inputs.push(input);
	}

	/** The trace so far, as JSON Lines. */
	write(): string {
		const header = this.#stretches[0]?.header ?? makeHeader(this.#table);
		const lines = this.#stretches.flatMap(({ inputs }) => inputs.map(makeLine));
		return [header, ...lines].map((line) => `${JSON.stringify(line)}\n`).join('');
	}
}
