import { expect, test } from 'vitest';
import { wrapped } from '#lib/angle.ts';
import { type Move, VirtualCard } from '#lib/simulator/physics/virtual-card.ts';
import { seeds, tiltOnly } from '../../../tests/support/watched-card.ts';
import { degreesAround, degreesBetween } from './geometry.ts';
import { createPairing, faceUp, feedPairing, type PairingProgress } from './pairing.ts';
import type { Sample } from './types.ts';

/** The progress after lying for two seconds, and after each move. */
function pair(card: VirtualCard, moves: Move[], hz = 50, distort = (sample: Sample) => sample) {
	const pairing = createPairing();
	let t = 0;
	const feedUntil = (until: number): PairingProgress => {
		for (;;) {
			const progress = feedPairing(pairing, distort({ t, ...card.read(t) }));
			if ((t += 1 / hz) > until) return progress;
		}
	};
	return [feedUntil(2), ...moves.map((move) => feedUntil(card.perform(move, t) + 1))];
}

test('learns the face and the edge, however the sensor is stuck on', () => {
	for (const seed of seeds(40)) {
		const card = new VirtualCard({ seed });
		const [laid, flipped, done] = pair(card, ['flip', 'flip']);
		expect([laid, flipped]).toEqual([
			{ step: 'flip', moving: false },
			{ step: 'flip-back', moving: false }
		]);
		if (done.step !== 'done') return expect.fail(done.step);
		const { greenUp, edge } = card.mounting;
		expect(degreesBetween(done.mounting.greenUp!, greenUp)).toBeLessThan(5);
		expect(Math.abs(wrapped(degreesAround(greenUp, edge, done.mounting.edge!), 90))).toBeLessThan(
			7
		);
	}
});

test.each([
	['sloppy', undefined, 3],
	['careless', 30, 5.5]
])('a %s hand is asked for more flips, and does not bend the edge', (_, missDeg, mostErrorDeg) => {
	const problems = new Set();
	const errors = seeds(40).map((seed) => {
		const card = new VirtualCard({ seed, manner: 'sloppy' });
		card.missEvenly(missDeg);
		const progress = pair(card, Array(8).fill('flip'));
		for (const { problem } of progress) problems.add(problem);
		const { greenUp, edge } = card.mounting;
		return wrapped(degreesAround(greenUp, edge, progress.at(-1).mounting.edge), 90);
	});
	expect(problems).toContain('askew');
	expect(Math.hypot(...errors) / Math.sqrt(errors.length)).toBeLessThan(mostErrorDeg);
});

test('a flip over a corner is outvoted by those over an edge', () => {
	for (const seed of seeds(10)) {
		const card = new VirtualCard({ seed });
		const { mounting } = pair(card, ['corner-flip', ...Array(7).fill('flip')]).at(-1);
		const { greenUp, edge } = card.mounting;
		expect(Math.abs(wrapped(degreesAround(greenUp, edge, mounting.edge), 90))).toBeLessThan(5);
	}
});

test('waits while the card is in the hand', () => {
	const card = new VirtualCard({ seed: 1 });
	card.perform('pick-up', -1);
	expect(pair(card, [])).toEqual([{ step: 'lay', moving: true }]);
});

test.each<[Move, string]>([
	['turn', 'spun'],
	['peek', 'not-turned-over'],
	['twirl', 'not-turned-over']
])('a %s is explained as %s, and the next try works', (move, problem) => {
	const progress = pair(new VirtualCard({ seed: 2 }), [move, 'flip', 'flip']);
	expect(progress[1]).toEqual({ step: 'flip', moving: false, problem });
	expect(progress[3].step).toBe('done');
});

test('a card that leans on something is not flat', () => {
	const lean = (sample: Sample): Sample => ({
		t: sample.t,
		acc: sample.t < 1 ? [0, 0, 1] : [1, 0, 0]
	});
	expect(pair(new VirtualCard({ seed: 1 }), [], 50, lean)).toMatchObject([{ problem: 'not-flat' }]);
});

test.each([
	['a tilt-only sensor', 50, tiltOnly, undefined],
	['a sensor at 10 Hz', 10, undefined, 'too-few-samples']
])('%s learns the face alone', (_, hz, distort, problem) => {
	const [laid, , done] = pair(new VirtualCard({ seed: 3 }), ['flip', 'flip'], hz, distort);
	expect(laid).toEqual({ step: 'flip', moving: false, problem });
	expect(done).toEqual({ step: 'done', mounting: { greenUp: expect.any(Array) } });
});

test('damaged samples are passed over', () => {
	let count = 0;
	const damage = (sample: Sample): Sample =>
		count++ % 9 ? sample : { t: NaN, acc: [NaN, 0, 1e99] };
	expect(pair(new VirtualCard({ seed: 4 }), ['flip', 'flip'], 50, damage)[2].step).toBe('done');
});

test('faceUp knows both faces, and neither for a card on its edge or an unknown mounting', () => {
	expect(faceUp({ greenUp: [1, 0, 0] }, [1, 0.2, 0])).toBe('green');
	expect(faceUp({ greenUp: [1, 0, 0] }, [-1, 0, 0.3])).toBe('red');
	expect(faceUp({ greenUp: [1, 0, 0] }, [0.7, 0.7, 0])).toBeUndefined();
	expect(faceUp({ greenUp: [1, 0, 0] }, [0, 0, 0])).toBeUndefined();
	expect(faceUp({}, [1, 0, 0])).toBeUndefined();
});
