import { expect, it } from 'vitest';
import { openTrace, party } from '../../../tests/support/play.ts';

/** Three green heroes, whose cards report their bearings. */
function setUp() {
	const { table, play } = openTrace(
		party('motion', { Alda: 'green', Bren: 'green', Cyril: 'green' })
	);
	const lies = { Alda: 0, Bren: 0, Cyril: 0 };
	function turn(t, hero, by, { run = 1, colour = 'green', sweptDeg = Math.abs(by) } = {}) {
		const bearing = { run, degrees: (lies[hero] += by), layS: 5, movedS: 1, sweptDeg };
		return play({ t, hero, rest: { colour, bearing } });
	}
	for (const hero in lies) turn(0, hero, 0);
	return { table, play, turn };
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
	expect(turn(21, 'Alda', 34).cards.Alda).toBe('GT');
	expect(turn(23, 'Alda', -49).cards.Alda).toBe('G');
});
