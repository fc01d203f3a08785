import { expect, test } from 'vitest';
import { imported } from '../../../../tests/support/imports.ts';
import { planEncounters } from './plan.ts';
import { toRows } from './review.ts';

const FORD = { id: 'ford', name: 'Ford', enemies: [{ name: 'eels', count: 2 }], note: 'Slippery' };

function plan(text, stored, options = {}) {
	const rows = toRows([imported(text)]);
	return planEncounters(rows, stored, { complete: (group) => group, ...options });
}
const fates = (...args) => plan(...args).map(({ fate, encounter }) => `${fate} ${encounter.name}`);

test('a file that is imported again adds nothing, even where its names were taken', () => {
	const text = '# Ford\n3 eels\n# Cave\n2 bats\n# Cave\n4 bats';
	expect(fates(text, [FORD])).toEqual(['renamed Ford (2)', 'new Cave', 'renamed Cave (2)']);
	const stored = [FORD, ...plan(text, [FORD]).map(({ encounter }) => encounter)];
	expect(fates(text, stored)).toEqual(['known Ford (2)', 'known Cave', 'known Cave (2)']);
});

test('an encounter is known whether or not the bestiary has since learned of its enemies', () => {
	const complete = (group) => ({ hp: 9, ...group });
	expect(fates('# Ford\n2 eels', [FORD], { complete })).toEqual(['known Ford']);
});

test('a namesake is replaced only when asked, and once, and keeps its note', () => {
	const [first, second] = plan('# ford\n3 eels\n# Ford\n2 eels', [FORD], { replaces: true });
	expect(first.encounter).toEqual({ ...FORD, enemies: [{ name: 'eels', count: 3 }] });
	expect(second).toMatchObject({ fate: 'renamed', encounter: { name: 'Ford (2)' } });
});
