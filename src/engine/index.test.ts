import { expect, it } from 'vitest';
import * as engine from './index.ts';

const { apply, Table, turnOrder } = engine;
const heroes = [
	{ name: 'Alda', colour: 'green' },
	{ name: 'Bren', colour: 'red' }
];

it('exports what it promises, and no more', () => {
	expect(Object.keys(engine).sort()).toEqual(['GAMES', 'Table', 'apply', 'turnOrder']);
});

it('rules by its game, on buttons, scans and real cards', () => {
	const table = new Table({ game: 'ironsworn', heroes });
	table.handle({ t: 0, hero: 'Bren', pose: { colour: 'red', sideways: false } });
	table.handle({ t: 20, do: 'roll', hero: 'Alda', result: 'partial' });
	table.handle({ t: 40, hero: 'Bren', pose: { colour: 'green', sideways: true } });
	table.handle({ t: 60, hero: 'Bren', scan: 'red' });
	expect(table.fight.heroes).toMatchObject(Array(2).fill({ colour: 'red', tapped: true }));
	table.handle({ t: 61, do: 'undo' });
	expect(table.fight.heroes[1].colour).toBe('green');
});

it.each([
	[{ game: 'chess', heroes }, /"game" should be/],
	[{ game: 'dnd' }, /"heroes" is missing/],
	[{ game: 'dnd', heroes: [heroes[0], heroes[0]] }, /"Alda" is listed twice/]
])('names what is wrong with a setup (%#)', (setup, message) => {
	expect(() => new Table(setup)).toThrow(message);
});

it('names what is wrong with an input or an event, and changes nothing', () => {
	const table = new Table({ game: 'dnd', heroes });
	const { fight } = table;
	expect(() => table.handle({ t: 9, do: 'delay', hero: 'Cyra' })).toThrow('no hero "Cyra"');
	expect(() => table.handle({ do: 'next-round' })).toThrow('"t" is missing');
	expect(() => apply(fight, { do: 'dance' })).toThrow('"do" should be');
	expect(() => apply(fight, { do: 'delay', hero: 'Cyra' })).toThrow('no hero "Cyra"');
	expect(turnOrder(apply(fight, { do: 'delay', hero: 'Alda' })).phase).toBe('enemies');
	expect(table.fight).toBe(fight);
});
