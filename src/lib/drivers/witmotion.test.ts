import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { VirtualWitMotion } from '#lib/simulator/radio/virtual-witmotion.ts';
import { samplesIn, steady, VirtualRoom } from '../../../tests/support/virtual-room.ts';
import type { Gatt, Reading } from './driver.ts';
import { witmotion } from './witmotion.ts';

// Frames captured from real units, with the values that their owners decoded.
const LYING = '5561c5fdba06bc0300000300fdff5e2b700b8c51';
const WITH_55_INSIDE = '55616605290431fe54f550f6aafcb35506e01f9e';
const FROZEN_ANGLES = '55612706bc0179065500e7fec4fa3e00eaff0000';
const BATTERY_4_11_V = '557164009b0100000000000000000000080dc800';
const TEMPERATURE = '557140007c0b0000000000000000000000000000';
const MAGNETOMETER = '55713a00a4f5bb14bdd72a2cc50bb452830b0000';

function decode(...packets: string[]): Reading[] {
	const state = witmotion.createState();
	return packets.flatMap((hex, i) =>
		witmotion.decode(state, { t: i * 0.04, bytes: Buffer.from(hex, 'hex') })
	);
}

/** Without the times, which depend on how the bytes were cut up. */
function values(...packets: string[]) {
	return decode(...packets).map((reading) =>
		reading.kind === 'sample' ? [...reading.sample.acc, ...reading.sample.gyro!] : reading
	);
}

function batteryFrame(volts: number): string {
	const frame = Buffer.from(BATTERY_4_11_V, 'hex');
	frame.writeInt16LE(Math.round(volts * 100), 4);
	return frame.toString('hex');
}

async function callsOf(task: (gatt: Gatt) => Promise<void>): Promise<string[]> {
	const calls: string[] = [];
	const note = async (call: string) => void calls.push(call);
	await task({
		has: async () => true,
		subscribe: ({ uuid }) => note(`subscribe ${uuid}`),
		read: ({ uuid }) => note(`read ${uuid}`),
		write: ({ uuid }, bytes) => note(`${uuid.slice(4, 8)} ${Buffer.from(bytes).toString('hex')}`),
		pause: (delayMs) => note(`${delayMs} ms`)
	});
	return calls;
}

describe('connecting', () => {
	test("finds the device by name or by the vendor's own UUID, which is not the standard ffe5", () => {
		const service = '0000ffe5-0000-1000-8000-00805f9a34fb';
		expect(witmotion.services).toEqual([service]);
		expect(witmotion.filters).toEqual([{ namePrefix: 'WT' }, { services: [service] }]);
	});

	test("overrides another app's settings, unlocked, spaced and unsaved, before it listens", async () => {
		const unlocked = (setting: string) => [
			'ffe9 ffaa6988b5',
			'100 ms',
			`ffe9 ${setting}`,
			'100 ms'
		];
		expect(await callsOf(witmotion.start)).toEqual([
			...['ffaa960000', 'ffaa240100', 'ffaa1f0400', 'ffaa030800'].flatMap(unlocked),
			'subscribe 0000ffe4-0000-1000-8000-00805f9a34fb'
		]);
	});

	test('follows a sudden turn at once, though another app had narrowed the bandwidth', async () => {
		const room = new VirtualRoom();
		const source = steady();
		const twin = Object.assign(new VirtualWitMotion(source), { bandwidth: 6 });
		const { readings } = await room.link(twin);
		source.gyro = [0, 0, 250];
		await room.clock.advance(200);
		const rates = samplesIn(readings).map(({ gyro }) => gyro[2]);
		expect(rates.find((rate) => rate > 0)).toBe(250);
	});

	test("calibrates with the maker's commands, and saves once that is done", async () => {
		const calls = await callsOf(witmotion.calibrate!);
		expect(calls.filter((call) => call !== '100 ms')).toEqual([
			...['ffe9 ffaa6988b5', 'ffe9 ffaa010100', '5000 ms'],
			...['ffe9 ffaa6988b5', 'ffe9 ffaa000000']
		]);
	});

	test('asks for the battery without waiting for an answer, which some units never give', async () => {
		expect(await callsOf(witmotion.askBattery!)).toEqual(['ffe9 ffaa276400']);
	});
});

