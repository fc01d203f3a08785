import { describe, expect, it } from 'vitest';
import { parseMessage } from '#lib/drivers/greenside.ts';
import { VirtualPuck } from '../../tests/rig/puck/virtual-puck.ts';
import { bytesOf, samplesIn, steady, VirtualRoom } from '../../tests/support/virtual-room.ts';
import commands from '../vectors/commands.json';
import messages from '../vectors/messages.json';
import firmware from './greenside.js?raw';

function bootedPuck(source) {
	const puck = new VirtualPuck(source);
	puck.storage.write('.bootcde', firmware);
	puck.boot();
	return puck;
}

/** Talks to the firmware with no driver between. */
async function connectBare(source, faults = {}) {
	const room = new VirtualRoom();
	const device = room.switchOn(bootedPuck(source));
	const received = [];
	const onValue = (_uuid, bytes) => received.push(bytes);
	const connection = await room.clock.finish(device.connect({ onValue }));
	const [notified, written] = connection.characteristics.slice(-2);
	await room.clock.finish(connection.subscribe(notified));
	Object.assign(device.faults, faults);
	const write = (hex) => room.clock.finish(connection.write(written, bytesOf(hex)));
	return { room, puck: device.peripheral, received, write };
}

describe('the test vectors', () => {
	const ofThisProfile = messages.valid.filter(({ message }) => message.type !== 'state');

	it.each(ofThisProfile)('sends the body of $why', async ({ hex, message }) => {
		const batteryPercent = message.battery ?? 255;
		const source = steady(message.acc, message.gyro);
		const { room, received } = await connectBare(source, { batteryPercent });
		await room.clock.advance(2000);
		const expected = bytesOf(hex);
		const sent = received.find(([type]) => type === expected[0]);
		expect(sent.subarray(6)).toEqual(expected.subarray(6));
	});

	it.each([...commands.valid, ...commands.tolerated])('obeys $hex', async ({ hex, command }) => {
		const { room, puck, write } = await connectBare(steady());
		if (command.on === false) await write('0201');
		puck.flashes.length = 0;
		await write(hex);
		await room.clock.advance(2500);
		const turnLight = command.on ? ['blue', 'blue', 'blue'] : [];
		expect(puck.flashes).toEqual(command.type === 'identify' ? ['green'] : turnLight);
	});

	it.each(commands.invalid)('ignores $why', async ({ hex }) => {
		const { puck, write } = await connectBare(steady());
		await write(hex);
		expect([...puck.flashes, ...puck.errors]).toEqual([]);
	});

	it('numbers and times its messages, past the limits of one byte and two', async () => {
		const { room, received } = await connectBare(steady([0, 0, 1], [90, 0, 0]));
		await room.clock.advance(70_000);
		const headers = received.map((bytes) => parseMessage(bytes).value);
		expect(headers.map(({ sequence }) => sequence)).toEqual(headers.map((_, index) => index % 256));
		expect(headers.at(-1).timeMs / 1000).toBeCloseTo(70, 1);
	});
});

describe('through the driver', () => {
	it.each([
		[900, 900],
		[-2290, -2048]
	])('a turn at %i°/s reads as %i°/s, also after a reconnect', async (rate, expected) => {
		const room = new VirtualRoom();
		const { device, readings } = await room.link(bootedPuck(steady([0, 0, 1], [rate, 0, 0])));
		device.dropLink();
		await room.clock.advance(1000);
		expect(samplesIn(readings).at(-1).gyro[0]).toBeCloseTo(expected, 0);
	});

	it('streams from 0.3 s before a move to 0.5 s after it, and loses nothing', async () => {
		const room = new VirtualRoom();
		const isMoving = (t) => t >= 10 && t < 11;
		const source = { read: (t) => ({ acc: [0, 0, 1], gyro: [2, 0, isMoving(t) ? 90 : 0] }) };
		const { readings } = await room.link(bootedPuck(source));
		await room.clock.advance(20_000);

		const all = samplesIn(readings).filter(({ t }) => t > 2);
		const streamed = all.filter(({ atRest }) => !atRest).map(({ t }) => t);
		expect(streamed[0]).toBeCloseTo(9.7, 1);
		expect(streamed.at(-1)).toBeCloseTo(11.5, 1);
		expect(streamed).toHaveLength(Math.round((streamed.at(-1) - streamed[0]) * 52) + 1);
		expect(all).toEqual(all.toSorted((a, b) => a.t - b.t));

		const heartbeats = all.filter(({ atRest }) => atRest);
		expect(heartbeats.length).toBeGreaterThanOrEqual(14);
		for (const { gyro } of heartbeats) expect(gyro).toEqual([2, 0, 0]);
	});

	it('samples even if the radio refuses its connection interval', async () => {
		const puck = Object.assign(bootedPuck(steady()), { isNegotiating: true });
		const { link } = await new VirtualRoom().link(puck);
		expect([link.status, puck.errors]).toEqual(['up', []]);
	});

	it.each([
		['a flip', (source) => (source.acc = [0, 0, -1])],
		['its hero’s turn', (_source, link) => link.setTurnLight(true)]
	])('dozes after three hours at rest, stays linked, and wakes at %s', async (_case, rouse) => {
		const room = new VirtualRoom();
		const source = steady([0, 0, 1], [2, 0, 0]);
		const puck = bootedPuck(source);
		const { link, readings } = await room.link(puck);
		await room.clock.advance(2000);
		puck.uptimeS += 3 * 3600 - 10;
		await room.clock.advance(5000);
		expect(puck.sampleRateHz).toBe(52);
		await room.clock.advance(60_000);
		expect(puck).toMatchObject({ sampleRateHz: 1.6, connectionIntervalMs: 200 });
		expect(samplesIn(readings).at(-1)).toMatchObject({ gyro: [2, 0, 0], atRest: true });

		rouse(source, link);
		await room.clock.advance(700);
		expect(puck).toMatchObject({ sampleRateHz: 52, connectionIntervalMs: 15, errors: [] });
		source.gyro = [900, 0, 0];
		await room.clock.advance(1000);
		expect(samplesIn(readings).at(-1).gyro[0]).toBeCloseTo(900, 0);
	});

	it('samples for as long as it is connected, and is dark and idle afterwards', async () => {
		const room = new VirtualRoom();
		const puck = bootedPuck(steady());
		expect(puck.sampleRateHz).toBe(0);
		const { link } = await room.link(puck);
		link.setTurnLight(true);
		await room.clock.advance(120_000);
		expect(puck).toMatchObject({ sampleRateHz: 52, connectionIntervalMs: 15 });
		expect(link).toMatchObject({ status: 'up', battery: 90 });

		link.close();
		puck.flashes.length = 0;
		await room.clock.advance(5000);
		expect(puck).toMatchObject({ sampleRateHz: 0, flashes: [], errors: [] });
	});
});
