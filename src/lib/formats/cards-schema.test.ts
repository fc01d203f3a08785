import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { believe } from '#lib/cards/belief.ts';
import { cardsSchema } from './cards-schema.ts';

const read = (card) =>
	v.parse(cardsSchema, { all: [{ hero: 'Alda', ...card }], paused: false }).all[0];

it.each([
	[{}, { is: 'sure' }],
	[
		{ isDoubted: true, healedAt: 3 },
		{ is: 'doubted', since: 0 }
	],
	[{ healedAt: 3 }, { is: 'healed', at: 3 }],
	[
		{ saidStraightAt: 4, healedAt: 3 },
		{ is: 'vouched', at: 4 }
	],
	[
		{ lostAt: 5, isDoubted: true },
		{ is: 'unwatched', since: 5 }
	],
	[{ missedRoundTurn: true, lostAt: 5 }, { is: 'left-behind' }]
])('names the trust in an old card with %j', (old, trust) => {
	expect(read(old).trust).toEqual(trust);
});

it('keeps an old card’s votes and scans', () => {
	const round = { tappedAt: 1, vote: { at: 2, colour: 'red' }, lastScan: { at: 3, colour: 'red' } };
	expect(read(round).round).toEqual(round);
	expect(read({ flippedAt: 4, lateRed: true }).round).toEqual({ flippedAt: 4, lateRedAt: 4 });
});

it.each([
	['quarter turn', { degrees: 70, offsetDeg: -20 }],
	['slight tap', { degrees: 45, offsetDeg: 45, slightDeg: 45 }]
])('goes on from an old card’s %s, in a form that it reads again', (_, heading) => {
	const pose = { colour: 'green', sideways: true };
	const card = read({ pose, heading: { run: 1, sideways: true, ...heading } });
	const bearing = { run: 1, degrees: 0, layS: 9, movedS: 1, sweptDeg: heading.degrees };
	expect(believe(card, { colour: 'green', bearing }, { t: 9 }).sideways).toBe(false);
	expect(read(JSON.parse(JSON.stringify(card)))).toEqual(card);
});

it.each([1, 2])('keeps how each card lay in the records of version %i', (version) => {
	const file = `tests/fixtures/formats/records-v${version}.json`;
	const stored = Object.values(JSON.parse(readFileSync(file, 'utf8'))).flatMap(
		({ data }) => data?.cards ?? []
	);
	const lying = ({ all }) => all.map(({ hero, pose }) => [hero, pose]);
	expect(stored.length).toBeGreaterThan(0);
	for (const cards of stored) expect(lying(v.parse(cardsSchema, cards))).toEqual(lying(cards));
});
