import { expect, it } from 'vitest';
import { Random } from '#lib/simulator/physics/random.ts';
import { VirtualCard } from '#lib/simulator/physics/virtual-card.ts';
import { VirtualTriki } from '#lib/simulator/radio/virtual-triki.ts';
import { VirtualPuck } from '../../../tests/rig/puck/virtual-puck.ts';
import { linkedTable } from '../../../tests/support/linked-table.ts';
import { bytesOf, samplesIn, steady, VirtualRoom } from '../../../tests/support/virtual-room.ts';
import { triki } from './triki.ts';

const TURNING = '2200' + 'e803' + '9cff' + '0000' + '0004' + '00fe' + '0008';
const HEADER_INSIDE = '2200' + '2200' + '0100' + '0200' + '0000' + '0000' + '0008';

function values(...packets) {
	const state = triki.createState();
	const readings = packets.flatMap((hex, t) => triki.decode(state, { t, bytes: bytesOf(hex) }));
	return samplesIn(readings).map(({ gyro, acc }) => [...gyro, ...acc]);
}

it('reads the turn rate first, at 0.07 °/s a count, and then 2048 counts a g', () => {
	expect(values(TURNING)).toEqual([[70, -7, 0, 0.5, -0.25, 1].map((each) => expect.closeTo(each))]);
});

it('reads frames that are cut anywhere, also where a value looks like a header', () => {
	const frames = [HEADER_INSIDE, TURNING, HEADER_INSIDE];
	const stream = frames.join('');
	const whole = frames.flatMap((frame) => values(frame));
	expect(whole).toHaveLength(3);
	for (let cut = 0; cut <= stream.length; cut += 2) {
		expect(values(stream.slice(0, cut), stream.slice(cut))).toEqual(whole);
	}
});

it('makes no frame of the pieces on either side of a lost notification', () => {
	const notifications = TURNING.repeat(20).match(/.{40}/g);
	for (let lost = 0; lost < 7; lost++) {
		const read = values(...notifications.toSpliced(lost, 1));
		expect(read.length).toBeGreaterThanOrEqual(17);
		for (const each of read) expect(each).toEqual(values(TURNING)[0]);
	}
});

it.each(['Triki 308531', 'TRIKI 308531'])(
	'starts a %s at 52 Hz, and skips its noise',
	async (name) => {
		const room = new VirtualRoom();
		const { link, readings } = await room.link(Object.assign(new VirtualTriki(steady()), { name }));
		await room.clock.advance(3000);
		const samples = samplesIn(readings);
		expect(link).toMatchObject({ driver: triki, battery: 90 });
		expect(new Set(samples.map(({ acc }) => acc.join()))).toEqual(new Set(['0,0,1']));
		expect((samples.length - 1) / (samples.at(-1).t - samples[0].t)).toBeCloseTo(52, 0);
	}
);

it('is not taken for the driver of a Puck.js, which has the same service', async () => {
	const room = new VirtualRoom();
	const chosen = await room.choose(room.switchOn(new VirtualPuck(steady())));
	expect(chosen).toEqual({ ok: false, problem: 'needs-firmware' });
});

it('flashes three times, and then shows again that its hero may act', async () => {
	const room = new VirtualRoom();
	const { device, link } = await room.link(new VirtualTriki(steady()));
	link.setTurnLight(true);
	link.identify();
	await room.clock.advance(100);
	const lit = [];
	for (let look = 0; look < 8; look++) {
		lit.push(Number(device.peripheral.isLit()));
		await room.clock.advance(208);
	}
	expect(lit.join('')).toBe('10101011');
});

it('follows thirty moves over a link that is late and glues packets', async () => {
	const room = new VirtualRoom();
	const [card, random] = [new VirtualCard({ seed: 1 }), new Random(1)];
	const { device, link } = await room.link(new VirtualTriki(card), () => random.between(0, 1));
	const table = linkedTable([{ hero: 'Alda', link, mounting: card.mounting }], () => room.t);
	device.setFaults({ lateMs: 40, glueShare: 0.3 });
	for (let move = 0; move < 30; move++) {
		const restAt = card.perform(random.pick(['flip', 'turn', 'corner-flip']), room.t + 2);
		await room.clock.advance((restAt + 0.5 - room.t) * 1000);
		expect(table.cards.all[0].pose).toEqual(card.pose);
	}
});
