import { afterEach, expect, it } from 'vitest';
import { setLocale } from '#lib/messages/runtime.js';
import { applyAll } from '#lib/rules/apply.ts';
import { createFight } from '#lib/rules/fight.ts';
import { Table } from '#lib/table/table.ts';
import { describeLastStep, describeStep } from './events.ts';
import { listNames } from './lists.ts';
import { fightAsMarkdown } from './markdown.ts';

afterEach(() => setLocale('en', { reload: false }));

const start = createFight(
	'dnd',
	[{ id: 'Alda', name: 'Alda', colour: 'green' }],
	[
		{ id: 'Rats', name: 'Rats', actions: ['attacks all'], hp: 9 },
		{ id: 'Spy', name: 'Spy', hidden: true, hp: 9 }
	]
);
const rats = { enemy: 'Rats' };

it.each([
	['en', { do: 'attack', ...rats, action: 'attacks all', results: {} }, 'Rats: attacks all.'],
	['cs', { do: 'attack', ...rats, results: {} }, 'Akce: Rats.'],
	[
		'en',
		{ do: 'damage', to: [{ ...rats, amount: 9 }] },
		'Damage 9: Rats (0/9). Out of the fight: Rats.'
	]
])('inflects no name in %s', (locale, event, sentence) => {
	setLocale(locale, { reload: false });
	expect(describeStep(start, [event])).toBe(sentence);
});

it('calls a defence a defence', () => {
	const table = Table.start(start);
	for (const [t, result] of ['success', 'failure'].entries()) {
		table.handle({ kind: 'command', t, command: { do: 'roll', hero: 'Alda', result } });
	}
	expect(describeLastStep(table.log)).toBe('Alda was hit: red.');
});

it('lists fewer names rather than cutting any short', () => {
	const named = (name) => [1, 2, 3, 4].map((number) => ({ name: `${name} ${number}` }));
	expect(listNames(named('Goblin Commando').slice(1))).toBe(
		'Goblin Commando 2, Goblin Commando 3 and Goblin Commando 4'
	);
	expect(listNames(named('Knight of the Rose'))).toBe(
		'Knight of the Rose 1, Knight of the Rose 2 and 2 others'
	);
});

it('keeps an unseen enemy’s wounds and secret clocks out of the export, unless asked', () => {
	const events = [
		{
			do: 'damage',
			to: [
				{ ...rats, amount: 1 },
				{ enemy: 'Spy', amount: 1 }
			]
		},
		{ do: 'condition', enemy: 'Spy', name: 'prone', rounds: 1 },
		{ do: 'counter', counter: { name: 'Ambush', shape: 'clock', value: 0, max: 4, secret: true } },
		{ do: 'tick', name: 'Ambush' },
		{ do: 'next-round' }
	];
	const steps = events.map((event, t) => ({ t, source: 'screen', events: [event] }));
	const fight = {
		name: '',
		startedAt: 0,
		start,
		steps,
		position: 5,
		stepCount: 5,
		tip: 5,
		round: applyAll(start, events).round
	};
	expect(fightAsMarkdown(fight)).toContain('Damage 1: Rats (8/9).');
	expect(fightAsMarkdown(fight)).not.toMatch(/Spy|Ambush/);
	expect(fightAsMarkdown(fight, true)).toMatch(/Ambush: 1\/4.*Run out: prone \(Spy\)/s);
});
