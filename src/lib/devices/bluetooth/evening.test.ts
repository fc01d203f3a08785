import { expect, it } from 'vitest';
import { Random } from '#lib/simulator/physics/random.ts';
import { observeTable } from '../../../../tests/support/linked-table.ts';
import { undergoOrdeal } from '../../../../tests/support/ordeal.ts';
import { VirtualRoom } from '../../../../tests/support/virtual-room.ts';

it('six sensors survive 100 drops and hangs with no wrong event', async () => {
	const room = new VirtualRoom();
	const links = [];
	let observe;
	const venue = {
		now: () => room.t,
		wait: (seconds) => room.clock.advance(seconds * 1000),
		async link(peripheral) {
			const { device, link } = await room.link(peripheral);
			links.push(link);
			return device;
		},
		async begin(heroes) {
			const linked = heroes.map((hero, index) => ({ ...hero, link: links[index] }));
			observe = observeTable(linked, venue.now);
		},
		observe: async () => observe()
	};
	const devices = await undergoOrdeal(venue, new Random(1));
	expect(devices.map(({ refusedOverlaps }) => refusedOverlaps)).toEqual([0, 0, 0, 0, 0, 0]);
});
