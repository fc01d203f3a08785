import { once } from 'node:events';
import { Replay } from '#lib/formats/trace/replay.ts';
import { shown } from '#lib/formats/trace/shown.ts';
import type { Table } from '#lib/table/table.ts';
import { onlyFile, parseFlags, UserError } from './command.ts';
import { narrate } from './narrate.ts';
import { printableJson } from './output.ts';
import { readLines } from './read-lines.ts';

export async function run(args: string[]): Promise<void> {
	const { values, positionals } = parseFlags(args, { json: { type: 'boolean' } });
	const file = onlyFile(positionals);
	const report = values.json ? reportAsJson : narrate;
	const replay = new Replay((table) => report(table, (line) => process.stdout.write(`${line}\n`)));

	let lineNumber = 0;
	for await (const lines of readLines(file)) {
		for (const line of lines) {
			lineNumber++;
			const problem = replay.feed(line);
			if (problem) throw new UserError(`line ${lineNumber}: ${problem}`);
		}
		if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
	}
	if (!replay.hasStarted) throw new UserError('line 1: the trace is empty');
}

function reportAsJson(table: Table, print: (line: string) => void): void {
	let previous = '';
	function reportChange(t: number): void {
		const state = shown(table.fight);
		const current = JSON.stringify(state);
		if (current !== previous) print(printableJson({ t, ...state }));
		previous = current;
	}
	reportChange(0);
	table.listen(reportChange);
}
