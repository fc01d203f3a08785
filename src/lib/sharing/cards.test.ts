import { expect, test } from 'vitest';
import { cardOf } from '#lib/cards/cards.ts';
import { VirtualCard } from '#lib/simulator/physics/virtual-card.ts';
import { describeDifference } from '#lib/ui/fight/heroes/hero-words.ts';
import { SharedEvening } from '../../../tests/support/shared-evening.ts';
import { SILENCE_MS } from './wire/limits.ts';

function pair({ cards }, setup, up) {
	cards.feed({ kind: 'command', command: { do: 'pair', hero: 'Alda', setup } });
	cards.feed({ kind: 'link', hero: 'Alda', up });
}

/** Alda's card, followed by her phone or by a co-GM's. */
function followCard({ byCoGm = false, hasGyro = true } = {}) {
	const evening = new SharedEvening();
	const guest = byCoGm ? evening.coGm() : evening.player('Alda');
	const card = new VirtualCard({ seed: 1 });
	const now = () => evening.clock.now() / 1000;
	function wait(seconds) {
		for (const until = now() + seconds; now() < until; evening.wait(20)) {
			const { acc, gyro } = card.read(now());
			guest.cards.feed({ kind: 'sample', hero: 'Alda', acc, gyro: hasGyro ? gyro : undefined });
		}
	}
	pair(guest, { input: 'motion', ...card.mounting }, true);
	wait(1);
	return {
		evening,
		guest,
		wait,
		perform: (move) => wait(card.perform(move, now()) + 1 - now()),
		known: () => cardOf(evening.game.live.cards, 'Alda')
	};
}

test.each([false, true])('a flip and a turn reach the fight (by a co-GM: %s)', (byCoGm) => {
	const { evening, perform } = followCard({ byCoGm });
	perform('flip');
	expect(evening.cards.Alda).toBe('R');
	perform('turn');
	expect([evening.cards.Alda, evening.stepCount]).toEqual(['RT', 2]);
});

test('a pose that is sent again is no new move, so an undo stands through a reload', () => {
	const { evening, perform, wait } = followCard();
	perform('turn');
	evening.game.say({ do: 'undo' });
	wait(4);
	const { journal, cards } = evening.game.live;
	evening.host.stop();
	evening.game.resume(journal, cards);
	evening.startHost();
	wait(4);
	expect(evening.cards.Alda).toBe('G');
});

test('a pose made offline comes after the reconnect, whatever the round', () => {
	const { evening, guest, perform, wait } = followCard();
	evening.broker.setOnline('Alda', false);
	perform('flip');
	evening.game.say({ do: 'next-round' });
	evening.broker.setOnline('Alda', true);
	wait(0.2);
	expect([evening.cards.Alda, guest.setbacks]).toEqual(['R', []]);
});

test('a silent phone holds nothing up, and its card is as it saw it when it returns', () => {
	const { evening, perform, wait, known } = followCard();
	perform('turn');
	evening.broker.setOnline('Alda', false);
	wait(SILENCE_MS / 1000 + 3);
	expect(known().source.isUp).toBe(false);
	evening.game.say({ do: 'next-round' });
	wait(0.2);
	evening.broker.setOnline('Alda', true);
	wait(0.2);
	expect([evening.cards.Alda, known().pose.sideways, known().source.isUp]).toEqual([
		'G',
		true,
		true
	]);
	perform('turn');
	perform('turn');
	expect(evening.cards.Alda).toBe('GT');
});

test('"This card is straight" holds for a card that a guest follows', () => {
	const { evening, perform, wait } = followCard();
	perform('turn');
	evening.game.say({ do: 'undo' });
	evening.game.say({ do: 'straight' });
	wait(4);
	expect(evening.cards.Alda).toBe('G');
	perform('turn');
	expect(evening.cards.Alda).toBe('GT');
});

test.each([
	['left sideways', [], ['turn']],
	['flipped and left sideways', ['flip', 'flip'], ['turn']],
	['straightened in the break', ['turn'], []],
	['pocketed', ['pocket'], []]
])('a guest’s card that is %s spends no turn in the next fight', (_, inBreak, inFight) => {
	const { evening, guest, perform, wait } = followCard();
	const told = () => describeDifference(guest.foresight.view, guest.fight.heroes[0]);
	perform('turn');
	evening.game.endFight();
	wait(20);
	inBreak.forEach(perform);
	evening.game.startFight();
	wait(2);
	expect(told()).toBe(inFight.length > 0 ? 'card is sideways' : undefined);
	inFight.forEach(perform);
	expect([evening.cards.Alda, evening.stepCount, told()]).toEqual(['G', 0, undefined]);
	wait(5);
	perform('turn');
	expect(evening.cards.Alda).toBe('GT');
});

test('the host hears that a sensor sees flips only', () => {
	const { evening, perform, known } = followCard({ hasGyro: false });
	perform('flip');
	expect([evening.cards.Alda, known().source.sees]).toEqual(['R', 'face']);
});

test.each([
	[
		'removed',
		({ guest }) => guest.cards.feed({ kind: 'command', command: { do: 'unpair', hero: 'Alda' } })
	],
	['freed by the GM', ({ evening, guest }) => evening.host.release(guest.id)],
	['no longer shared', ({ evening }) => evening.host.stop()]
])('a card that is %s is forgotten', (_, end) => {
	const followed = followCard();
	expect(followed.known().source.sees).toBe('pose');
	end(followed);
	followed.wait(0.2);
	expect(followed.known().source).toBeUndefined();
});

test('the host’s own sensor comes first, and a guest’s stands in while its link is lost', () => {
	const { evening, perform } = followCard();
	const { sources } = evening.game.hardware;
	const own = { hero: 'Alda', id: 'own', setup: { input: 'witmotion' }, sees: 'turns', isUp: true };
	evening.host.stop();
	let announce;
	sources.add({
		offers: () => [{ ...own, lies: { colour: 'green', sideways: false } }],
		listen: (listener) => (announce = listener)
	});
	evening.startHost();
	perform('flip');
	expect(evening.cards.Alda).toBe('G');
	own.isUp = false;
	announce();
	expect(evening.cards.Alda).toBe('R');
	perform('turn');
	expect(evening.cards.Alda).toBe('RT');
});

test('a player’s screen is told that their own card is in doubt', () => {
	const { evening, guest } = followCard();
	const { journal, cards } = evening.game.live;
	const { heading, ...alda } = cardOf(cards, 'Alda');
	const guess = { ...heading.guesses[0], chance: 0.5 };
	const guesses = [guess, { ...guess, sideways: true }];
	const all = [{ ...alda, heading: { ...heading, guesses }, trust: { is: 'doubted' } }];
	evening.game.resume(journal, { ...cards, all });
	evening.wait();
	const { view } = guest.foresight;
	expect(describeDifference(view, view.fight.heroes[0])).toBe('card in doubt');
});

test('a second tab, which has no link to the sensor, does not disturb the first', () => {
	const { evening, guest, known } = followCard();
	const other = evening.join('other tab', { secretKey: guest.secretKey });
	pair(other, { input: 'witmotion' }, false);
	evening.wait();
	expect([other.seat.hero, known().source.isUp]).toEqual(['Alda', true]);
});
