import { expect, it } from 'vitest';
import { VirtualThingy } from '#lib/simulator/radio/virtual-thingy.ts';
import { bytesOf, samplesIn, steady, VirtualRoom } from '../../../tests/support/virtual-room.ts';
import { thingy } from './thingy.ts';

const BATTERY_LEVEL = '00002a19-0000-1000-8000-00805f9b34fb';
const EULER_ANGLES = 'ef680407-9b35-4933-9b10-52ffa9740042';
const RAW = '0002' + '00ff' + '0004' + '400b' + 'f0ff' + '0080' + '4001000040fd';

const decode = (hex, characteristic) =>
	thingy.decode(thingy.createState(), { t: 1, bytes: bytesOf(hex), characteristic });

it('scales as the firmware does, and not as Nordic’s web library does', () => {
	expect(samplesIn(decode(RAW))).toEqual([{ t: 1, acc: [0.5, -0.25, 1], gyro: [90, -0.5, -1024] }]);
});

it('reads two values that came as one', () => {
	expect(decode(RAW + RAW)).toHaveLength(2);
});

it.each([
	['a short value', RAW.slice(2), undefined],
	['a long value', RAW + '00', undefined],
	['another characteristic', RAW, EULER_ANGLES],
	['an empty battery level', '', BATTERY_LEVEL],
	['a battery level over 100', '65', BATTERY_LEVEL]
])('drops %s', (_case, hex, characteristic) => {
	expect(decode(hex, characteristic)).toEqual([]);
});

it('finds a renamed Thingy, and raises its rate from 10 Hz to 50', async () => {
	const room = new VirtualRoom();
	const renamed = Object.assign(new VirtualThingy(steady()), { name: 'Alda' });
	const { link, readings } = await room.link(renamed);
	await room.clock.advance(1000);
	expect(link.driver).toBe(thingy);
	expect(samplesIn(readings)).toHaveLength(50);
});

it('writes to flash once, however often it connects, and keeps the owner’s other settings', async () => {
	const room = new VirtualRoom();
	const twin = new VirtualThingy(steady());
	twin.configuration = bytesOf('640064006400' + '0a00' + '00');
	const { device, link } = await room.link(twin);
	device.dropLink();
	await room.clock.advance(1000);
	expect([link.status, twin.configurationWrites]).toEqual(['up', 1]);
	expect(twin.configuration).toEqual(bytesOf('640064006400' + '3200' + '00'));
});

it('is not taken to be sending because it answers a read', async () => {
	const room = new VirtualRoom();
	const device = room.switchOn(new VirtualThingy(steady()));
	device.setFaults({ silent: true });
	expect(await room.choose(device)).toEqual({ ok: false, problem: 'silent' });
});

it('asks for the battery at once, and again as time passes', async () => {
	const room = new VirtualRoom();
	const { device, link } = await room.link(new VirtualThingy(steady()));
	await room.clock.advance(100);
	expect(link.battery).toBe(90);
	device.setFaults({ batteryPercent: 12 });
	await room.clock.advance(60_000);
	expect(link.battery).toBe(12);
});
