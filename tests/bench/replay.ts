import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeHeader } from '#lib/formats/trace/header.ts';
import { makeLine } from '#lib/formats/trace/line.ts';
import { Random } from '#lib/simulator/physics/random.ts';
import { writeScript } from '#lib/simulator/players/players.ts';
import { performStep } from '#lib/simulator/players/script.ts';
import { Table } from '#lib/table/table.ts';
import { BIN } from '../rig/child.ts';
import { randomStart } from '../support/judged-fight.ts';
import { SENSOR_KINDS, SimulatedTable } from '../support/simulated-table.ts';
import { buildOnce } from './chromium.ts';
import { type Benchmark, size } from './figure.ts';

const SHORT_SAMPLES = 250_000;
const LONGER = size(4, 10);
/** More than the long trace has room for. */
const ROUNDS = 400;
/** Sampled, since a child's `maxRSS` starts at that of its parent. */
const REPORT_PEAK = `data:text/javascript,let peak = 0;
	setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 50).unref();
	process.on('exit', () => console.error(peak))`;
const PARSE_LINES = `require('readline')
	.createInterface({ input: require('fs').createReadStream(process.argv[1]) })
	.on('line', JSON.parse)`;

/** `greenside replay` as a user runs it, start-up included, on a trace and on a longer one. */
export const replay: Benchmark = async () => {
	buildOnce();
	const folder = mkdtempSync(join(tmpdir(), 'greenside-bench-'));
	try {
		const file = join(folder, 'trace.jsonl');
		await writeTrace(file, SHORT_SAMPLES);
		const short = timeNode([BIN, 'replay', file, '--json']);
		await writeTrace(file, LONGER * SHORT_SAMPLES);
		const long = timeNode([BIN, 'replay', file, '--json']);
		const floor = timeNode(['--eval', PARSE_LINES, file]);
		return [
			{ name: 'samples a second', value: Math.round((LONGER * SHORT_SAMPLES) / long.seconds) },
			{
				name: 'time against only parsing each line',
				value: long.seconds / floor.seconds,
				unit: '×',
				atMost: 6
			},
			{
				name: 'time a sample, against a shorter trace',
				value: long.seconds / LONGER / short.seconds,
				unit: '×',
				atMost: 1.1
			},
			{ name: 'peak memory', value: short.peakMb, unit: 'MB' },
			{
				name: 'memory, against a shorter trace',
				value: long.peakMb / short.peakMb,
				unit: '×',
				atMost: 1.2
			}
		];
	} finally {
		rmSync(folder, { recursive: true });
	}
};

/** A sloppy fight of six. A Thingy sends one sample a line, so no two share the cost of parsing it. */
async function writeTrace(file: string, samples: number): Promise<void> {
	const random = new Random(1);
	const options = { start: randomStart(random, 6), manner: 'sloppy' } as const;
	writeFileSync(file, `${JSON.stringify(makeHeader(Table.start(options.start)))}\n`);
	const lines: string[] = [];
	let left = samples;
	const simulated = await SimulatedTable.set({
		...options,
		seed: random.seed(),
		sensors: [SENSOR_KINDS.thingy],
		onInput(input) {
			if (left <= 0) return;
			if (input.kind === 'packet') left--;
			lines.push(`${JSON.stringify(makeLine(input))}\n`);
		}
	});
	for (const step of writeScript({ ...options, seed: random.seed(), rounds: ROUNDS }).steps) {
		await simulated.waitUntil(performStep(step, simulated.cards, simulated.t + step.pauseS));
		appendFileSync(file, lines.splice(0).join(''));
		if (left <= 0) return;
	}
	throw new Error('The fight ended before the trace was full');
}

function timeNode(args: string[]): { seconds: number; peakMb: number } {
	const command = ['--import', REPORT_PEAK, ...args];
	const startedMs = performance.now();
	const { status, stderr } = spawnSync(process.execPath, command, {
		stdio: ['ignore', 'ignore', 'pipe'],
		encoding: 'utf8'
	});
	if (status !== 0) throw new Error(`The replay failed: ${stderr}`);
	return {
		seconds: (performance.now() - startedMs) / 1000,
		peakMb: Number(stderr) / 1e6
	};
}
