import { needlessDoubt } from './evenings.ts';
import { playFights } from './fights.ts';
import { type Benchmark, type Figure, percentile, size, sum } from './figure.ts';
import type { Score } from './play-fights.ts';

/** Sloppy fights, hands-free, from the sensors' bytes to the turn order. */
export const recognition: Benchmark = async () =>
	figuresOf(await playFights('sensors', size(60, 1200)), { p50: 150, p95: 250 });

/** The same from a camera's corners, at ten frames a second. */
export const cameraFights: Benchmark = async () =>
	figuresOf(await playFights('camera', size(50, 300)), { p50: 500, p95: 800 });

/** The delays are in simulated time, so no machine changes them. */
function figuresOf(fights: Score[], mostMs: { p50: number; p95: number }): Figure[] {
	const total = (field: keyof Score): number => sum(fights, (fight) => Number(fight[field]));
	const delaysS = fights.flatMap(({ latenciesS }) => latenciesS);
	const delayMs = (share: number): number => Math.round(1000 * percentile(delaysS, share));
	const readShare = 1 - total('misread') / total('moves');
	const rightShare = total('isRight') / fights.length;
	return [
		{ name: 'fights', value: fights.length },
		{ name: 'moves', value: total('moves') },
		{ name: 'moves read correctly', value: 100 * readShare, unit: '%', atLeast: 99.9 },
		{ name: 'fiddles and shocks', value: total('fiddles') },
		{ name: 'false events from them', value: total('falseEvents'), atMost: 0 },
		{ name: 'fights right from start to end', value: 100 * rightShare, unit: '%', atLeast: 98 },
		{ name: 'fights still wrong in the next round', value: total('lingers'), atMost: 0 },
		needlessDoubt(fights, 1),
		{ name: 'rest to shown, p50', value: delayMs(0.5), unit: 'ms', atMost: mostMs.p50 },
		{ name: 'rest to shown, p95', value: delayMs(0.95), unit: 'ms', atMost: mostMs.p95 }
	];
}
