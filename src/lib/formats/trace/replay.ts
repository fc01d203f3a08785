import { cardOf } from '#lib/cards/cards.ts';
import { driverNamed } from '#lib/drivers/index.ts';
import type { Input } from '#lib/table/input.ts';
import type { Table } from '#lib/table/table.ts';
import { checkCommand, checkHero } from '../command-check.ts';
import { parseHeader, SENSOR_INPUTS } from './header.ts';
import { parseLine } from './line.ts';

/** Plays a trace on a table of its own, a line at a time. */
export class Replay {
	readonly #onTable: (table: Table) => void;
	#table: Table | undefined;
	#t = 0;

	/** `onTable` is called once the first line has set the table. */
	constructor(onTable: (table: Table) => void) {
		this.#onTable = onTable;
	}

	get hasStarted(): boolean {
		return this.#table !== undefined;
	}

	/** Returns what is wrong with the line, if anything is; such a line changes nothing. */
	feed(line: string): string | undefined {
		if (line.trim() === '') return undefined;
		let data: unknown;
		try {
			data = JSON.parse(line);
		} catch (error) {
			return `not JSON (${(error as SyntaxError).message})`;
		}
		return this.#table ? this.#play(this.#table, data) : this.#start(data);
	}

	#start(data: unknown): string | undefined {
		const table = parseHeader(data);
		if (!table.ok) return table.problem;
		this.#table = table.value;
		this.#onTable(table.value);
		return undefined;
	}

	#play(table: Table, data: unknown): string | undefined {
		const parsed = parseLine(data);
		if (!parsed.ok) return parsed.problem;
		const input = parsed.value;
		if (input.t < this.#t) return `time goes back from ${this.#t} to ${input.t}`;
		const problem = checkInput(table, input);
		if (problem) return problem;
		this.#t = input.t;
		table.handle(input);
		return undefined;
	}
}

function checkInput({ fight, cards }: Table, input: Input): string | undefined {
	if (input.kind === 'time') return undefined;
	if (input.kind === 'command') {
		const { command } = input;
		const isUnknownSensor = command.do === 'pair' && !SENSOR_INPUTS.includes(command.input);
		return isUnknownSensor ? `there is no input "${command.input}"` : checkCommand(fight, command);
	}
	const sensor = cardOf(cards, input.hero).input ?? 'pose';
	if (input.kind === 'packet' && !driverNamed(sensor)) {
		return (
			checkHero(fight, input.hero) ?? `"notify" needs a driver as the input of "${input.hero}"`
		);
	}
	if (input.kind === 'sample' && sensor === 'pose') {
		return checkHero(fight, input.hero) ?? `"acc" needs "motion" as the input of "${input.hero}"`;
	}
	return checkHero(fight, input.hero);
}
