import { describe, expect, it } from 'vitest';
import { cardOf } from '#lib/cards/cards.ts';
import { WatchedEvening } from '../../../tests/support/watched-evening.ts';

const ALDA = 0;

describe.each([
	['phone', 'own'],
	['own', 'phone'],
	['phone', 'other phone']
])('from the %s camera to the %s one', (from, to) => {
	/** The first reads the cards better, so it has them. */
	async function watched() {
		const evening = new WatchedEvening(1);
		const [first, second] = [await evening.watchBy(from, 1), await evening.watchBy(to, 0.6)];
		evening.film(8);
		const speaker = () => evening.game.hardware.sources.chosenFor('Alda').id;
		const firstId = speaker();
		function expectTakenOver(cards) {
			evening.film(14);
			expect(speaker()).not.toBe(firstId);
			const { trust } = cardOf(evening.game.live.cards, 'Alda');
			expect([evening.cards.Alda, trust.is]).toEqual([cards, 'sure']);
		}
		return { evening, first, second, expectTakenOver };
	}

	it('a tap counts that only the second saw', async () => {
		const { evening, first, expectTakenOver } = await watched();
		first.clarities[ALDA] = 0;
		evening.move('Alda', 'turn');
		expectTakenOver('GT');
	});

	it('so does a flip and a tap, though the card was nudged after them', async () => {
		const { evening, first, expectTakenOver } = await watched();
		first.clarities[ALDA] = 0;
		evening.move('Alda', 'flip');
		evening.move('Alda', 'turn');
		evening.papers[ALDA].spot.degrees += 7;
		expectTakenOver('RT');
	});

	it.each([2, 6, 12])('a tap counts once, though the second sees it %i s late', async (lateS) => {
		const { evening, first, second, expectTakenOver } = await watched();
		second.clarities[ALDA] = 0;
		evening.move('Alda', 'turn');
		first.clarities[ALDA] = 0;
		evening.film(lateS);
		second.clarities[ALDA] = 0.6;
		expectTakenOver('GT');
		expect(evening.stepCount).toBe(1);
	});

	it('a tap counts that was hidden from both, once the second sees it', async () => {
		const { evening, first, second, expectTakenOver } = await watched();
		first.clarities[ALDA] = second.clarities[ALDA] = 0;
		evening.move('Alda', 'turn');
		evening.film(15);
		second.clarities[ALDA] = 0.6;
		expectTakenOver('GT');
	});

	it('a card that has not moved makes no move', async () => {
		const { evening, first, expectTakenOver } = await watched();
		first.clarities[ALDA] = 0;
		expectTakenOver('G');
		expect(evening.stepCount).toBe(0);
	});
});

describe.each(['own', 'phone'])('from a sensor that dies to the %s camera', (device) => {
	async function sensed() {
		const evening = new WatchedEvening(1);
		const sensor = evening.sense('Alda');
		const camera = await evening.watchBy(device, 1);
		evening.film(8);
		return { evening, sensor, camera };
	}

	it('a tap counts that only the camera saw', async () => {
		const { evening, sensor } = await sensed();
		sensor.isSilent = true;
		evening.move('Alda', 'turn');
		evening.film(3);
		sensor.setUp(false);
		const { trust } = cardOf(evening.game.live.cards, 'Alda');
		expect([evening.cards.Alda, trust.is]).toEqual(['GT', 'sure']);
	});

	it('a tap counts once that the camera sees late', async () => {
		const { evening, sensor, camera } = await sensed();
		camera.clarities[ALDA] = 0;
		evening.move('Alda', 'turn');
		sensor.isSilent = true;
		evening.film(5);
		sensor.setUp(false);
		camera.clarities[ALDA] = 1;
		evening.film(3);
		expect([evening.cards.Alda, evening.stepCount]).toEqual(['GT', 1]);
	});
});

it.each([0, 1])(
	'a tap counts that was made while the network was down, phone %i being back first',
	async (back) => {
		const evening = new WatchedEvening(1);
		const phones = ['clear', 'faint'];
		await evening.watchBy('clear', 1);
		await evening.watchBy('faint', 0.6);
		evening.film(8);
		for (const phone of phones) evening.broker.setOnline(phone, false);
		evening.film(15);
		evening.move('Alda', 'turn');
		for (const phone of [phones[back], phones[1 - back]]) {
			evening.broker.setOnline(phone, true);
			evening.film(4);
		}
		expect([evening.cards.Alda, evening.stepCount]).toEqual(['GT', 1]);
	}
);

it('a phone that never comes back is not waited for', async () => {
	const evening = new WatchedEvening(1);
	await evening.watchBy('clear', 1);
	await evening.watchBy('faint', 0.6);
	evening.film(8);
	for (const phone of ['clear', 'faint']) evening.broker.setOnline(phone, false);
	evening.film(15);
	evening.broker.setOnline('faint', true);
	evening.move('Alda', 'flip');
	evening.film(10);
	expect(evening.cards.Alda).toBe('R');
});
