import { expect, it } from 'vitest';
import { rollAmount } from './dice.ts';

it.each([
	['27', 27, 27],
	['2d6+3', 5, 15],
	[' 2K6 − 1 ', 1, 11],
	['d8+2d4', 3, 16],
	['1d4-9', 0, 0]
])('rolls %s between %i and %i', (typed, least, most) => {
	expect([0, 0.999].map((luck) => rollAmount(typed, () => luck).value)).toEqual([least, most]);
});

it.each([
	...['', '-5', '2d', '2d0', '3+', '1.5', '2 7', '1e3', 'six'].map((typed) => [
		typed,
		'not-an-amount'
	]),
	['600d6+600d6', 'too-many-dice'],
	['100000', 'too-large'],
	['99999+1', 'too-large']
])('refuses "%s" as %s', (typed, problem) => {
	expect(rollAmount(typed, () => 0)).toEqual({ ok: false, problem });
});
