import { expect, it } from 'vitest';
import { findHero } from '#lib/rules/fight.ts';
import { openTrace, party } from '../../../tests/support/play.ts';
import { cardOf } from './cards.ts';
import { hintFor, justHealed } from './hints.ts';

/** Heroes whose cards report their bearings. */
function setUp(colours = { Alda: 'green', Bren: 'green', Cyril: 'green' }, always = {}) {
	const { table, play } = openTrace({ ...party('motion', colours), gm: { input: 'motion' } });
	const lies = {};
	function turn(t, hero, by, { run = 1, colour = colours[hero] ?? 'green', ...move } = {}) {
		lies[hero] = (lies[hero] ?? 0) + by;
		const bearing = { run, degrees: lies[hero], layS: 5, movedS: 1, sweptDeg: Math.abs(by) };
		const whose = hero === 'GM' ? { gm: true } : { hero };
		return play({ t, ...whose, rest: { colour, bearing: { ...bearing, ...always, ...move } } });
	}
	const hintOf = (id) => hintFor(findHero(table.fight, id), cardOf(table.cards, id));
	for (const hero in colours) turn(0, hero, 0);
	return { table, play, turn, hintOf };
}

it.each([
	['first', 99],
	['last', 102]
])('heals a card that started crooked as it straightens %s', (_, at) => {
	const { turn } = setUp();
	turn(4, 'Alda', 70);
	turn(20, 'Bren', 90);
	turn(30, 'Cyril', 90);
	turn(40, 'Alda', 90);
	const straightening = [
		[at, 'Alda'],
		[100, 'Bren'],
		[101, 'Cyril']
	].sort(([a], [b]) => a - b);
	const state = straightening.map(([t, hero]) => turn(t, hero, -90)).at(-1);
	expect(state).toMatchObject({ round: 2, cards: { Alda: 'G', Bren: 'G', Cyril: 'G' } });
	expect(turn(130, 'Alda', 90).cards.Alda).toBe('GT');
});

it('doubts a filmed card that was moved by a quarter turn, and heals it in the next round', () => {
	const { turn, hintOf } = setUp(undefined, { sweptDeg: undefined });
	const playRound = (t) => {
		['Alda', 'Bren', 'Cyril'].forEach((hero, at) => turn(t + 20 * at, hero, 90));
		return ['Bren', 'Alda', 'Cyril'].map((hero, at) => turn(t + 70 + at, hero, -90)).at(-1);
	};
	turn(4, 'Alda', 88);
	playRound(20);
	expect(hintOf('Alda')).toBe('doubted');
	expect(playRound(120)).toMatchObject({ round: 3, cards: { Alda: 'G', Bren: 'G', Cyril: 'G' } });
	expect(turn(220, 'Alda', 90).cards.Alda).toBe('GT');
	expect(hintOf('Alda')).toBeUndefined();
});

it('leaves alone a quick player, who has just straightened with the rest', () => {
	const { turn } = setUp();
	for (const [t, hero] of [
		[20, 'Alda'],
		[30, 'Bren'],
		[40, 'Cyril'],
		[100, 'Alda'],
		[101, 'Bren']
	])
		turn(t, hero, 90);
	expect(turn(103, 'Alda', 90)).toMatchObject({ round: 2, cards: { Alda: 'GT' } });
});

it('takes a hero who rolled during a lost link to have tapped too', () => {
	const { play, turn } = setUp();
	const unseen = { run: 2, colour: 'red' };
	turn(20, 'Alda', 0, unseen);
	play({ t: 60, do: 'next-round' });
	expect(turn(75, 'Alda', -90, unseen).cards.Alda).toBe('R');
	expect(turn(90, 'Alda', 90, unseen).cards.Alda).toBe('RT');
});

it('counts a slight tap and its straightening, but not a spin that lands as far off', () => {
	const { turn } = setUp();
	expect(turn(20, 'Alda', -36).cards.Alda).toBe('GT');
	expect(turn(22, 'Alda', 8).cards.Alda).toBe('GT');
	expect(turn(24, 'Alda', 30).cards.Alda).toBe('G');
	expect(turn(30, 'Bren', 36, { sweptDeg: 216 }).cards.Bren).toBe('G');
});

it('takes a slight first stroke and the rest of it for one tap', () => {
	const { turn } = setUp();
	turn(20, 'Alda', 32);
	expect(turn(21, 'Alda', 34, { layS: 0.4 }).cards.Alda).toBe('GT');
	expect(turn(23, 'Alda', -49).cards.Alda).toBe('G');
});

it('adds up the strokes of a slight tap', () => {
	const { turn } = setUp();
	expect(turn(20, 'Alda', 20).cards.Alda).toBe('G');
	expect(turn(21, 'Alda', 18, { layS: 0.4 }).cards.Alda).toBe('GT');
});

