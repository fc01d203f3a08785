import { expect, test } from 'vitest';
import { cardOf } from '#lib/cards/cards.ts';
import { SharedEvening } from '../../../../tests/support/shared-evening.ts';
import { newKey } from '../wire/keys.ts';
import { cameraRoomOf } from './room.ts';

const SPY = { id: 'spy', name: 'Spy', hidden: true };

/** A host of the cameras' room, whose phones say how Alda's card lies. */
function filmed() {
	const evening = new SharedEvening(['Alda', 'Bren'], [{ id: 'troll', name: 'Troll' }, SPY]);
	const main = { ...evening.room, cameraKey: newKey() };
	const host = () => evening.startHost(cameraRoomOf({ ...main, seq: evening.room.seq }));
	host();

	/** Each has its own idea of where 0° is. */
	function phone(device, clarity, zeroDeg) {
		const self = { clarity };
		const guest = evening.join(device, { clarityOf: () => self.clarity });
		const report = { hero: 'Alda', link: 'up', blind: false };
		Object.defineProperty(guest.cards, 'reports', { get: () => [report] });
		function see(colour, degrees) {
			const bearing = { degrees: zeroDeg + degrees, run: 1, layS: 20, movedS: 0.6 };
			report.rest = { colour, bearing };
			guest.request({ want: 'hero' });
			evening.wait();
		}
		see('green', 0);
		evening.wait(15_000);
		return Object.assign(self, { guest, see });
	}
	const speaks = ({ guest }) =>
		evening.game.hardware.sources.chosenFor('Alda').id.includes(guest.id);
	return { evening, main, host, phone, speaks };
}

test('a camera moves the cards, learns nothing of the fight, and can do nothing else', () => {
	const { evening, main, phone } = filmed();
	const { guest, see } = phone('near', 0.8, 10);
	see('red', 90);
	expect(evening.cards.Alda).toBe('RT');

	guest.refused.length = 0;
	for (const request of [{ want: 'hero', hero: 'Bren' }, { want: 'co-gm' }, { want: 'end-fight' }])
		guest.request(request);
	guest.roll('failure', 'Bren');
	evening.wait();
	expect(guest.setbacks).toEqual(Array(4).fill('not-allowed'));
	expect(guest.view.table.fight).toBeUndefined();
	const known = JSON.stringify([guest.view, evening.room.invitation]);
	for (const secret of ['Troll', 'Spy', main.invitation.roomKey])
		expect(known).not.toContain(secret);
});

test('a camera that joins in a fight takes the card of a hero who has acted to lie sideways', () => {
	const { evening, phone } = filmed();
	evening.game.say({ do: 'act', hero: 'Alda', result: 'success' });
	const { see } = phone('late', 0.8, 10);
	evening.game.say({ do: 'next-round' });
	see('green', 90);
	expect(evening.cards.Alda).toBe('G');
	evening.wait(20_000);
	see('green', 0);
	expect(evening.cards.Alda).toBe('GT');
});

test('a recording of a camera moves nothing once the GM has reloaded', () => {
	const { evening, host, phone } = filmed();
	const { guest, see } = phone('near', 0.8, 10);
	see('red', 90);
	guest.stop();
	evening.game.say({ do: 'undo' });
	const recording = evening.broker.carried.filter(({ device }) => device === 'near');
	host();
	for (const message of recording) evening.broker.deliver(message);
	evening.wait();
	expect([evening.cards.Alda, evening.room.seats]).toEqual(['G', []]);
});

test('of two cameras the clearer has the card, and a slight lead moves nothing', () => {
	const { evening, phone, speaks } = filmed();
	const [far, near] = [phone('far', 0.4, 10), phone('near', 0.9, 130)];
	expect(speaks(near)).toBe(true);
	far.clarity = 1;
	evening.wait(7000);
	expect(speaks(near)).toBe(true);
	near.clarity = 0.5;
	evening.wait(7000);
	expect([speaks(far), evening.stepCount]).toEqual([true, 0]);
	expect(cardOf(evening.game.live.cards, 'Alda').trust.is).not.toBe('doubted');
});

test('a card that goes to and fro twenty times has made no move', () => {
	const { evening, phone, speaks } = filmed();
	const phones = [phone('one', 0.9, 10), phone('other', 0.4, 130)];
	for (let count = 0; count < 20; count++) {
		phones.reverse();
		[phones[0].clarity, phones[1].clarity] = [0.9, 0.4];
		evening.wait(3500);
		expect(speaks(phones[0])).toBe(true);
	}
	expect(evening.stepCount).toBe(0);
});

test('a move that both see counts once, though it leaves the card clearer to the slower', () => {
	const { evening, phone, speaks } = filmed();
	const [first, second] = [phone('first', 0.9, 10), phone('second', 0.4, 130)];
	[first.clarity, second.clarity] = [0.3, 1];
	first.see('red', 90);
	second.guest.request({ want: 'hero' });
	evening.wait(800);
	second.see('red', 90);
	evening.wait(10_000);
	expect([speaks(second), evening.cards.Alda, evening.stepCount]).toEqual([true, 'RT', 1]);
});

test.each([
	['has locked', (evening) => evening.broker.setOnline('first', false)],
	['has lost sight of the card', (_, first) => (first.clarity = 0)]
])('a turn counts that only the other saw, because the first %s', (_, blind) => {
	const { evening, phone, speaks } = filmed();
	const [first, second] = [phone('first', 0.9, 10), phone('second', 0.6, 130)];
	blind(evening, first);
	second.see('green', 90);
	evening.wait(13_000);
	expect([speaks(second), evening.cards.Alda, evening.stepCount]).toEqual([true, 'GT', 1]);
});
