import type { Fight } from '#lib/rules/fight.ts';
import type { Table } from '#lib/table/table.ts';
import { describeStep } from '#lib/words/events.ts';
import { isolate } from '#lib/words/isolate.ts';
import { describeTurn } from '#lib/words/turn.ts';

const TIME_WIDTH = 9;

/** Prints the fight for a reader: what happened, then the cards and whose turn it is. */
export function narrate(table: Table, print: (line: string) => void): void {
	let { position } = table.log;
	let before = table.fight;

	function report(t: number, happening: string): void {
		print(`${clockTime(t).padStart(TIME_WIDTH)}  ${happening}`);
		print(`${' '.repeat(TIME_WIDTH)}  ${summary(table.fight)}`);
	}

	report(0, `Start, in ${before.mode} mode. G is green, R is red, T is tapped.`);
	table.listen((t) => {
		const { fight, log } = table;
		if (fight === before) return;
		const step = log.steps[log.position - 1];
		if (log.position < position) report(t, 'Undo');
		else if (log.position > position + 1) report(t, 'Redo');
		else if (step && log.position > position)
			report(t, `${describeStep(before, step.events)} [${step.source}]`);
		({ position } = log);
		before = fight;
	});
}

function summary(fight: Fight): string {
	const cards = fight.heroes.map(
		({ name, colour, tapped, out }) =>
			`${isolate(name)} ${out ? 'out' : (colour === 'green' ? 'G' : 'R') + (tapped ? 'T' : '')}`
	);
	return `Round ${fight.round} | ${cards.join(', ')} | Now: ${describeTurn(fight).now}`;
}

function clockTime(t: number): string {
	const hundredths = Math.round(t * 100);
	const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, '0');
	return `${Math.floor(hundredths / 6000)}:${seconds}`;
}
