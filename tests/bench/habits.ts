import { HABITS } from '../support/habits.ts';
import { playFights } from './fights.ts';
import { type Benchmark, type Figure, size } from './figure.ts';

export const habits: Benchmark = async () => {
	const figures: Figure[] = [];
	for (const [habit, name] of Object.entries(HABITS)) {
		const fights = await playFights(habit, size(20, 100));
		const value = (100 * fights.filter(({ slip }) => !slip).length) / fights.length;
		figures.push({ name: `right when ${name}`, value, unit: '%', atLeast: 95 });
	}
	return figures;
};