describe('frames', () => {
	test.each([
		[LYING, [-0.279, 0.841, 0.467, 0, 0.183, -0.183]],
		[WITH_55_INSIDE, [0.675, 0.52, -0.226, -166.75, -151.37, -52.12]],
		[FROZEN_ANGLES, [0.769, 0.217, 0.809, 5.19, -17.15, -81.79]]
	])('%s', (hex, expected) => {
		expect(values(hex)).toEqual([expected.map((value) => expect.closeTo(value, 2))]);
	});

	test('a jump of the fused yaw changes nothing', () => {
		expect(values(FROZEN_ANGLES.slice(0, -4) + '7dc2')).toEqual(values(FROZEN_ANGLES));
	});

	test('identical frames are all samples', () => {
		expect(decode(LYING + LYING, LYING + LYING)).toHaveLength(4);
	});

	test.each([
		[4.11, 100],
		[3.82, 50],
		[3.6, 8],
		[3.2, 0]
	])('%f V is %i per cent', (volts, percent) => {
		expect(decode(batteryFrame(volts))).toEqual([{ kind: 'battery', percent }]);
	});

	test('other registers, and the 0 V that follows a save, are no reading', () => {
		expect(decode(TEMPERATURE, MAGNETOMETER, batteryFrame(0))).toEqual([]);
	});

	test('another characteristic is no reading', () => {
		const packet = { t: 0, bytes: Buffer.from(LYING, 'hex'), characteristic: 'other' };
		expect(witmotion.decode(witmotion.createState(), packet)).toEqual([]);
	});
});

describe('framing', () => {
	const HEADER_INSIDE = '5561c5fd5561bc0300000300fdff5e2b700b8c55';

	test.each([
		['glued', [LYING + WITH_55_INSIDE + LYING], [LYING, WITH_55_INSIDE, LYING]],
		['a register reply first', [BATTERY_4_11_V + LYING], [BATTERY_4_11_V, LYING]],
		['a register reply last', [LYING + BATTERY_4_11_V], [LYING, BATTERY_4_11_V]],
		['garbage around', ['005500' + LYING + 'ff55aa', LYING], [LYING, LYING]],
		['cut short, then a whole packet', [WITH_55_INSIDE.slice(0, 14), LYING], [LYING]],
		['cut short and glued', [WITH_55_INSIDE.slice(0, 14) + LYING], [LYING]],
		['empty packets', ['', LYING.slice(0, 8), '', LYING.slice(8)], [LYING]],
		["a relative's 28 bytes", [(LYING + '180c1f0a2b3c0001').repeat(2)], [LYING, LYING]]
	])('%s', (_, packets, frames) => {
		expect(values(...packets)).toEqual(frames.flatMap((frame) => values(frame)));
	});

	test('a header inside a payload starts no frame', () => {
		expect(values(HEADER_INSIDE + LYING)).toEqual([expect.any(Array), ...values(LYING)]);
	});

	test('frames may be split anywhere', () => {
		const stream = LYING + BATTERY_4_11_V + WITH_55_INSIDE;
		for (let cut = 0; cut <= stream.length; cut += 2)
			expect(values(stream.slice(0, cut), stream.slice(cut))).toEqual(values(stream));
	});

	test('after any bytes at any times, the next good packet is read and little is kept', () => {
		const byte = fc.oneof(fc.constantFrom(0x55, 0x61, 0x71), fc.nat(255));
		const packet = fc.record({
			t: fc.double({ min: 0, max: 1e12, noNaN: true }),
			bytes: fc.array(byte, { maxLength: 90, size: 'max' }).map((bytes) => Uint8Array.from(bytes))
		});
		const property = fc.property(fc.array(packet), (packets) => {
			const state = witmotion.createState();
			for (const each of packets) witmotion.decode(state, each);
			expect(state.pending.length).toBeLessThan(20);
			const readings = witmotion.decode(state, { t: 5, bytes: Buffer.from(LYING, 'hex') });
			expect(readings).toMatchObject([{ sample: { acc: (values(LYING)[0] as []).slice(0, 3) } }]);
			expect(JSON.stringify(state.clock.t)).not.toBe('null');
		});
		fc.assert(property, { seed: 1, numRuns: 300 });
	});
});
