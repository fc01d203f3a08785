import { describe, expect, it } from 'vitest';
import { logOf } from '#lib/table/history.ts';
import { describeLastStep } from '#lib/words/events.ts';
import { openTrace, party } from '../../../tests/support/play.ts';
import { heroesWithAtBest, heroStories } from './chronicle.ts';
import { Table } from './table.ts';

const roll = (t, hero, result = 'success') => ({ t, do: 'roll', hero, result });
const pose = (t, hero, sideways, colour = 'green') => ({ t, hero, pose: { colour, sideways } });
const turnsOf = ({ log }) =>
	Object.fromEntries(
		heroStories(log).map(({ hero, rounds }) => [
			hero.id,
			rounds[0] && `${rounds[0].colour} ${rounds[0].turn}`
		])
	);

describe('the summary', () => {
	it('gives the action back to a correction that turns out to be a vote', () => {
		const { table, play } = openTrace(
			party('pose', { Alda: 'green', Bren: 'green', Cyril: 'green' })
		);
		play(pose(15, 'Alda', true), pose(30, 'Bren', true), pose(45, 'Cyril', true));
		expect(play(pose(50, 'Cyril', false), pose(51, 'Alda', false)).round).toBe(2);
		expect(turnsOf(table).Cyril).toBe('green chosen');
	});

	it('does not give it back to a correction that stood', () => {
		const { table, play } = openTrace(party('pose', { Alda: 'green', Bren: 'green' }));
		play(pose(15, 'Alda', true), pose(18, 'Alda', false), { t: 60, do: 'next-round' });
		expect(turnsOf(table).Alda).toBe('green none');
	});

	it('reads a roll after an open attack as the log does: a defence or an action', () => {
		const heroes = party('screen', { Alda: 'green', Bren: 'red' }, 'conflict');
		const { table, play } = openTrace({ ...heroes, enemies: [{ name: 'Troll' }] });
		play(roll(1, 'Alda'));
		expect(describeLastStep(table.log)).toBe('Alda succeeded: green.');
		play({ t: 2, do: 'attack', enemy: 'Troll', results: {} }, roll(3, 'Bren', 'failure'));
		expect(describeLastStep(table.log)).toContain('A defence or an action');
		expect(turnsOf(table)).toEqual({ Alda: 'green chosen', Bren: 'red maybe-forced' });
	});

	it('takes a colour that was corrected before anyone acted, and no later one', () => {
		const { table, play } = openTrace(
			party('screen', { Alda: 'green', Bren: 'green', Cyril: 'green' })
		);
		play({ t: 1, do: 'set', hero: 'Alda', colour: 'red' }, { t: 2, do: 'delay', hero: 'Cyril' });
		play(roll(3, 'Bren'), { t: 4, do: 'set', hero: 'Bren', colour: 'red' });
		expect(turnsOf(table)).toEqual({ Alda: 'red none', Bren: 'green chosen', Cyril: 'green none' });
	});

	it('does not blame a hero who sat out', () => {
		const { table, play } = openTrace(party('screen', { Alda: 'green', Bren: 'green' }));
		play({ t: 1, do: 'out', hero: 'Bren' }, roll(2, 'Alda'), { t: 3, do: 'next-round' });
		expect(heroesWithAtBest(heroStories(table.log), 'forced')).toEqual([]);
	});
});

it('strikes out the very claw that was touched, and gives that one back', () => {
	const enemies = [{ name: 'Bear', actions: ['claw', 'claw'] }];
	const { table, play } = openTrace({ ...party('screen', { Alda: 'green' }), enemies });
	const second = { enemy: 'Bear', action: 'claw', index: 1 };
	const spent = () => table.fight.enemies[0].actions.map(({ spent }) => spent);
	play({ t: 1, do: 'attack', results: {}, ...second });
	expect(spent()).toEqual([false, true]);
	play({ t: 2, do: 'regain', ...second });
	expect(spent()).toEqual([false, false]);
});

describe('repeats', () => {
	const enemies = [{ name: 'Hydra', actions: Array(9).fill('bite') }];
	const open = () => openTrace({ ...party('nfc', { Alda: 'green', Bren: 'green' }), enemies });
	const nextRound = { kind: 'token', token: { kind: 'next-round' } };

	it('counts a token that is pressed every 1.5 s once in each window', () => {
		const { play } = open();
		const token = { kind: 'enemy', name: 'hydra' };
		const presses = [0, 1.5, 3, 4.5, 6, 7.5, 9].map((t) => ({ t, token }));
		expect(play(...presses).enemies.Hydra).toBe(6);
	});

	it('does not put a hero’s window off by a scan that it ignored', () => {
		const { table, play } = open();
		play(...[10, 12, 14, 16].map((t) => ({ t, hero: 'Alda', scan: 'green' })));
		expect(table.log.steps.map(({ t }) => t)).toEqual([10, 16]);
	});

	it.each([1, 6])('skips no round for the GM’s tag read again after a reload and %i s', (later) => {
		const { table } = open();
		table.handle({ ...nextRound, t: 60 });
		const reloaded = new Table(JSON.parse(JSON.stringify(table.checkpoint())));
		expect(reloaded.handle({ ...nextRound, t: 60 + later })).toEqual({ verdict: 'repeat' });
		expect(reloaded.handle({ ...nextRound, t: 120 })).toEqual({ verdict: 'counted' });
		expect(reloaded.fight.round).toBe(3);
	});

	it('takes a scan that waited through the turn of a round for its colour alone', () => {
		const { play } = open();
		const state = play({ t: 60, do: 'next-round' }, { t: 61, hero: 'Alda', scan: 'red', age: 20 });
		expect([state.cards.Alda, state.now]).toEqual(['R', ['Bren']]);
	});
});

it('keeps twelve steps through a rewind and a card’s move, and swaps them back', () => {
	const { table, play } = openTrace(party('pose', { Alda: 'green', Bren: 'green' }));
	play(...Array.from({ length: 12 }, (_, t) => ({ t, do: 'next-round' })));
	const { fight } = table;
	play({ t: 20, do: 'rewind', step: 1 }, pose(50, 'Alda', true));
	const stored = new Table(JSON.parse(JSON.stringify(table.checkpoint())));
	expect(stored.replaced).toMatchObject([{ tip: 12, from: 1, steps: { length: 11 } }]);

	play({ t: 60, do: 'bring-back', tip: 12 });
	expect([table.fight, logOf(table.journal).position]).toEqual([fight, 12]);
	expect(play({ t: 61, do: 'bring-back', tip: 13 })).toMatchObject({
		round: 2,
		cards: { Alda: 'GT' }
	});
});

it('refuses a 31st condition, from a screen and from a trace alike', () => {
	const { table, play } = openTrace(party('screen', { Alda: 'green' }));
	const condition = (name) => ({ do: 'condition', hero: 'Alda', name: `no. ${name}` });
	play(...Array.from({ length: 30 }, (_, t) => ({ t, ...condition(t) })));
	expect(() => play({ t: 40, ...condition(30) })).toThrow('a fighter has at most 30 conditions');
	expect(table.handle({ kind: 'command', t: 41, command: condition(30) })).toEqual({
		limit: 'conditions'
	});
	expect(table.log.position).toBe(30);
});
