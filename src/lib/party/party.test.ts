import { expect, it } from 'vitest';
import { apply } from '#lib/rules/apply.ts';
import { createFight } from '#lib/rules/fight.ts';
import { numberCards } from './markers.ts';
import {
	addMember,
	createParty,
	mirrorFight,
	namesOf,
	removeMember,
	restoreMember
} from './party.ts';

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

it('takes a newcomer in with the fight, and lets them go at an undo unless they have a card', () => {
	const fighting = { ...party, runningFight: 'f' };
	const joined = apply(oldFight, { do: 'join', hero: 'Bren', colour: 'red' });
	const larger = mirrorFight(fighting, oldFight, joined);
	expect(namesOf(larger.members)).toEqual(['Alda the Bold', 'Bren']);
	expect(mirrorFight(larger, joined, oldFight)).toEqual({ ...fighting, ...numberCards(fighting) });

	const tagged = {
		...larger,
		tagCards: [{ id: 'c', owner: { kind: 'hero', id: 'Bren' }, serials: {} }]
	};
	const veteran = { ...larger, runningFight: 'later' };
	for (const each of [tagged, veteran]) expect(mirrorFight(each, joined, oldFight)).toBe(each);
});

it('does not put a hero back into a party that has filled up, or taken the name, since', () => {
	const members = Array.from({ length: 50 }, (_, n) => ({ id: `${n}`, name: `Hero ${n}` }));
	const full = { ...party, members };
	const refilled = addMember(removeMember(full, '7'), 'Newcomer').value;
	expect(restoreMember(refilled, full, '7')).toEqual({ ok: false, problem: 'too-many-heroes' });
	const namesake = addMember(removeMember(party, 'a'), 'alda the bold').value;
	expect(restoreMember(namesake, party, 'a')).toEqual({ ok: false, problem: 'name-taken' });
});
