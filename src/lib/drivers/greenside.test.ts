import { describe, expect, it } from 'vitest';
import { VirtualMotionCard, VirtualStateCard } from '#lib/simulator/radio/virtual-greenside.ts';
import commands from '../../../firmware-protocol/vectors/commands.json';
import messages from '../../../firmware-protocol/vectors/messages.json';
import { bytesOf, samplesIn, steady, VirtualRoom } from '../../../tests/support/virtual-room.ts';
import { greenside, parseMessage } from './greenside.ts';

describe('the test vectors', () => {
	it.each([...messages.valid, ...messages.tolerated])('reads $why', ({ hex, message }) => {
		expect(parseMessage(bytesOf(hex))).toEqual({ ok: true, value: message });
	});

	it.each(messages.invalid)('drops $why', ({ hex, problem }) => {
		expect(parseMessage(bytesOf(hex))).toEqual({ ok: false, problem });
		expect(greenside.decode(greenside.createState(), { t: 0, bytes: bytesOf(hex) })).toEqual([]);
	});

	it.each(commands.valid)('sends $command', async ({ hex, command }) => {
		const written = [];
		const gatt = { write: async (_characteristic, bytes) => written.push(bytes) };
		if (command.type === 'identify') await greenside.identify(gatt);
		else await greenside.setTurnLight(gatt, command.on);
		expect(written).toEqual([bytesOf(hex)]);
	});
});

describe('the times of samples', () => {
	const [SAMPLE, HEARTBEAT] = [1, 2];

	/** Each message is its type, the card's time in milliseconds, and its arrival in seconds. */
	function timesOf(...arrivals) {
		const state = greenside.createState();
		const readings = arrivals.flatMap(([type, timeMs, t]) => {
			const bytes = Buffer.alloc(19, type);
			bytes.writeUInt32LE(timeMs, 2);
			return greenside.decode(state, { t, bytes });
		});
		return samplesIn(readings).map(({ t }) => Math.round(t * 100) / 100);
	}

	it('are spaced as the card measured them, however they arrive', () => {
		const times = timesOf([SAMPLE, 0, 100], [SAMPLE, 20, 100.5], [SAMPLE, 40, 100.5]);
		expect(times).toEqual([100, 100.02, 100.04]);
	});

	it('put a heartbeat before the lead-in of a move that follows it', () => {
		expect(timesOf([HEARTBEAT, 1000, 100], [SAMPLE, 720, 100.02])).toEqual([99.7, 99.72]);
	});

	it('recover at rest from a first packet that was late', () => {
		const times = timesOf([HEARTBEAT, 0, 100.4], [HEARTBEAT, 1000, 101], [SAMPLE, 2000, 102.3]);
		expect(times.at(-1)).toBe(102);
	});

	it('follow a card whose clock runs slow for four hours', () => {
		const beats = Array.from({ length: 14_400 }, (_, s) => [HEARTBEAT, s * 1000, s * 1.0002]);
		expect(timesOf(...beats).at(-1)).toBeCloseTo(14_399 * 1.0002 - 0.3, 1);
	});

	it.each([
		['wraps', 2 ** 32 - 10, 10],
		['leaps', 0, 60_000]
	])('start afresh when the card’s clock %s', (_how, beforeMs, afterMs) => {
		expect(timesOf([SAMPLE, beforeMs, 100], [SAMPLE, afterMs, 100.02])).toEqual([100, 100.02]);
	});

	it('count a message that comes twice only once', () => {
		expect(timesOf([SAMPLE, 0, 100], [SAMPLE, 0, 100.01])).toEqual([100]);
	});
});

describe('with its twins', () => {
	it('a card at rest costs one heartbeat a second, which carries the bias', async () => {
		const room = new VirtualRoom();
		const { readings } = await room.link(new VirtualMotionCard(steady([0, 0, 1], [2, -1.5, 0])));
		await room.clock.advance(2000);
		readings.length = 0;
		await room.clock.advance(10_000);
		const heartbeat = { t: expect.any(Number), acc: [0, 0, 1], gyro: [2, -1.5, 0], atRest: true };
		expect(samplesIn(readings)).toEqual(Array(10).fill(heartbeat));
	});

	it('a change of state that was lost comes with the next repeat', async () => {
		const room = new VirtualRoom();
		const { device, readings } = await room.link(new VirtualStateCard());
		device.setFaults({ dropShare: 1 });
		device.peripheral.set({ colour: 'red', sideways: true });
		device.setFaults({ dropShare: 0 });
		await room.clock.advance(1000);
		expect(readings[0]).toEqual({ kind: 'pose', pose: { colour: 'red', sideways: true } });
	});
});
