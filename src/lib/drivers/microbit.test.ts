import { expect, it } from 'vitest';
import { VirtualMicrobit } from '#lib/simulator/radio/virtual-microbit.ts';
import { bytesOf, samplesIn, steady, VirtualRoom } from '../../../tests/support/virtual-room.ts';
import { microbit } from './microbit.ts';

const MAGNETIC_FIELD = 'e95dfb11-251d-470a-a062-fa1922dfa9a8';
const LEDS_UP = 'f401' + '06ff' + '18fc';

const decode = (hex, characteristic) =>
	microbit.decode(microbit.createState(), { t: 1, bytes: bytesOf(hex), characteristic });

it('reads +1 g on the side that is up, as other sensors do, and has no gyro', () => {
	expect(samplesIn(decode(LEDS_UP))).toStrictEqual([{ t: 1, acc: [-0.5, 0.25, 1] }]);
});

it('drops a short value, and the magnetic field that looks just like an acceleration', () => {
	expect(decode(LEDS_UP.slice(2))).toEqual([]);
	expect(decode(LEDS_UP, MAGNETIC_FIELD)).toEqual([]);
});

it('counts each press of either button once, however long', async () => {
	const { device, readings } = await new VirtualRoom().link(new VirtualMicrobit(steady()));
	device.peripheral.press('A');
	device.peripheral.press('B', { long: true });
	expect(readings).toEqual([{ kind: 'button' }, { kind: 'button' }]);
});

it('works without the button service or a battery level, at 50 Hz whatever was set', async () => {
	const room = new VirtualRoom();
	const bare = Object.assign(new VirtualMicrobit(steady(), ['accelerometer']), { periodMs: 1000 });
	const { link, readings } = await room.link(bare);
	await room.clock.advance(1000);
	expect(link).toMatchObject({ driver: microbit, status: 'up', battery: undefined });
	expect(samplesIn(readings)).toHaveLength(50);
});
