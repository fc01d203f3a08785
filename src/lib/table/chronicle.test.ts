import { expect, it } from 'vitest';
import { openTrace, party } from '../../../tests/support/play.ts';
import { heroesWithAtBest, heroStories } from './chronicle.ts';

it('tells chosen turns from forced ones, round by round', () => {
	const colours = { Alda: 'green', Bren: 'red', Cyril: 'red' };
	const { table, play } = openTrace(party('screen', colours, 'conflict'));
	play(
		{ t: 1, do: 'roll', hero: 'Alda', result: 'failure' },
		{ t: 2, do: 'attack', results: { Bren: 'success' } },
		{ t: 3, do: 'roll', hero: 'Cyril', result: 'failure' },
		{ t: 4, do: 'next-round' },
		{ t: 5, do: 'join', hero: 'Dara', colour: 'green' },
		{ t: 6, do: 'roll', hero: 'Dara', result: 'success' },
		{ t: 7, do: 'roll', hero: 'Bren', result: 'success' },
		{ t: 8, do: 'undo' }
	);
	const stories = heroStories(table.log);
	expect(
		stories.map(({ rounds }) => rounds.map((round) => round && `${round.colour} ${round.turn}`))
	).toEqual([
		['green chosen', 'red none'],
		['red forced', 'green none'],
		['red maybe-forced', 'red none'],
		[undefined, 'green chosen']
	]);
	expect(heroesWithAtBest(stories, 'forced')).toMatchObject([{ name: 'Bren' }]);
	expect(heroesWithAtBest(stories, 'maybe-forced')).toMatchObject([{ name: 'Cyril' }]);
});