it('takes a flip that lands askew for a slight tap, unless its player taps by quarter turns', () => {
	const { play, turn } = setUp();
	const flip = { colour: 'red', sweptDeg: 185 };
	turn(10, 'Bren', 90);
	expect(turn(20, 'Alda', 36, flip).cards.Alda).toBe('RT');
	play({ t: 40, do: 'next-round' });
	turn(41, 'Bren', -90);
	expect(turn(60, 'Bren', 36, flip).cards.Bren).toBe('R');
});

it('takes a fast spin that lost a packet for no turn, and reads the next tap', () => {
	const { turn } = setUp();
	expect(turn(20, 'Alda', -54, { sweptDeg: 306 }).cards.Alda).toBe('G');
	expect(turn(30, 'Alda', 85).cards.Alda).toBe('GT');
});

it('doubts a card that lands halfway, until its next move tells', () => {
	const { play, turn, hintOf } = setUp();
	turn(10, 'Alda', 90);
	play({ t: 30, do: 'next-round' });
	turn(31, 'Alda', -90);
	turn(50, 'Alda', 41, { colour: 'red', sweptDeg: 190 });
	expect(hintOf('Alda')).toBe('doubted');
	expect(turn(53, 'Alda', 60, { colour: 'red' }).cards.Alda).toBe('RT');
	expect(hintOf('Alda')).toBeUndefined();
});

it('lets no doubted card turn the round alone', () => {
	const { turn } = setUp({ Alda: 'green', Bren: 'red' });
	turn(20, 'Bren', 70);
	expect(turn(40, 'Bren', 90).round).toBe(1);
});

it('lets no doubted card end the enemies’ turn', () => {
	const { play, turn, hintOf } = setUp({ Alda: 'red', Bren: 'red' });
	play({ t: 5, hero: 'Alda', link: 'lost' }, { t: 30, hero: 'Alda', link: 'up' });
	turn(31, 'Alda', 0, { run: 2 });
	expect(hintOf('Alda')).toBe('doubted');
	expect(turn(40, 'Alda', 90, { run: 2 })).toMatchObject({
		phase: 'enemies',
		cards: { Alda: 'RT' }
	});
	expect(turn(50, 'Bren', 90).phase).toBe('end');
});

it('has no doubt after a link that was lost for a moment', () => {
	const { play, turn, hintOf } = setUp();
	play({ t: 5, hero: 'Alda', link: 'lost' }, { t: 7, hero: 'Alda', link: 'up' });
	turn(8, 'Alda', 0, { run: 2 });
	expect(hintOf('Alda')).toBeUndefined();
});

it('heals a card whose tap fell into a lost link as it straightens, and says so', () => {
	const { table, play, turn } = setUp();
	turn(10, 'Alda', 90);
	play({ t: 12, hero: 'Alda', link: 'lost' }, { t: 30, do: 'next-round' });
	play({ t: 40, hero: 'Alda', link: 'up' }, { t: 41, hero: 'Bren', link: 'lost' });
	turn(41, 'Alda', 0, { run: 2 });
	turn(60, 'Bren', 0, { run: 2 });
	turn(70, 'Alda', 90, { run: 2 });
	turn(80, 'Cyril', 90);
	turn(100, 'Alda', 90, { run: 2 });
	turn(101, 'Cyril', 90);
	expect(turn(102, 'Bren', 90, { run: 2 })).toMatchObject({ round: 3, cards: { Bren: 'G' } });
	const healedAt = (t) => justHealed(table.fight, table.cards, t).map(({ id }) => id);
	expect([healedAt(103), healedAt(130)]).toEqual([expect.arrayContaining(['Bren']), []]);
});

it('does not turn the round on a tap that was taken back before play went on', () => {
	const { turn } = setUp();
	turn(5, 'Alda', 80);
	turn(10, 'Bren', 90);
	turn(15, 'Bren', -90);
	expect(turn(28, 'Alda', 90).round).toBe(1);
});

it('keeps in step a suspect who taps last, just before all straighten', () => {
	const { turn, hintOf } = setUp();
	turn(5, 'Cyril', 90);
	turn(8, 'Cyril', -90);
	turn(20, 'Alda', 90);
	turn(30, 'Bren', 90);
	turn(60, 'Cyril', 90);
	turn(62, 'Alda', -90);
	turn(63, 'Bren', -90);
	expect(turn(64, 'Cyril', -90)).toMatchObject({ round: 2, cards: { Cyril: 'G' } });
	expect(hintOf('Cyril')).toBeUndefined();
});

