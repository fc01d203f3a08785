// play-fights.ts KIND SEED...: prints each fight's outcome, for fights.ts.
import { playEvening } from '../support/evening/play-evening.ts';
import { judgeFilmedFight } from '../support/filmed-table.ts';
import { playWithHabit } from '../support/habits.ts';
import { accountOf, judgeFight, type Verdict } from '../support/judged-fight.ts';
import { playSketched } from '../support/sketched-fight.ts';
import type { Outcome } from './fights.ts';
import { sum } from './figure.ts';

const ROUNDS = 4;

export type Score = ReturnType<typeof score>;

function score(verdicts: Verdict[]) {
	const misreading = verdicts.find(({ misread }) => misread > 0)?.step;
	const account = accountOf(verdicts);
	const fiddles = verdicts.filter(({ fiddling }) => fiddling);
	return {
		...account,
		slip:
			account.slip ?? (misreading && `round ${misreading.truth.round}: ${misreading.kind} misread`),
		moves: sum(verdicts, ({ moves }) => moves),
		misread: sum(verdicts, ({ misread }) => misread),
		fiddles: fiddles.length,
		falseEvents: sum(fiddles, ({ poseChanges }) => poseChanges),
		isRight: verdicts.every(({ right }) => right),
		lingers: lingers(verdicts),
		latenciesS: verdicts.flatMap(({ latencyS }) => latencyS ?? [])
	};
}

/** Whether a round that went wrong is followed by one that does, or by one that would. */
function lingers(fight: Verdict[]): boolean {
	if (!fight.at(-1)?.cardsRight) return true;
	const wrongRounds = new Set(
		fight.filter(({ right }) => !right).map(({ step }) => step.truth.round)
	);
	return [...wrongRounds].some((round) => wrongRounds.has(round + 1));
}

async function play(kind: string, seed: number): Promise<Outcome> {
	if (kind === 'sensors') return score(await judgeFight(seed, 'sloppy', ROUNDS));
	if (kind === 'camera') return score(await judgeFilmedFight(seed, ROUNDS));
	if (kind === 'evening') return playEvening(seed);
	if (kind === 'tidy') return accountOf(await judgeFight(seed, 'tidy', ROUNDS));
	const [, when] = kind.split('careless-');
	if (when) return accountOf(await judgeFight(seed, 'sloppy', ROUNDS, { missDeg: 30, when }));
	if (kind === 'uneven') return playSketched(seed, { isUneven: true });
	const [, filmed] = kind.split('filmed-');
	if (filmed) return playSketched(seed, { habit: filmed, isFilmed: true });
	const [, sketch] = kind.split('sketch-');
	if (sketch)
		return playSketched(seed, Number(sketch) ? { evenMissDeg: Number(sketch) } : { habit: sketch });
	return { slip: await playWithHabit(seed, kind) };
}

const [kind = '', ...seeds] = process.argv.slice(2);
const outcomes: Outcome[] = [];
for (const seed of seeds) {
	const { slip, ...rest } = await play(kind, Number(seed));
	outcomes.push({ ...rest, slip: slip && `seed ${seed}, ${slip}` });
}
console.log(JSON.stringify(outcomes));
