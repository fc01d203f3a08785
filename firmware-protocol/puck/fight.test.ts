import { expect, it } from 'vitest';
import { installFirmware } from '#lib/devices/puck/install-firmware.ts';
import { shown } from '#lib/formats/trace/shown.ts';
import { VirtualCard } from '#lib/simulator/physics/virtual-card.ts';
import { VirtualPuck } from '../../tests/rig/puck/virtual-puck.ts';
import { linkedTable } from '../../tests/support/linked-table.ts';
import { cardsOf } from '../../tests/support/play.ts';
import { VirtualRoom } from '../../tests/support/virtual-room.ts';

// An interpreter that cannot keep up with 52 Hz skips samples.
it.each([52, 26])(
	'two Pucks from the shop play a round, handling %i samples a second',
	async (maxRateHz) => {
		const room = new VirtualRoom();
		const [alda, bren] = [new VirtualCard({ seed: 1 }), new VirtualCard({ seed: 2 })];
		const heroes = [];
		for (const [hero, card] of Object.entries({ Alda: alda, Bren: bren })) {
			const device = room.switchOn(new VirtualPuck(card));
			device.setFaults({ maxRateHz });
			room.radio.willPick(device);
			await room.clock.finish(installFirmware(room.radio, room.clock, () => undefined));
			heroes.push({ hero, link: (await room.choose(device)).value, mounting: card.mounting });
		}
		const table = linkedTable(heroes, () => room.t);
		async function play(card, move) {
			const restAt = card.perform(move, room.t + 15);
			await room.clock.advance((restAt + 0.5 - room.t) * 1000);
			return { ...shown(table.fight), ...cardsOf(table) };
		}

		expect(await play(alda, 'peek')).toMatchObject({ now: ['Alda', 'Bren'], Alda: 'G' });
		expect(await play(alda, 'turn')).toMatchObject({ now: ['Bren'], Alda: 'GT' });
		expect(await play(bren, 'flip')).toMatchObject({ now: ['Bren'], Bren: 'R' });
		expect(await play(bren, 'turn')).toMatchObject({ phase: 'enemies', Bren: 'RT' });
		await play(alda, 'turn');
		expect(await play(bren, 'turn')).toMatchObject({ round: 2, now: ['Alda'], Bren: 'R' });
		expect(await play(alda, 'corner-flip')).toMatchObject({ phase: 'enemies', Alda: 'RT' });
	}
);
