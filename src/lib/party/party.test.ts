import { expect, it } from 'vitest';
import { apply } from '#lib/rules/apply.ts';
import { createFight } from '#lib/rules/fight.ts';
import { createParty, mirrorFight } from './party.ts';

const party = {
	...createParty('p'),
	mode: 'conflict',
	members: [{ id: 'a', name: 'Alda the Bold' }]
};
const oldFight = createFight('sequential', [{ id: 'a', name: 'Alda', colour: 'green' }]);

it('keeps its names and mode while an old fight is played on', () => {
	expect(mirrorFight(party, oldFight, apply(oldFight, { do: 'next-round' }))).toBe(party);
});

it('follows a change of name or mode, and its undo', () => {
	const changed = apply(apply(oldFight, { do: 'rename', hero: 'a', name: 'Ada' }), {
		do: 'mode',
		mode: 'conflict'
	});
	expect(mirrorFight(party, oldFight, changed).members[0].name).toBe('Ada');
	expect(mirrorFight(party, changed, oldFight)).toMatchObject({
		mode: 'sequential',
		members: [{ name: 'Alda' }]
	});
});
