import { describe, expect, test } from 'vitest';
import { createCard } from '#lib/cards/cards.ts';
import type { Pose } from '#lib/pose.ts';
import { Random } from '#lib/simulator/physics/random.ts';
import type { Move } from '#lib/simulator/physics/virtual-card.ts';
import { FIDDLES, TABLE_SHOCKS } from '#lib/simulator/players/script.ts';
import {
	believed,
	posed,
	seeds,
	tiltOnly,
	WatchedCard
} from '../../../tests/support/watched-card.ts';
import { rotated, rotationAbout } from './geometry.ts';
import { createTracker, track, type Tracker } from './tracker.ts';
import type { Sample, Vec3 } from './types.ts';

const MEANT: Move[] = ['flip', 'turn', 'corner-flip', 'flip-and-turn'];
const STRAIGHT: Pose = { colour: 'green', sideways: false };

const clipped = (vector: Vec3, most: number) =>
	vector.map((value) => Math.min(Math.max(value, -most), most)) as Vec3;
const rounded = (vector: Vec3, step: number) =>
	vector.map((value) => Math.round(value / step) * step) as Vec3;

let biasAtStart: Vec3;

/** As a WitMotion does: it takes its bias off, and reports small rates as nothing. */
function zeroed({ t, gyro }: { t: number; gyro: Vec3 }): Vec3 {
	if (t === 0) biasAtStart = gyro;
	const rate = gyro.map((value, axis) => value - biasAtStart[axis]) as Vec3;
	return Math.hypot(...rate) < 1 ? [0, 0, 0] : rate;
}

describe('a virtual card', () => {
	const noise = new Random(1);
	const SENSORS: Record<string, ConstructorParameters<typeof WatchedCard>[0]> = {
		'25 Hz': { hz: 25 },
		'50 Hz': {},
		'200 Hz': { hz: 200 },
		'one sample in twenty lost': { distort: (sample) => (noise.chance(0.05) ? undefined : sample) },
		'a gyro that ends at 1000°/s': { distort: (s) => ({ ...s, gyro: clipped(s.gyro, 1000) }) },
		'a gyro that reads exactly 0 at rest': { distort: (s) => ({ ...s, gyro: zeroed(s) }) },
		'a noisy gyro': {
			distort: (s) => ({ ...s, gyro: s.gyro.map((rate) => rate + noise.normal(0.35)) as Vec3 })
		},
		'a phone': {
			hz: 60,
			distort: ({ t, acc, gyro }) => ({
				t,
				acc: rounded(acc, 0.1 / 9.81),
				gyro: rounded(gyro, 0.1)
			})
		}
	};

	test.each(Object.keys(SENSORS))('with %s shows each move once, and no fiddling', (name) => {
		for (const seed of seeds(4)) {
			const watched = new WatchedCard({ seed, manner: 'sloppy', ...SENSORS[name] });
			expect(watched.opening).toEqual([posed('green', false)]);
			for (const move of new Random(seed).shuffled([...MEANT, ...FIDDLES, ...TABLE_SHOCKS])) {
				const signals = watched.perform(move);
				const { colour, sideways } = watched.card.pose;
				expect(signals, move).toEqual(MEANT.includes(move) ? [posed(colour, sideways)] : []);
			}
		}
	});

	test('whose edge was paired 12° askew comes to know it better with every flip', () => {
		const watched = new WatchedCard();
		const { greenUp, edge } = watched.card.mounting;
		const askew = rotated(edge, rotationAbout(greenUp, 12));
		watched.sensors.attach('Alda', { input: 'motion', greenUp, edge: askew }, 'green');
		watched.wait(1);
		for (let flips = 0; flips < 8; flips++) watched.perform('flip');
		expect(watched.belief.pose).toEqual(watched.card.pose);
		// A flip doubles the edge's error.
		expect(Math.abs(watched.belief.heading.guesses[0].skew.deg)).toBeGreaterThan(12);
	});

	test('whose gyro ends at 250°/s, far below its flips and turns, still shows them', () => {
		for (const seed of seeds(5)) {
			const watched = new WatchedCard({
				seed,
				distort: (s) => ({ ...s, gyro: clipped(s.gyro, 250) })
			});
			for (const move of MEANT) {
				const signals = watched.perform(move);
				expect(signals, move).toEqual([
					posed(watched.card.pose.colour, watched.card.pose.sideways)
				]);
			}
		}
	});

	test('counts within a fifth of a second', () => {
		for (const move of MEANT) expect(new WatchedCard().perform(move, 0.2)).toHaveLength(1);
	});

	test('is no event while it is fiddled with for minutes, and lands as it is put down', () => {
		const watched = new WatchedCard({ manner: 'sloppy' });
		expect(watched.perform('pick-up', 120)).toEqual([]);
		expect(watched.perform('flip-and-turn')).toEqual([posed('red', true)]);
	});

	test('at 10 Hz says that it sees no turns, and holds its heading until it does again', () => {
		let slow = true;
		let count = 0;
		const watched = new WatchedCard({ distort: (s) => (slow && count++ % 5 ? undefined : s) });
		expect(watched.wait(1)).toEqual([{ hero: 'Alda', kind: 'sight', sees: 'face' }]);
		expect(watched.perform('turn')).toEqual([]);
		expect(watched.perform('corner-flip')).toEqual([posed('red', false)]);
		slow = false;
		expect(watched.wait(2)).toEqual([
			{ hero: 'Alda', kind: 'sight', sees: 'turns' },
			posed('red', false)
		]);
		expect(watched.perform('turn')).toEqual([posed('red', true)]);
	});

	test('that flips in a silence changes its colour and keeps its heading', () => {
		const watched = new WatchedCard();
		watched.perform('turn');
		watched.performUnseen('flip');
		expect(watched.wait(1)).toEqual([posed('red', true)]);
	});

	test('without a gyro shows flips alone', () => {
		const watched = new WatchedCard({ distort: tiltOnly });
		const blind = { hero: 'Alda', kind: 'sight', sees: 'face' };
		expect(watched.opening).toEqual([blind, posed('green', false)]);
		for (const move of ['turn', 'prop', 'hover', 'twirl'] as const)
			expect(watched.perform(move), move).toEqual([]);
		expect(watched.perform('corner-flip')).toEqual([posed('red', false)]);
	});
});

