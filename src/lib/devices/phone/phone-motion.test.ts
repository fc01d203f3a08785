import { expect, test } from 'vitest';
import { createMotionReader } from './phone-motion.ts';

const G = 9.80665;
const event = (x, y, z, rotationRate = null) => ({
	accelerationIncludingGravity: { x: x * G, y: y * G, z: z * G },
	rotationRate
});

test.each([
	['flat', 1, [0, 0, 1]],
	['upright', 1, [0, 0.98, -0.1]],
	['flat', -1, [0, 0, 1]],
	['in landscape', -1, [0.7, 0, 0.7]]
])('a phone first held %s, with gravity times %d, is red up on its face', (_, sign, held) => {
	const read = createMotionReader();
	read(event(...held.map((g) => g * sign)));
	const { acc, gyro } = read(event(0, 0, -sign, { alpha: 1, beta: 2, gamma: 3 }));
	expect(acc[2]).toBeCloseTo(-1);
	expect(gyro).toEqual([1, 2, 3]);
});

test('nothing is read while the sign is in doubt, or from an empty event', () => {
	const read = createMotionReader();
	const empty = { accelerationIncludingGravity: { x: null, y: null, z: null }, rotationRate: null };
	expect([read(event(1, 0, -0.1)), read(empty)]).toEqual([undefined, undefined]);
	expect(read(event(0, 0, 1))).toEqual({ acc: [0, 0, 1], gyro: undefined });
});
