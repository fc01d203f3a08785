import { expect, it } from 'vitest';
import { COLOURS, otherColour } from '#lib/pose.ts';
import { Random } from '#lib/simulator/physics/random.ts';
import { openTrace, party } from '../../../tests/support/play.ts';
import { cardOf } from './cards.ts';

/** Green heroes, of whom only Alda moves her card. */
function setUp(others) {
	const colours = Object.fromEntries(['Alda', ...others].map((hero) => [hero, 'green']));
	const { table, play } = openTrace(party('motion', colours));
	function rest(t, bearing, colour = 'green', hero = 'Alda') {
		const usual = { run: 1, degrees: 0, layS: 5, movedS: 0.8, sweptDeg: 0 };
		play({ t, hero, rest: { colour, bearing: { ...usual, ...bearing } } });
		return cardOf(table.cards, hero).pose;
	}
	for (const hero in colours) rest(0, {}, 'green', hero);
	return { play, rest };
}

it.each([
	[2.5, []],
	[20, []],
	[2.5, ['Bren', 'Cyril', 'Dara']],
	[20, ['Bren', 'Cyril', 'Dara']]
])('follows a card that is flipped and turned at random every %d s, beside %j', (layS, others) => {
	for (let seed = 1; seed <= 5; seed++) {
		const [{ rest }, random] = [setUp(others), new Random(seed)];
		let [colour, sideways] = ['green', false];
		for (let count = 1; count <= 30; count++) {
			const move = random.pick(['flip', 'turn', 'corner-flip']);
			if (move !== 'turn') colour = otherColour(colour);
			if (move !== 'flip') sideways = !sideways;
			const degrees = (sideways ? 90 : 0) + random.between(-6, 6);
			const bearing = { degrees, layS, sweptDeg: move === 'turn' ? 92 : 182 };
			expect(rest(count * (layS + 0.8), bearing, colour)).toEqual({ colour, sideways });
		}
	}
});

it('never overrules a camera’s plain moves, whoever makes them and whenever', () => {
	const heroes = ['Alda', 'Bren', 'Cyril', 'Dara', 'Emil', 'Fiala'];
	for (let seed = 1; seed <= 12; seed++) {
		const random = new Random(seed);
		const poses = Object.fromEntries(
			heroes.map((hero) => [hero, { colour: random.pick(COLOURS), sideways: false }])
		);
		const { table, play } = openTrace(
			party('pose', Object.fromEntries(heroes.map((hero) => [hero, poses[hero].colour])))
		);
		let t = 0;
		function rest(hero) {
			const { colour, sideways } = poses[hero];
			const degrees = (sideways ? 90 : 0) + random.between(-9, 9);
			const bearing = { run: 1, degrees, layS: random.between(0.3, 3), movedS: 0.5 };
			play({ t: (t += random.pick([0.1, 0.1, 2, 15])), hero, rest: { colour, bearing } });
		}
		heroes.forEach(rest);
		for (let count = 0; count < 80; count++) {
			const [hero, move] = [random.pick(heroes), random.pick(['flip', 'turn', 'both'])];
			if (move !== 'turn') poses[hero].colour = otherColour(poses[hero].colour);
			if (move !== 'flip') poses[hero].sideways = !poses[hero].sideways;
			rest(hero);
			if (random.chance(0.05)) play({ t, do: table.cards.paused ? 'resume' : 'pause' });
			expect(heroes.map((each) => cardOf(table.cards, each).pose)).toEqual(Object.values(poses));
		}
	}
});

it.each([false, true])(
	'keeps a card as it was through many lost links (tapped: %s)',
	(sideways) => {
		const { play, rest } = setUp(['Bren']);
		if (sideways) rest(10, { degrees: 90, sweptDeg: 90 });
		for (let run = 2; run < 40; run++) {
			const t = run * 30;
			play({ t, hero: 'Alda', link: 'lost' }, { t: t + 20, hero: 'Alda', link: 'up' });
			const colour = run % 5 === 0 ? 'red' : 'green';
			expect(rest(t + 21, { run, degrees: run * 7 }, colour)).toEqual({ colour, sideways });
		}
	}
);