describe('a perfect sensor that lies flat', () => {
	let t = 0;

	const beliefs = new Map();

	function poseAfter(tracker: Tracker, sample: Sample): Pose[] {
		if (!beliefs.has(tracker)) beliefs.set(tracker, createCard('Alda'));
		const rest = track(tracker, sample);
		return believed(beliefs.get(tracker), rest ? [{ kind: 'rest', rest }] : [], sample.t).map(
			({ pose }) => pose
		);
	}

	/** Each stretch is a turn rate about the vertical, kept for so many seconds. */
	function feed(tracker: Tracker, ...stretches: [degPerS: number, seconds: number][]): Pose[] {
		return stretches.flatMap(([rate, seconds]) =>
			seeds(Math.round(seconds * 50)).flatMap(() =>
				poseAfter(tracker, { t: (t += 0.02), acc: [0, 0, 1], gyro: [0, 0, rate] })
			)
		);
	}

	function restingTracker(): Tracker {
		const tracker = createTracker({}, 'green');
		feed(tracker, [0, 1]);
		return tracker;
	}

	/** Whether it is sideways after each turn. */
	function turnBy(degrees: number[], pauseS: number): boolean[] {
		const tracker = restingTracker();
		return degrees.map((each) => {
			feed(tracker, [2 * each, 0.5], [0, pauseS]);
			return beliefs.get(tracker).pose.sideways;
		});
	}

	test.each([
		['misses either way', [70, -110, 110, -70], 3, [true, false, true, false]],
		['half and full spins', [180, -360, 270], 3, [false, false, true]],
		['halfway, and on after a pause', [45, 10], 3, [true, true]],
		['halfway back, and on at once', [90, -45, -10], 0.5, [true, true, false]],
		['one turn in three strokes', [20, 20, 20], 0.5, [false, true, true]],
		['a slight tap, a nudge, and back', [45, 10, -52], 3, [true, true, false]],
		['one turn in two strokes, and back', [15, 70, -85], 0.5, [false, true, false]],
		['nudges to and fro', [15, 15, -10, 15, -15, -15, -15, -15, 10], 3, Array(9).fill(false)],
		['nudges that a player accepts', Array(9).fill(15), 3, Array(9).fill(false)]
	])('%s', (_, degrees, pauseS, expected) => {
		expect(turnBy(degrees, pauseS)).toEqual(expected);
	});

	test('a short tap that is taken halfway back is in doubt', () => {
		const tracker = restingTracker();
		for (const degrees of [55, -20, -10]) feed(tracker, [2 * degrees, 0.5], [0, 0.5]);
		expect(beliefs.get(tracker)).toMatchObject({
			pose: { sideways: true },
			trust: { is: 'doubted' }
		});
	});

	test.each([3, 8, 15, -15])('an error of %i° at every turn does not add up', (errorDeg) => {
		const turns = seeds(100);
		expect(
			turnBy(
				turns.map(() => 90 - errorDeg),
				2
			)
		).toEqual(turns.map((turn) => turn % 2 === 0));
	});

	test('a slow turn is no bias', () => {
		expect(feed(restingTracker(), [18, 5], [0, 1])).toEqual([{ ...STRAIGHT, sideways: true }]);
	});

	test('a bias that jumps, as when a sensor calibrates itself, is learned anew', () => {
		const poses = feed(restingTracker(), [4, 600], [184, 0.5], [4, 0.2]);
		expect(poses).toEqual([{ ...STRAIGHT, sideways: true }]);
	});

	test('a propped card that slides slowly teaches no bias', () => {
		const tracker = restingTracker();
		for (const until = t + 4; t < until;)
			track(tracker, { t: (t += 0.02), acc: [1, 0, 0], gyro: [3, 0, 0] });
		expect(tracker.movement.bias).toEqual([0, 0, 0]);
	});

	test('one damaged sample is no turn', () => {
		expect(feed(restingTracker(), [4000, 0.02], [0, 1])).toEqual([]);
	});

	test('heartbeats give the first rest and the bias, and their silences are no low rate', () => {
		const tracker = createTracker({}, 'green');
		const beat = (): Sample => ({ t: (t += 1), acc: [0, 0, 1], gyro: [0, 0, 3], atRest: true });
		expect(seeds(20).flatMap(() => poseAfter(tracker, beat()))).toEqual([STRAIGHT]);
		t += 0.7;
		const poses = feed(tracker, [3, 0.3], [183, 0.5], [3, 0.1]);
		expect(poses).toEqual([{ ...STRAIGHT, sideways: true }]);
	});

	test('with no mounting, the first rest has the given colour; a known green side overrides it', () => {
		expect(feed(createTracker({}, 'red'), [0, 1])).toEqual([{ colour: 'red', sideways: false }]);
		const mounted = createTracker({ greenUp: [0, 0, 1] }, 'red');
		expect(feed(mounted, [0, 1])).toEqual([STRAIGHT]);
	});

	test('a mounting that makes no sense gives way to the defaults', () => {
		const tracker = createTracker({ greenUp: [0, 0, 0], edge: [0, 0, 1] }, 'green');
		expect(feed(tracker, [0, 1], [180, 0.5], [0, 1]).at(-1)?.sideways).toBe(true);
	});
});

test('a card on a trembling table shows each move, and none while it is held', () => {
	const watched = new WatchedCard();
	watched.card.setTrembling(true);
	watched.wait(2);
	for (const move of MEANT)
		expect(watched.perform(move, 1), move).toEqual([
			posed(watched.card.pose.colour, watched.card.pose.sideways)
		]);
	expect(watched.perform('hover')).toEqual([]);
});
