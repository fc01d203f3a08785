import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeHeader } from '#lib/formats/trace/header.ts';
import { makeLine } from '#lib/formats/trace/line.ts';
import { Random } from '#lib/simulator/physics/random.ts';
import { writeScript } from '#lib/simulator/players/players.ts';
import { performStep } from '#lib/simulator/players/script.ts';
import { Table } from '#lib/table/table.ts';
import { randomStart } from '../support/judged-fight.ts';
import { SENSOR_KINDS, SimulatedTable } from '../support/simulated-table.ts';
import type { Benchmark } from './figure.ts';

const SHORT_SAMPLES = 300_000;
/** More than the long trace has room for. */
const ROUNDS = 400;
const REPORT_USAGE =
	'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

/** `greenside replay` as a user runs it, start-up included, on a trace and on one ten times as long. */
export const replay: Benchmark = async () => {
	execFileSync('npm', ['run', 'build:cli'], { stdio: 'pipe' });
	const folder = mkdtempSync(join(tmpdir(), 'greenside-bench-'));
	try {
		const file = join(folder, 'trace.jsonl');
		await writeTrace(file, SHORT_SAMPLES);
		const short = timeReplay(file);
		await writeTrace(file, 10 * SHORT_SAMPLES);
		const long = timeReplay(file);
		const per = (seconds: number) => Math.round((10 * SHORT_SAMPLES) / seconds);
		return [
			{ name: 'samples a second', value: per(long.seconds), atLeast: 100_000 },
			{ name: 'samples a second of processor time', value: per(long.cpuSeconds) },
			{
				name: 'time for ten times the trace',
				value: long.seconds / short.seconds,
				unit: '×',
				atMost: 11
			},
			{ name: 'peak memory', value: short.peakMb, unit: 'MB' },
			{
				name: 'memory for ten times the trace',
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

function timeReplay(file: string): { seconds: number; cpuSeconds: number; peakMb: number } {
	const command = ['--import', REPORT_USAGE, 'bin/greenside.js', 'replay', file, '--json'];
	const startedMs = performance.now();
	const { status, stderr } = spawnSync(process.execPath, command, {
		stdio: ['ignore', 'ignore', 'pipe'],
		encoding: 'utf8'
	});
	if (status !== 0) throw new Error(`The replay failed: ${stderr}`);
	const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(stderr);
	return {
		seconds: (performance.now() - startedMs) / 1000,
		cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
		peakMb: maxRSS / 1000
	};
}
