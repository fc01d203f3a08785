import { expect, it } from 'vitest';
import { GM_MARKER, numberCards } from './markers.ts';
import { addMember, createParty, removeMember, restoreMember, updateMember } from './party.ts';

const numbersOf = (party) =>
	Object.fromEntries(numberCards(party).members.map(({ name, marker }) => [name, marker]));
const unnumbered = {
	...createParty('p'),
	members: ['A', 'B', 'C'].map((id) => ({ id, name: id }))
};

it('a card keeps its number whoever comes, goes or is renamed', () => {
	expect(numbersOf(unnumbered)).toEqual({ A: 0, B: 1, C: 2 });
	const smaller = removeMember(removeMember(unnumbered, 'A'), 'C');
	const changed = updateMember(addMember(smaller, 'D').value, 'B', { name: 'E' });
	expect(numbersOf(changed)).toEqual({ E: 1, D: 3 });
	expect(numbersOf(restoreMember(changed, unnumbered, 'A').value)).toEqual({ A: 0, E: 1, D: 3 });
});

it('numbers come round again, past the GM’s and those in use', () => {
	const party = {
		members: [{ name: 'A', marker: 0 }, { name: 'B' }, { name: 'C' }],
		nextMarker: GM_MARKER - 1
	};
	expect(numbersOf(party)).toEqual({ A: 0, B: GM_MARKER - 1, C: 1 });
});
