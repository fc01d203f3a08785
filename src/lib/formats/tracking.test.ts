import { expect, it } from 'vitest';
import { applyAll } from '#lib/rules/apply.ts';
import { createFight } from '#lib/rules/fight.ts';
import { checkCommand } from './command-check.ts';
import { fightSchema } from './fight-schema.ts';
import { parseWith } from './schema.ts';

const fight = createFight(
	'conflict',
	[{ id: 'Alda', name: 'Alda', colour: 'green' }],
	[{ id: 'Orc', name: 'Orc' }]
);
const clock = (name) => ({ do: 'counter', counter: { name, shape: 'clock', value: 0, max: 4 } });

it('opens a version 1 clock as the counter that its event now makes', () => {
	const meter = { kind: 'clock', value: 3, max: 6 };
	const stored = { ...fight, enemies: [{ ...fight.enemies[0], meter }] };
	expect(parseWith(fightSchema, stored).value).toEqual(
		applyAll(fight, [{ do: 'meter', enemy: 'Orc', meter }])
	);
});

it.each([
	[{ do: 'damage', to: [{ enemy: 'Elf', amount: 1 }] }, 'there is no enemy "Elf"'],
	[{ do: 'heal', to: [{ enemy: 'Orc', amount: 1 }] }, '"Orc" has no hit points'],
	[{ do: 'tick', name: 'Fire' }, 'there is no counter "Fire"'],
	[{ do: 'out', companion: 'Wolf' }, 'there is no companion "Wolf"'],
	[{ do: 'summon', companion: 'Wolf', owner: 'Bren' }, 'there is no hero "Bren"'],
	[
		{ do: 'all', events: Array.from({ length: 21 }, (_, i) => clock(`C${i}`)) },
		'a fight has at most 20 counters'
	]
])('says what is wrong with %j', (command, problem) => {
	expect(checkCommand(fight, command)).toBe(problem);
});
