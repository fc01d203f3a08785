import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, expect, it } from 'vitest';
import { setLocale } from '#lib/messages/runtime.js';
import { applyAll } from '#lib/rules/apply.ts';
import { createFight } from '#lib/rules/fight.ts';
import * as any from '../../../tests/support/arbitraries.ts';
import { describeStep } from './events.ts';
import { describeTurn } from './turn.ts';

const speak = (locale) => setLocale(locale, { reload: false });
afterEach(() => speak('en'));

const heroes = (greens, reds) =>
	Array.from('ABCDEFGHIJKL'.slice(0, greens + reds), (name, i) => ({
		id: name,
		name,
		colour: i < greens ? 'green' : 'red'
	}));

it.each([
	[2, 2, [], 'A or B', 'Then the enemies, then C and D'],
	[5, 0, [], 'Any hero', 'Then the enemies, then straighten the cards'],
	[8, 1, [{ do: 'enemies-done' }], 'A, B, C, D or 4 others', 'Then I'],
	[0, 1, [], 'Enemies', 'Then A'],
	[
		0,
		1,
		[{ do: 'act', hero: 'A', result: 'success' }],
		'Straighten the cards',
		'First in round 2: A'
	]
])('says who is now and next with %i green and %i red', (greens, reds, events, now, next) => {
	const fight = applyAll(createFight('sequential', heroes(greens, reds)), events);
	expect(describeTurn(fight)).toEqual({ now, next });
});

it('calls a flip and a tap in one motion one action', () => {
	const events = [
		{ do: 'flip', hero: 'A', colour: 'red' },
		{ do: 'act', hero: 'A', result: 'failure' }
	];
	expect(describeStep(createFight('conflict', heroes(1, 0)), events)).toBe('A failed: red.');
});

it('uses all three Czech plural forms', () => {
	speak('cs');
	const fight = createFight('sequential', heroes(1, 0));
	const said = [1, 3, 5].map((rounds) =>
		describeStep(fight, [{ do: 'condition', hero: 'A', name: 'strach', rounds }])
	);
	expect(said).toEqual(['A: strach na 1 kolo.', 'A: strach na 3 kola.', 'A: strach na 5 kol.']);
});

it.each(['en', 'cs'])('leaves no gap in any sentence in %s', (locale) => {
	speak(locale);
	fc.assert(
		fc.property(any.fight, any.fightEvents, (fight, events) => {
			expect(describeStep(fight, events)).not.toMatch(/undefined|[{}]|event_/);
		}),
		{ ...any.SEEDED, numRuns: 50 }
	);
});

it('has every message once, in both languages, with the same inputs', () => {
	const [english, czech] = ['en', 'cs'].map((locale) =>
		readdirSync(`src/messages/${locale}`)
			.flatMap((file) =>
				Object.entries(JSON.parse(readFileSync(`src/messages/${locale}/${file}`, 'utf8')))
			)
			.map(([key, message]) => [key, new Set(JSON.stringify(message).match(/\{\w+\}/g))])
	);
	const keys = english.map(([key]) => key);
	expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
	expect(Object.fromEntries(czech)).toEqual(Object.fromEntries(english));
});

it('keeps a name from turning the text around it', () => {
	const heroes = ['דוד', 'שרה', 'Al\u202eda'].map((name) => ({ id: name, name, colour: 'green' }));
	const fight = createFight('sequential', heroes);
	expect(describeTurn(fight).now).toBe('\u2068דוד\u2069, \u2068שרה\u2069 or Alda');
	const events = [
		{ do: 'rename', hero: 'דוד', name: 'משה' },
		{ do: 'delay', hero: 'Al\u202eda' }
	];
	expect(describeStep(fight, events)).toMatch(
		/^\u2068דוד\u2069[ -~]+\u2068משה\u2069[ -~]+Alda[ -~]+$/
	);
});
