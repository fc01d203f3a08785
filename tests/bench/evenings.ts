import type { Account } from '../support/doubt.ts';
import type { EveningScore } from '../support/evening/play-evening.ts';
import { type Outcome, playFights } from './fights.ts';
import { type Benchmark, type Figure, shareOf, size, sum } from './figure.ts';

const MISSES_DEG = [20, 25, 30, 35, 40, 45, 55];

/** Whole evenings of a mixed party, through the real game, with no correcting touch. */
export const evenings: Benchmark = async () => {
	const played = await playFights<EveningScore>('evening', size(40, 200));
	return [
		{ name: 'evenings', value: played.length },
		{ name: 'right from start to end', value: shareOf(played, isRight), unit: '%', atLeast: 95 },
		needlessDoubt(played, 2),
		{ name: 'rounds', value: sum(played, ({ rounds }) => rounds) },
		{
			name: 'rounds in which the enemies lost their turn',
			value: sum(played, ({ enemiesRobbed }) => enemiesRobbed),
			atMost: 0
		}
	];
};

/** Every hand misses evenly: by 30° from the sensors' bytes, and by more and more in the quicker second model. */
export const careless: Benchmark = async () => {
	const tidy = await playFights<Account>('tidy', size(10, 100));
	const inPlay = await playFights<Account>('careless-play', size(60, 400));
	const inPairing = await playFights<Account>('careless-pairing', size(60, 400));
	const always = await playFights<Account>('careless-always', size(30, 400));
	const figures: Figure[] = [
		{ ...needlessDoubt(tidy, 0.1), name: 'tidy hands, steps with needless doubt' },
		...honestyOf('at 30°', inPlay, 95),
		...honestyOf('at 30°, paired no better', inPairing, 95),
		...honestyOf('at 30°, paired and laid out no better', always)
	];
	for (const degrees of MISSES_DEG) {
		const count = size(200, 1000);
		const sketched = await playFights<Account>(`sketch-${degrees}`, count, { isQuiet: true });
		figures.push(
			...honestyOf(`at ${degrees}°, second model`, sketched, degrees <= 30 ? 95 : undefined)
		);
	}
	return figures;
};

function honestyOf(hands: string, fights: Account[], atLeast?: number): Figure[] {
	const isHonest = ({ slip, isSlipInDoubt }: Account) => !slip || isSlipInDoubt;
	return [
		{ name: `fights right ${hands}`, value: shareOf(fights, isRight), unit: '%', atLeast },
		{
			name: '  or with that card in doubt at the first slip',
			value: shareOf(fights, isHonest),
			unit: '%'
		},
		{ ...needlessDoubt(fights), name: '  steps with needless doubt' }
	];
}

export function needlessDoubt(played: Omit<Account, 'add'>[], atMost?: number): Figure {
	const share =
		sum(played, ({ needlessDoubts }) => needlessDoubts) / sum(played, ({ steps }) => steps);
	return { name: 'steps with needless doubt', value: 100 * share, unit: '%', atMost };
}

export function isRight({ slip }: Outcome): boolean {
	return !slip;
}