it('learns where straight is again, once a card has been toyed with for minutes', () => {
	const { table, turn } = setUp();
	turn(200, 'Alda', 3, { sweptDeg: 6000, movedS: 180 });
	const [{ straight }] = cardOf(table.cards, 'Alda').heading.guesses;
	expect(Math.sqrt(straight.variance)).toBeLessThan(12);
});

it('reads a slight tap that a camera sees only at rest', () => {
	const { turn } = setUp();
	const unseen = { sweptDeg: undefined };
	expect(turn(20, 'Alda', 38, unseen).cards.Alda).toBe('GT');
	expect(turn(25, 'Alda', -36, unseen).cards.Alda).toBe('G');
	expect(turn(30, 'Bren', 24, unseen).cards.Bren).toBe('G');
});

it('keeps a card tapped through a flip that is measured far off', () => {
	const { turn } = setUp();
	turn(20, 'Alda', 83);
	expect(turn(23, 'Alda', 58, { colour: 'red', sweptDeg: 187 }).cards.Alda).toBe('RT');
});

it('never suspects a GM who turns their card just before the players straighten, and lags', () => {
	const { turn } = setUp({ Alda: 'green', Bren: 'green' });
	turn(0, 'GM', 0);
	const phases = [100, 200, 300].map((t) => {
		turn(t, 'Alda', 90);
		const { phase } = turn(t + 10, 'Bren', 90);
		turn(t + 40, 'GM', 90);
		turn(t + 42, 'Alda', -90);
		turn(t + 43, 'Bren', -90);
		turn(t + 49, 'GM', -90);
		return phase;
	});
	expect(phases).toEqual(['enemies', 'enemies', 'enemies']);
});

it.each([26, 30, 35])('lets no red hero’s first turn of %i° end the enemies’ turn', (degrees) => {
	const { turn, hintOf } = setUp({ Alda: 'green', Bren: 'red' });
	turn(10, 'Alda', 90);
	expect(turn(30, 'Bren', degrees).phase).toBe('enemies');
	expect(hintOf('Bren')).toBe('doubted');
});

it('ends the enemies’ turn when a flip follows such a turn', () => {
	const { turn } = setUp({ Alda: 'red', Bren: 'red' });
	expect(turn(30, 'Alda', 35).phase).toBe('enemies');
	expect(turn(32, 'Alda', 10, { colour: 'green', sweptDeg: 182 }).phase).toBe('red');
});

it('follows a straightening in two strokes, between which another card votes', () => {
	const { turn, hintOf } = setUp();
	for (const [at, hero] of ['Alda', 'Bren', 'Cyril'].entries()) turn(20 + 10 * at, hero, 90);
	turn(100, 'Alda', -42);
	turn(100.5, 'Bren', -90);
	expect(turn(101, 'Alda', -40, { layS: 0.3 }).round).toBe(2);
	expect(hintOf('Alda')).toBeUndefined();
});

it.each([
	[1, 'GT'],
	[6, 'G']
])('reads a card that swept 140° in %i s as %s', (movedS, shown) => {
	const { turn } = setUp();
	expect(turn(20, 'Alda', 140, { movedS }).cards.Alda).toBe(shown);
});

it('ends the enemies’ turn once such a turn goes on, or its player is known to tap so', () => {
	const { play, turn } = setUp({ Alda: 'red', Bren: 'red' });
	turn(30, 'Alda', 32);
	expect(turn(31, 'Alda', 55, { layS: 0.4 }).phase).toBe('red');
	turn(40, 'Bren', 35);
	play({ t: 60, do: 'next-round' });
	turn(61, 'Bren', -35);
	expect(turn(90, 'Bren', 33).phase).toBe('red');
});

it('does not count twice a round that a card out of step turned too early', () => {
	const { turn } = setUp({ Alda: 'red', Bren: 'red' });
	turn(5, 'Alda', 75);
	turn(20, 'Bren', 90);
	turn(24, 'Bren', -90);
	expect(turn(40, 'Alda', 90).round).toBe(2);
	turn(55, 'Bren', 90);
	turn(90, 'Bren', -90);
	turn(91, 'Alda', -90);
	turn(120, 'Bren', 90);
	turn(140, 'Alda', 90);
	turn(170, 'Bren', -90);
	expect(turn(171, 'Alda', -90)).toMatchObject({ round: 3, cards: { Alda: 'R', Bren: 'R' } });
});

it.each([0.5, 2, 5])(
	'follows somebody who tries their card out, with a turn every %f s',
	(layS) => {
		const { turn } = setUp();
		const turns = Array.from({ length: 20 }, (_, index) => index);
		const shown = turns.map(
			(index) => turn(20 + index * (layS + 1), 'Alda', index % 2 ? -88 : 88, { layS }).cards.Alda
		);
		expect(shown).toEqual(turns.map((index) => (index % 2 ? 'G' : 'GT')));
	}
);
