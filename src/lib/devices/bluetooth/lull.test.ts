import { describe, expect, it } from 'vitest';
import { VirtualMicrobit } from '#lib/simulator/radio/virtual-microbit.ts';
import { VirtualThingy } from '#lib/simulator/radio/virtual-thingy.ts';
import { steady, VirtualRoom } from '../../../../tests/support/virtual-room.ts';

/** Notes when each packet arrived, and how long it then waited. */
async function listenTo(room, peripheral) {
	const { device, link } = await room.link(peripheral);
	const heard = [];
	link.listen((event) => {
		if (event.kind !== 'packet') return;
		const { packet, readings } = event;
		heard.push({ t: packet.t, waitedMs: Math.round((room.t - packet.t) * 1000), readings });
	});
	await room.clock.advance(3000);
	heard.length = 0;
	return { device, link, heard };
}

const longestWait = (heard) => Math.max(...heard.map(({ waitedMs }) => waitedMs));

describe('a card that lies still', () => {
	it('has every packet read in order, about a tenth of a second late at most', async () => {
		const room = new VirtualRoom();
		const { heard } = await listenTo(room, new VirtualThingy(steady()));
		await room.clock.advance(2000);
		const gapsMs = heard.slice(1).map(({ t }, index) => Math.round((t - heard[index].t) * 1000));
		expect(new Set(gapsMs)).toEqual(new Set([20]));
		expect(longestWait(heard)).toBeGreaterThanOrEqual(100);
		expect(longestWait(heard)).toBeLessThanOrEqual(120);
	});

	it('is read at once from the time that it is seen to move, and so are its neighbours', async () => {
		const room = new VirtualRoom();
		const source = steady();
		const neighbour = await listenTo(room, new VirtualThingy(steady()));
		const { heard } = await listenTo(room, new VirtualThingy(source));
		source.gyro = [0, 0, 200];
		await room.clock.advance(120);
		heard.length = neighbour.heard.length = 0;
		await room.clock.advance(500);
		expect(longestWait(heard)).toBe(0);
		expect(longestWait(neighbour.heard)).toBeLessThanOrEqual(20);
	});

	it('has its last packets read when it falls silent', async () => {
		const room = new VirtualRoom();
		const { device, heard } = await listenTo(room, new VirtualThingy(steady()));
		do await room.clock.advance(20);
		while (heard.length === 0);
		await room.clock.advance(60);
		device.setFaults({ silent: true });
		const silentFrom = room.t;
		await room.clock.advance(2000);
		expect(silentFrom - heard.at(-1).t).toBeLessThan(0.021);
	});

	it('has its button heard at once', async () => {
		const room = new VirtualRoom();
		const { device, heard } = await listenTo(room, new VirtualMicrobit(steady()));
		for (let press = 0; press < 3; press++) {
			device.peripheral.press('A');
			await room.clock.advance(1030);
		}
		const presses = heard.filter(({ readings }) => readings[0]?.kind === 'button');
		expect(presses.map(({ waitedMs }) => waitedMs)).toEqual([0, 0, 0]);
	});

	it('does not come up again through packets that waited while its link dropped', async () => {
		const room = new VirtualRoom();
		const { device, link } = await listenTo(room, new VirtualThingy(steady()));
		await listenTo(room, new VirtualThingy(steady()));
		await room.clock.advance(50);
		device.setFaults({ outOfRange: true });
		await room.clock.advance(2000);
		expect(link.status).toBe('lost');
	});
});
