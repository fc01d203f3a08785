import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { wrapped } from '#lib/angle.ts';
import { degreesAround, degreesBetween, rotated } from '#lib/motion/geometry.ts';
import type { Vec3 } from '#lib/motion/types.ts';
import { seeds } from '../../../../tests/support/watched-card.ts';
import { UP } from './trajectory.ts';
import { type Move, VirtualCard } from './virtual-card.ts';

const EDGE: Vec3 = [1, 0, 0];

test.each<[Move, string, boolean]>([
	['flip', 'red', false],
	['turn', 'green', true],
	['corner-flip', 'red', true],
	['flip-and-turn', 'red', true],
	['peek', 'green', false],
	['hover', 'green', false],
	['prop', 'green', false],
	['nudge', 'green', false],
	['spin', 'green', false],
	['twirl', 'green', false],
	['dice', 'green', false]
])('after a %s it lies as its pose says', (move, colour, sideways) => {
	for (const seed of seeds(10)) {
		const card = new VirtualCard({ seed, manner: 'sloppy' });
		const t = card.perform(move, 0) + 1;
		expect(card.pose).toEqual({ colour, sideways });

		const { orientation, heightM } = card.placeAt(t);
		const headingDeg = degreesAround(UP, EDGE, rotated(EDGE, orientation));
		expect(Math.abs(wrapped(headingDeg - (sideways ? 90 : 0), 180))).toBeLessThan(22);
		expect(heightM).toBe(0);
		expect(degreesBetween(card.read(t).acc, card.mounting.greenUp) > 90).toBe(colour === 'red');
	}
});

test("the gyro's readings add up to the turn that is drawn", () => {
	const card = new VirtualCard({ seed: 5 });
	const bias = card.read(0).gyro;
	const restAt = card.perform('turn', 0);
	let degrees = 0;
	for (let t = 0; t < restAt; t += 0.005) degrees += 0.005 * vec3.distance(card.read(t).gyro, bias);
	const [before, after] = [0, restAt].map((t) => rotated(EDGE, card.placeAt(t).orientation));
	expect(Math.abs(degrees - degreesBetween(before, after))).toBeLessThan(3);
});

test('moves queue up, and a card that is picked up stays in the hand until the next one', () => {
	const card = new VirtualCard({ seed: 1 });
	const upAt = card.perform('pick-up', 0);
	expect([card.held, card.placeAt(60).heightM > 0]).toEqual([true, true]);
	expect(card.perform('flip', 0)).toBeGreaterThan(upAt);
	expect([card.held, card.placeAt(60).heightM]).toEqual([false, 0]);
});

test('how often a card is read does not change how it moves', () => {
	const [read, unread] = [0, 1].map(() => new VirtualCard({ seed: 1 }));
	read.read(0);
	expect(read.perform('peek', 1)).toBe(unread.perform('peek', 1));
});
