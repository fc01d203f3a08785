import { judgeFilmedFight } from '../support/filmed-table.ts';
import { judgeFight, type Verdict } from '../support/judged-fight.ts';
import { type Benchmark, type Figure, percentile, sum } from './figure.ts';

const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);
const ROUNDS = 4;

/** Sloppy fights, hands-free, from the sensors' bytes to the turn order. */
export const recognition: Benchmark = () =>
	judgeAll(200, (seed) => judgeFight(seed, 'sloppy', ROUNDS), { p50: 150, p95: 250 });

/** The same from a camera's corners, at ten frames a second. */
export const cameraFights: Benchmark = () =>
	judgeAll(300, (seed) => judgeFilmedFight(seed, ROUNDS), { p50: 500, p95: 800 });

async function judgeAll(
	usualCount: number,
	judge: (seed: number) => Promise<Verdict[]>,
	mostMs: { p50: number; p95: number }
): Promise<Figure[]> {
	const count = Number(process.env.FIGHTS ?? usualCount);
	const fights: Verdict[][] = [];
	for (let seed = FIRST_SEED; seed < FIRST_SEED + count; seed++) {
		const verdicts = await judge(seed);
		const slip = verdicts.find(({ right, misread }) => !right || misread > 0)?.step;
		if (slip) console.log(`  seed ${seed}, round ${slip.truth.round}: ${slip.hero} ${slip.kind}`);
		fights.push(verdicts);
	}

	const steps = fights.flat();
	const moves = sum(steps, (step) => step.moves);
	const fiddles = steps.filter((step) => step.fiddling);
	const latenciesMs = steps.flatMap((step) => step.latencyS ?? []).map((s) => Math.round(1000 * s));
	const rightFights = fights.filter((fight) => fight.every((step) => step.right));
	return [
		{ name: 'fights', value: fights.length },
		{ name: 'moves', value: moves },
		{
			name: 'moves read correctly',
			value: 100 * (1 - sum(steps, (step) => step.misread) / moves),
			unit: '%',
			atLeast: 99.9
		},
		{ name: 'fiddles and shocks', value: fiddles.length },
		{ name: 'false events from them', value: sum(fiddles, (step) => step.poseChanges), atMost: 0 },
		{
			name: 'fights right from start to end',
			value: (100 * rightFights.length) / fights.length,
			unit: '%',
			atLeast: 98
		},
		{
			name: 'fights still wrong in the next round',
			value: fights.filter(lingers).length,
			atMost: 0
		},
		{
			name: 'rest to shown, p50',
			value: percentile(latenciesMs, 0.5),
			unit: 'ms',
			atMost: mostMs.p50
		},
		{
			name: 'rest to shown, p95',
			value: percentile(latenciesMs, 0.95),
			unit: 'ms',
			atMost: mostMs.p95
		}
	];
}

/** Whether a round that went wrong is followed by one that does, or by one that would. */
function lingers(fight: Verdict[]): boolean {
	if (!fight.at(-1)?.cardsRight) return true;
	const wrongRounds = new Set(
		fight.filter(({ right }) => !right).map(({ step }) => step.truth.round)
	);
	return [...wrongRounds].some((round) => wrongRounds.has(round + 1));
}
