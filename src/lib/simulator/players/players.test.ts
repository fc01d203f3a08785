import { expect, test } from 'vitest';
import { judgeFight, randomStart } from '../../../../tests/support/judged-fight.ts';
import { Random } from '../physics/random.ts';
import { writeScript } from './players.ts';

const start = randomStart(new Random(1), 5);

test('the same seed gives the same fight, and another seed another', () => {
	const script = (seed: number) => writeScript({ seed, start, manner: 'sloppy', rounds: 2 });
	expect(script(1)).toEqual(script(1));
	expect(script(1)).not.toEqual(script(2));
});

test('tidy players only act, defend and straighten; sloppy ones do everything else too', () => {
	const kinds = (manner: 'tidy' | 'sloppy') =>
		new Set(writeScript({ seed: 1, start, manner, rounds: 50 }).steps.map(({ kind }) => kind));
	expect(kinds('tidy')).toEqual(new Set(['succeeds', 'fails', 'defends', 'is-hit', 'next-round']));
	expect([...kinds('sloppy')]).toEqual(
		expect.arrayContaining([
			'forgets-to-tap',
			'takes-tap-back',
			'straightens-late',
			'hover',
			'dice'
		])
	);
});

test.each([
	[1, 'tidy'],
	[2, 'sloppy'],
	[3, 'sloppy'],
	[4, 'sloppy']
] as const)('fight %i of %s players is followed from bytes to turn order', async (seed, manner) => {
	const verdicts = await judgeFight(seed, manner, 2);
	expect(verdicts.at(-1)?.step.truth.round).toBe(3);
	expect(verdicts.filter((verdict) => !verdict.right || verdict.misread > 0)).toEqual([]);
	expect(verdicts.filter((verdict) => verdict.fiddling && verdict.poseChanges > 0)).toEqual([]);
});
