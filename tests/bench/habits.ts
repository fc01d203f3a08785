import { HABITS } from '../support/habits.ts';
import { isRight } from './evenings.ts';
import { playFights } from './fights.ts';
import { type Benchmark, type Figure, shareOf, size } from './figure.ts';

/** The others trouble only a sensor. */
const BEFORE_A_CAMERA = ['slight', 'crooked', 'moved'];

export const habits: Benchmark = async () => {
	const uneven = await playFights('uneven', size(200, 1000));
	const figures: Figure[] = [
		{ name: 'right at an uneven pace', value: shareOf(uneven, isRight), unit: '%', atLeast: 98 }
	];
	for (const [habit, name] of Object.entries(HABITS)) {
		const first = await playFights(habit, size(20, 100));
		const second = await playFights(`sketch-${habit}`, size(200, 1000), { isQuiet: true });
		figures.push(
			{ name: `right when ${name}`, value: shareOf(first, isRight), unit: '%', atLeast: 95 },
			{ name: '  by the second model', value: shareOf(second, isRight), unit: '%', atLeast: 95 }
		);
		if (!BEFORE_A_CAMERA.includes(habit)) continue;
		const filmed = await playFights(`filmed-${habit}`, size(200, 1000), { isQuiet: true });
		figures.push({ name: '  and before a camera', value: shareOf(filmed, isRight), unit: '%' });
	}
	return figures;
};
