import { describe, expect, it } from 'vitest';
import { samplesIn, steady, VirtualRoom } from '../../../../tests/support/virtual-room.ts';
import { Random } from '../physics/random.ts';
import { VirtualTagReader } from './virtual-tag-reader.ts';
import { VirtualWitMotion } from './virtual-witmotion.ts';

function seeded() {
	const random = new Random(1);
	return () => random.between(0, 1);
}

/** Ten seconds of a WitMotion whose x axis counts its samples. It shakes, so that no packet waits. */
async function packetsWith(faults) {
	const room = new VirtualRoom();
	let count = 0;
	const counter = { read: () => ({ acc: [count++ / 2048, 0, 0], gyro: [(count % 2) * 9, 0, 0] }) };
	const { device, link, readings } = await room.link(new VirtualWitMotion(counter), seeded());
	await room.clock.advance(1000);
	readings.length = 0;
	const packets = [];
	link.listen((event) => event.kind === 'packet' && packets.push(event.packet));
	device.setFaults(faults);
	await room.clock.advance(10_000);
	const counts = samplesIn(readings).map(({ acc }) => acc[0] * 2048);
	return {
		lengths: new Set(packets.map(({ bytes }) => bytes.length)),
		longestGap: Math.max(...packets.slice(1).map(({ t }, index) => t - packets[index].t)),
		samples: counts.length,
		inOrderAndWhole: counts.every((each, index) => each === counts[0] + index)
	};
}

describe('faults', () => {
	it('without any, frames come in pairs at 50 Hz', async () => {
		expect(await packetsWith({})).toEqual({
			lengths: new Set([40]),
			longestGap: expect.closeTo(0.04),
			samples: 500,
			inOrderAndWhole: true
		});
	});

	it('late packets keep their order', async () => {
		const { longestGap, inOrderAndWhole } = await packetsWith({ lateMs: 240 });
		expect(longestGap).toBeGreaterThan(0.12);
		expect(inOrderAndWhole).toBe(true);
	});

	it('dropped packets are gone', async () => {
		expect((await packetsWith({ dropShare: 0.2 })).samples / 500).toBeCloseTo(0.8, 1);
	});

	it('glued packets lose nothing', async () => {
		const glued = { lengths: new Set([40, 80]), inOrderAndWhole: true };
		expect(await packetsWith({ glueShare: 0.3 })).toMatchObject(glued);
	});

	it('a rate that is not reached gives fewer frames, unpacked', async () => {
		expect(await packetsWith({ maxRateHz: 25 })).toMatchObject({
			lengths: new Set([20]),
			samples: 250
		});
	});

	it('the tag on the wrong side answers as often as asked', async () => {
		const reader = new VirtualTagReader(seeded());
		const serials = [];
		reader.listen(({ value }) => serials.push(value.serial));
		await reader.start();
		reader.wrongSideShare = 0.25;
		for (let scan = 0; scan < 400; scan++) reader.scan({ serial: 'front' }, { serial: 'back' });
		expect(serials.filter((serial) => serial === 'back').length / 400).toBeCloseTo(0.25, 1);
	});
});

describe('a WitMotion', () => {
	it('takes a setting only after an unlock, and not too soon after another command', async () => {
		const room = new VirtualRoom();
		const device = room.switchOn(new VirtualWitMotion(steady()));
		const connection = await room.clock.finish(device.connect({}));
		const [UNLOCK, FAST] = ['ffaa6988b5', 'ffaa030900'];
		const rateAfter = async (waitMs, hex) => {
			await room.clock.advance(waitMs);
			const commands = connection.characteristics[1];
			await room.clock.finish(connection.write(commands, Buffer.from(hex, 'hex')));
			return device.peripheral.rateHz;
		};
		expect(await rateAfter(100, FAST)).toBe(10);
		await rateAfter(100, UNLOCK);
		expect([await rateAfter(0, FAST), await rateAfter(100, FAST)]).toEqual([10, 100]);
	});

	it('is cleared of what another app has set', async () => {
		const room = new VirtualRoom();
		const used = Object.assign(new VirtualWitMotion(steady()), { rateHz: 200, frameContent: 1 });
		const { readings } = await room.link(used);
		await room.clock.advance(100);
		expect(used.rateHz).toBe(50);
		expect(samplesIn(readings)[0].acc).toEqual([0, 0, 1]);
	});

	it.each([
		[true, 90],
		[false, undefined]
	])(
		'stays up while all its frames are alike (answers reads: %s)',
		async (answersReads, battery) => {
			const room = new VirtualRoom();
			const sensor = Object.assign(new VirtualWitMotion(steady()), { answersReads });
			const { link } = await room.link(sensor);
			const statuses = [];
			link.listen((event) => event.kind === 'status' && statuses.push(link.status));
			await room.clock.advance(70_000);
			expect({ statuses, battery: link.battery }).toEqual({ statuses: [], battery });
		}
	);
});
