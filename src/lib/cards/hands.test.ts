import { expect, it } from 'vitest';
import { openTrace, party } from '../../../tests/support/play.ts';
import { playSketched } from '../../../tests/support/sketched-fight.ts';
import { cardOf } from './cards.ts';

const HEROES = ['Alda', 'Bren', 'Cyril', 'Dara'];

/** The others tap and straighten so far off. Then Alda's flip lands askew. */
function trustAfterFlip(missesDeg) {
	const colours = Object.fromEntries(HEROES.map((hero) => [hero, 'green']));
	const { table, play } = openTrace(party('motion', colours));
	let t = 0;
	function rest(hero, degrees, sweptDeg, colour = 'green') {
		const bearing = { run: 1, degrees, layS: 4, movedS: 1, sweptDeg };
		play({ t: (t += 5), hero, rest: { colour, bearing } });
	}
	for (const hero of HEROES) rest(hero, 0, 0);
	for (const hero of HEROES.slice(1))
		for (const [index, miss] of missesDeg.entries()) {
			const turnDeg = 90 + miss - (missesDeg[index - 1] ?? 0);
			rest(hero, 90 * (index + 1) + miss, turnDeg);
		}
	rest('Alda', 24, 185, 'red');
	return cardOf(table.cards, 'Alda').trust.is;
}

it('doubts a landing at a careless table that it trusts at a neat one', () => {
	expect(trustAfterFlip([4, -3, 6, -5, 2, -6])).toBe('sure');
	expect(trustAfterFlip([24, -12, 30, 0, -30, -5])).toBe('doubted');
});

function play(count, sketch) {
	return Array.from({ length: count }, (_, seed) => playSketched(seed + 1, sketch));
}

it('has the card in doubt at nearly every first slip of hands that miss by 45°', () => {
	const slipped = play(40, { evenMissDeg: 45 }).filter(({ slip }) => slip);
	expect(slipped.length).toBeGreaterThan(15);
	expect(
		slipped.filter(({ isSlipInDoubt }) => isSlipInDoubt).length / slipped.length
	).toBeGreaterThan(0.75);
});

it('hardly ever doubts a sloppy table', () => {
	const fights = play(20, {});
	const total = (field) => fights.reduce((sum, fight) => sum + fight[field], 0);
	expect(total('needlessDoubts') / total('steps')).toBeLessThan(0.01);
});
