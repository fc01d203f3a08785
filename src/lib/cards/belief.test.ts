import { expect, it } from 'vitest';
import { COLOURS, otherColour } from '#lib/pose.ts';
import { Random } from '#lib/simulator/physics/random.ts';
import { openTrace, party } from '../../../tests/support/play.ts';
import { cardOf } from './cards.ts';

const HEROES = ['Alda', 'Bren', 'Cyril', 'Dara', 'Emil', 'Fiala'];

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

/** Six cards that are laid within 9° of where they are meant to lie. */
function tableOfSix(random, isFilmed) {
	const poses = Object.fromEntries(
		HEROES.map((hero) => [hero, { colour: random.pick(COLOURS), sideways: false }])
	);
	const { table, play } = openTrace(
		party('pose', Object.fromEntries(HEROES.map((hero) => [hero, poses[hero].colour])))
	);
	let t = 0;
	function move(hero, how, afterS) {
		const pose = poses[hero];
		if (how === 'flip' || how === 'both') pose.colour = otherColour(pose.colour);
		if (how === 'turn' || how === 'both') pose.sideways = !pose.sideways;
		const degrees = (pose.sideways ? 90 : 0) + random.between(-9, 9);
		const sweptDeg = isFilmed ? undefined : how === 'turn' ? 92 : 182;
		const bearing = { run: 1, degrees, layS: 3, movedS: 0.5, sweptDeg };
		play({ t: (t += afterS), hero, rest: { colour: pose.colour, bearing } });
	}
	const expectAllRead = () =>
		expect(HEROES.map((each) => cardOf(table.cards, each).pose)).toEqual(Object.values(poses));
	for (const hero of HEROES) move(hero, 'none', 0);
	return { table, poses, move, expectAllRead };
}

it('lets no single round overrule a camera’s plain moves, however odd', () => {
	for (let seed = 1; seed <= 40; seed++) {
		const random = new Random(seed);
		const { table, move, expectAllRead } = tableOfSix(random, true);
		while (table.fight.round === 1) {
			move(random.pick(HEROES), random.pick(['flip', 'turn', 'both']), random.pick([0.1, 2, 15]));
			expectAllRead();
		}
	}
});

it.each([
	['sensors', false],
	['a camera', true]
])('keeps in step, by %s, the last to tap when all others straighten at once', (_, isFilmed) => {
	for (let seed = 1; seed <= 5; seed++) {
		const random = new Random(seed);
		const { table, poses, move, expectAllRead } = tableOfSix(random, isFilmed);
		for (let round = 2; round <= 4; round++) {
			const order = COLOURS.flatMap((colour) =>
				random.shuffled(HEROES.filter((hero) => poses[hero].colour === colour))
			);
			for (const hero of order) move(hero, random.pick(['turn', 'both']), 12);
			for (const hero of order) {
				move(hero, 'turn', hero === order.at(-1) ? 6 : 0.4);
				expectAllRead();
			}
			expect(table.fight.round).toBe(round);
		}
	}
});

it('makes no tap of a plain flip, even of a card that may have been tapped unseen', () => {
	const { play, rest } = setUp(['Bren']);
	play({ t: 5, hero: 'Alda', link: 'lost' }, { t: 9, hero: 'Alda', link: 'up' });
	rest(10, { run: 2 }, 'red');
	expect(rest(13, { run: 2, sweptDeg: 182 })).toEqual({ colour: 'green', sideways: false });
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
