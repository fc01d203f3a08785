import { Replay } from '#lib/formats/trace/replay.ts';
import { shown } from '#lib/formats/trace/shown.ts';
import type { Table } from '#lib/table/table.ts';

/** `G` or `R`, and a `T` after it for a tapped card. */
export function cardsOf(table: Pick<Table, 'fight'>): Record<string, string> {
	return Object.fromEntries(
		Object.entries(shown(table.fight).heroes).map(([name, { colour, tapped }]) => [
			name,
			(colour === 'green' ? 'G' : 'R') + (tapped ? 'T' : '')
		])
	);
}

/** A table to play trace lines on. A bad line throws. */
export function openTrace(header: object) {
	let table!: Table;
	const replay = new Replay((started) => (table = started));
	function play(...lines: object[]) {
		for (const line of lines) {
			const problem = replay.feed(JSON.stringify(line));
			if (problem) throw new Error(problem);
		}
		return { ...shown(table.fight), cards: cardsOf(table) };
	}
	replay.feed(JSON.stringify({ format: 'greenside-trace', version: 1, ...header }));
	return { table, play };
}

/** Heroes as in `{ Alda: 'green' }`, all with the same kind of input. */
export function party(input: string, colours: Record<string, string>, mode = 'sequential') {
	const heroes = Object.entries(colours).map(([name, colour]) => ({ name, colour, input }));
	return { mode, heroes };
}
