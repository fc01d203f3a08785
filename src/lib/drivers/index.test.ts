import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TWINS } from '../../../tests/support/twins.ts';
import { samplesIn, steady, VirtualRoom } from '../../../tests/support/virtual-room.ts';
import { DRIVERS } from './index.ts';

const ACC = [0.25, -0.5, 0.75];

async function record(driver) {
	const room = new VirtualRoom();
	const { device, link } = await room.link(new TWINS[driver.name](steady(ACC, [20, 0, 0])));
	const packets = [];
	link.listen((event) => event.kind === 'packet' && packets.push(event.packet));
	await room.clock.advance(500);
	return { device, link, packets };
}

/** Noise alone rarely gets past a decoder's first check, so real packets are spoilt as well. */
function badPackets({ device, packets }) {
	const spoilt = fc
		.tuple(fc.constantFrom(...packets), fc.nat(40), fc.nat(40), fc.uint8Array({ maxLength: 8 }))
		.map(([{ bytes }, from, to, filling]) =>
			Uint8Array.of(...bytes.subarray(0, from), ...filling, ...bytes.subarray(to))
		);
	const uuids = device.peripheral.gattTable.map(({ uuid }) => uuid);
	return fc.array(
		fc.record({
			t: fc.double({ min: -1e9, max: 1e9, noNaN: true }),
			bytes: fc.oneof(fc.uint8Array({ maxLength: 100, size: 'max' }), spoilt),
			characteristic: fc.constantFrom(undefined, 'unknown', ...uuids)
		})
	);
}

describe.each(DRIVERS)('the $name driver', (driver) => {
	it('is the one that a single chooser finds for its twin', async () => {
		expect((await record(driver)).link.driver).toBe(driver);
	});

	it('is found by name, where a chooser cannot mix names and services', async () => {
		const room = new VirtualRoom();
		room.radio.needsNameFilters = true;
		const { link } = await room.link(new TWINS[driver.name](steady()));
		expect(link.driver).toBe(driver);
	});

	it('survives any bytes, and reads the next good packets', async () => {
		const recording = await record(driver);
		const property = fc.property(badPackets(recording), (garbage) => {
			const state = driver.createState();
			const nonsense = samplesIn(garbage.flatMap((packet) => driver.decode(state, packet)));
			const numbers = nonsense.flatMap(({ t, acc, gyro = [] }) => [t, ...acc, ...gyro]);
			expect(numbers.every(Number.isFinite)).toBe(true);

			const saved = JSON.parse(JSON.stringify(state));
			const good = samplesIn(recording.packets.flatMap((packet) => driver.decode(saved, packet)));
			expect(good.length).toBeGreaterThanOrEqual(24);
			expect(new Set(good.map(({ acc }) => acc.join()))).toEqual(new Set([ACC.join()]));
		});
		fc.assert(property, { seed: 4, numRuns: 300 });
	});
});
