import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DRIVERS } from '#lib/drivers/index.ts';
import { parseWith } from '#lib/formats/schema.ts';
import { sensorsStateSchema } from '#lib/formats/sensors-state.ts';
import type { Vec3 } from '#lib/motion/types.ts';
import type { Pose } from '#lib/pose.ts';
import { posed, tiltOnly, WatchedCard } from '../../../tests/support/watched-card.ts';
import { Sensors } from './sensors.ts';

const STRAIGHT: Pose = { colour: 'green', sideways: false };
const WITMOTION_LYING = '5561' + '000000000008' + '00'.repeat(12);

function throughJson(sensors: Sensors): Sensors {
	const parsed = parseWith(sensorsStateSchema, JSON.parse(JSON.stringify(sensors.checkpoint())));
	return new Sensors(parsed.ok ? parsed.value : expect.fail(parsed.problem));
}

test('packets go through the driver, and a checkpoint keeps half a frame', () => {
	let sensors = new Sensors();
	sensors.attach('Alda', { input: 'witmotion', greenUp: [0, 0, -1] }, STRAIGHT);
	const stream = Buffer.from(WITMOTION_LYING.repeat(30), 'hex');
	const signals = [];
	for (let at = 0; at < stream.length; at += 15) {
		signals.push(...sensors.packet('Alda', { t: at / 1000, bytes: stream.subarray(at, at + 15) }));
		sensors = throughJson(sensors);
	}
	expect(signals).toEqual([posed('red', false)]);
});

test('a pose that the device decided passes through', () => {
	const sensors = new Sensors();
	sensors.attach('Alda', { input: 'greenside' }, STRAIGHT);
	const redAndTapped = Uint8Array.of(3, 0, 0, 0, 0, 0, 3, 90);
	expect(sensors.packet('Alda', { t: 0, bytes: redAndTapped })).toEqual([posed('red', true)]);
});

test('a hero without a sensor is ignored', () => {
	const watched = new WatchedCard();
	watched.sensors.detach('Alda');
	watched.sensors.interrupt('Alda');
	watched.sensors.assume('Alda', true);
	expect(watched.sensors.packet('Alda', { t: 0, bytes: Uint8Array.of(1) })).toEqual([]);
	expect(watched.perform('flip')).toEqual([]);
});

test('after an interruption the next rest is reported, with its heading as it was', () => {
	const watched = new WatchedCard();
	watched.perform('turn');
	watched.sensors.interrupt('Alda');
	expect(watched.wait(1)).toEqual([posed('green', true)]);
	watched.sensors.interrupt('Alda');
	expect(watched.perform('corner-flip')).toEqual([posed('red', true)]);
});

test('"this card is straight" holds at rest, while interrupted and in the hand', () => {
	const watched = new WatchedCard();
	watched.perform('turn');
	watched.sensors.assume('Alda', false);
	expect(watched.perform('turn')).toEqual([posed('green', true)]);

	watched.sensors.interrupt('Alda');
	watched.sensors.assume('Alda', false);
	expect(watched.wait(1)).toEqual([posed('green', false)]);

	watched.perform('pick-up');
	watched.sensors.assume('Alda', false);
	expect(watched.perform('flip-and-turn')).toEqual([posed('red', false)]);
});

test.each([undefined, tiltOnly])('a checkpoint at any moment continues identically', (distort) => {
	const [plain, resumed] = [0, 1].map(() => new WatchedCard({ hz: 100, distort }));
	for (const move of ['flip-and-turn', 'double-knock'] as const) {
		const [restAt] = [plain, resumed].map(({ card, t }) => card.perform(move, t));
		while (plain.t < restAt + 1) {
			resumed.sensors = throughJson(resumed.sensors);
			expect(resumed.wait(0.03)).toEqual(plain.wait(0.03));
		}
	}
	expect(JSON.stringify(resumed.sensors.checkpoint())).toBe(
		JSON.stringify(plain.sensors.checkpoint())
	);
});

test('a checkpoint is a copy', () => {
	const watched = new WatchedCard();
	const saved = watched.sensors.checkpoint();
	const before = JSON.stringify(saved);
	watched.perform('flip');
	watched.sensors = new Sensors(saved);
	watched.perform('turn');
	expect(JSON.stringify(saved)).toBe(before);
});

test.each([
	[{ decoder: { pending: 7 } }, `"0" has a decoder state that is not witmotion's`],
	[{ tracker: {} }, '"0.tracker.movement" is missing']
])('a damaged checkpoint is refused: %o', (damage, problem) => {
	const sensors = new Sensors();
	sensors.attach('Alda', { input: 'witmotion' }, STRAIGHT);
	const damaged = [{ ...sensors.checkpoint()[0], ...damage }];
	expect(parseWith(sensorsStateSchema, damaged)).toEqual({ ok: false, problem });
});

test('after NaN, huge values and leaps in time, the next moves are read correctly', () => {
	const number = fc.oneof(
		fc.double(),
		fc.integer({ min: -2, max: 2 }),
		fc.integer({ min: -3000, max: 3000 })
	);
	const vector = fc.tuple(number, number, number) as fc.Arbitrary<Vec3>;
	const sample = fc.record(
		{ t: number, acc: vector, gyro: vector, atRest: fc.constant(true as const) },
		{ requiredKeys: ['t', 'acc'] }
	);
	const property = fc.property(fc.array(sample, { maxLength: 60, size: 'max' }), (samples) => {
		const watched = new WatchedCard({ hz: 25 });
		for (const each of samples) {
			watched.sensors.advance(each.t);
			watched.sensors.sample('Alda', each);
		}
		watched.sensors = throughJson(watched.sensors);
		watched.wait(3);
		watched.sensors.assume('Alda', false);
		expect(watched.perform('flip-and-turn', 1)).toEqual([posed('red', true)]);
	});
	fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each(DRIVERS.map(({ name }) => name))('any bytes for %s leave a valid checkpoint', (input) => {
	const header = fc.constantFrom([], [0x55, 0x61], [1], [2], [3]);
	const packet = fc.record({
		t: fc.double({ min: 0, max: 1e9, noNaN: true }),
		bytes: fc
			.tuple(header, fc.uint8Array({ maxLength: 40, size: 'max' }))
			.map(([start, rest]) => Uint8Array.of(...start, ...rest))
	});
	const property = fc.property(fc.array(packet), (packets) => {
		const sensors = new Sensors();
		sensors.attach('Alda', { input }, STRAIGHT);
		for (const each of packets) sensors.packet('Alda', each);
		expect(throughJson(sensors).checkpoint()).toHaveLength(1);
	});
	fc.assert(property, { seed: 1 });
});
