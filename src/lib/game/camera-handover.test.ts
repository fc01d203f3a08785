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
