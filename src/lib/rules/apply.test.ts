import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as any from '../../../tests/support/arbitraries.ts';
import { apply, applyAll } from './apply.ts';
import { actionsLeft, createFight } from './fight.ts';
import { turnOrder } from './turn-order.ts';

function fightIn(mode, hidden = false) {
	return createFight(
		mode,
		[
			{ id: 'a', name: 'Alda', colour: 'green' },
			{ id: 'b', name: 'Bren', colour: 'green' },
			{ id: 'c', name: 'Cyril', colour: 'red' }
		],
		[{ id: 'd', name: 'Dragon', actions: ['claw', 'claw', 'bite'], hidden }]
	);
}
const act = (hero, result = 'success', against) => ({ do: 'act', hero, result, against });
const now = (fight) => turnOrder(fight).now.map((hero) => hero.id);

describe('any sequence of events', () => {
	it('leaves a round that ends when everyone named takes their turn', () => {
		fc.assert(
			fc.property(any.fight, any.fightEvents, (start, events) => {
				let fight = applyAll(start, events);
				for (let turns = fight.heroes.length + 1; turns > 0; turns--) {
					const { phase, now } = turnOrder(fight);
					if (phase === 'enemies') fight = apply(fight, { do: 'enemies-done' });
					else if (phase !== 'end') fight = apply(fight, act(now[0].id, 'pass'));
				}
				expect(turnOrder(fight).phase).toBe('end');
			}),
			any.SEEDED
		);
	});

	it('never changes the fight that it was given', () => {
		fc.assert(
			fc.property(any.fight, any.fightEvents, any.fightEvent, (start, events, last) => {
				const fight = applyAll(start, events);
				const copy = structuredClone(fight);
				apply(fight, last);
				expect(fight).toEqual(copy);
			}),
			any.SEEDED
		);
	});

	it('never gives a second turn for a flip', () => {
		fc.assert(
			fc.property(
				any.fight,
				any.fightEvents,
				any.hero,
				any.colour,
				(start, events, hero, colour) => {
					const fight = applyAll(start, events);
					expect(now(apply(fight, { do: 'flip', hero, colour }))).toEqual(now(fight));
				}
			),
			any.SEEDED
		);
	});
});

describe('leaving and coming back', () => {
	it.each([
		['green', [act('a'), { do: 'out', hero: 'b' }], 'enemies'],
		['enemies', [act('a'), act('b'), { do: 'out', enemy: 'd' }], 'red'],
		['red', [act('a'), act('b'), { do: 'enemies-done' }, { do: 'out', hero: 'c' }], 'end']
	])('moves on when the last actor of phase %s leaves', (_, events, phase) => {
		expect(turnOrder(applyAll(fightIn('sequential'), events)).phase).toBe(phase);
	});

	it('does not end the enemies’ turn for a hero who acted, left and came back', () => {
		const events = [act('a'), act('b'), { do: 'out', hero: 'a' }, { do: 'back', hero: 'a' }];
		expect(turnOrder(applyAll(fightIn('sequential'), events)).phase).toBe('enemies');
	});

	it('makes an enemy that comes back after the enemies’ turn wait', () => {
		const fight = applyAll(fightIn('sequential'), [
			{ do: 'out', enemy: 'd' },
			{ do: 'enemies-done' },
			{ do: 'back', enemy: 'd' }
		]);
		expect(actionsLeft(fight.enemies[0])).toBe(0);
	});
});

describe('enemy actions', () => {
	const claw = { do: 'attack', enemy: 'd', action: 'claw', results: {} };

	it('spends same-named actions one at a time, and no other in their place', () => {
		const left = [1, 2, 3].map((times) =>
			actionsLeft(applyAll(fightIn('conflict'), Array(times).fill(claw)).enemies[0])
		);
		expect(left).toEqual([2, 1, 1]);
	});

	it('spends none against an action without a roll', () => {
		const fight = apply(fightIn('conflict'), act('a', 'automatic', [{ enemy: 'd' }]));
		expect(actionsLeft(fight.enemies[0])).toBe(3);
	});

	it('reopens the enemies’ turn when an action is given back', () => {
		const events = [act('a'), act('b'), claw, { do: 'enemies-done' }, { do: 'regain', enemy: 'd' }];
		expect(turnOrder(applyAll(fightIn('sequential'), events)).phase).toBe('enemies');
	});

	it('reveals a hidden enemy when it first acts', () => {
		expect(apply(fightIn('sequential', true), act('a')).enemies[0].hidden).toBe(true);
		expect(apply(fightIn('sequential', true), claw).enemies[0].hidden).toBe(false);
	});

	it('keeps the slots when a hazard follows an enemy’s action', () => {
		const fight = applyAll(fightIn('sequential'), [
			claw,
			{ do: 'hazard', results: { c: 'success' } }
		]);
		expect(now(fight)).toEqual(['a', 'b']);
	});
});

it('ends a condition with its last round, and keeps one that has none', () => {
	let fight = applyAll(fightIn('sequential'), [
		{ do: 'condition', hero: 'a', name: 'prone', rounds: 2 },
		{ do: 'condition', hero: 'a', name: 'cursed' }
	]);
	const byRound = [2, 3].map(() => {
		fight = apply(fight, { do: 'next-round' });
		return fight.heroes[0].conditions.map(({ name }) => name);
	});
	expect(byRound).toEqual([['prone', 'cursed'], ['cursed']]);
});

describe('with every enemy out', () => {
	const slain = apply(fightIn('sequential'), { do: 'out', enemy: 'd' });
	const greens = [act('a'), act('b')];
	const troll = { do: 'join', enemy: 'Troll' };

	it.each([troll, { do: 'back', enemy: 'd' }])('$do in the green phase gets a turn', (arrival) => {
		expect(turnOrder(applyAll(slain, [arrival, ...greens])).phase).toBe('enemies');
	});

	it('a newcomer opens an all-red round', () => {
		const allRed = applyAll(slain, [
			act('a', 'failure'),
			act('b', 'failure'),
			{ do: 'next-round' }
		]);
		expect(turnOrder(apply(allRed, troll)).phase).toBe('enemies');
	});

	it('a newcomer in the red phase waits', () => {
		expect(turnOrder(applyAll(slain, [...greens, troll])).phase).toBe('red');
	});
});
