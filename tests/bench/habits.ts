import { HABITS, playWithHabit } from '../support/habits.ts';
import type { Benchmark } from './figure.ts';

const FIGHTS = Number(process.env.FIGHTS ?? 40);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);

export const habits: Benchmark = async () => {
	const figures = [];
	for (const [habit, name] of Object.entries(HABITS)) {
		let right = 0;
		for (let seed = FIRST_SEED; seed < FIRST_SEED + FIGHTS; seed++) {
			const slip = await playWithHabit(seed, habit);
			if (slip) console.log(`  ${habit}, seed ${seed}, ${slip}`);
			else right++;
		}
		figures.push({
			name: `fights right when ${name}`,
			value: (100 * right) / FIGHTS,
			unit: '%',
			atLeast: 95
		});
	}
	return figures;
};
