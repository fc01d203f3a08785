import { expect, it } from 'vitest';
import { freshId, parseName } from './names.ts';

it.each([
	['  Alda \t the\nBold ', { ok: true, value: 'Alda the Bold' }],
	['<b>Bren</b>', { ok: true, value: '<b>Bren</b>' }],
	['🐉'.repeat(40), { ok: true, value: '🐉'.repeat(40) }],
	[' \u200b ', { ok: false, problem: 'name-empty' }],
	['x'.repeat(41), { ok: false, problem: 'name-too-long' }],
	['z\u030cOFIE', { ok: false, problem: 'name-taken' }]
])('reads the typed name %j', (typed, outcome) => {
	expect(parseName(typed, ['Žofie'])).toEqual(outcome);
});

it('gives a namesake of a renamed hero an id of their own', () => {
	expect(freshId('Alda', [{ id: 'Alda' }, { id: 'Alda~2' }])).toBe('Alda~3');
});
