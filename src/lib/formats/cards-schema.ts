/** What is known of the cards, as it is stored, traced and shared. */
import * as v from 'valibot';
import { type Card, type Cards, MAX_CARDS, type RoundNotes } from '#lib/cards/cards.ts';
import { type Guess, type Heading, MOST_GUESSES } from '#lib/cards/guesses.ts';
import { HABITS } from '#lib/cards/hands.ts';
import { firstHeading } from '#lib/cards/heading.ts';
import { SEES, type SourceStatus } from '#lib/cards/source.ts';
import { SURE, type Trust } from '#lib/cards/trust.ts';
import type { Pose } from '#lib/pose.ts';
import { colour } from './fight-schema.ts';
import { finite, flag, isObject, listOf, name, type Schema } from './schema.ts';
import { pose } from './table-schema.ts';

/** Far beyond any angle that is written, and small enough to be squared. */
const MOST_DEG = 1e9;

const moment = v.optional(finite);
const degrees = v.pipe(finite, v.minValue(-MOST_DEG), v.maxValue(MOST_DEG));
const estimate = v.object({ deg: degrees, variance: v.pipe(degrees, v.minValue(0)) });
const offset = v.object({ ...estimate.entries, covariance: v.optional(degrees) });
const chance = v.pipe(finite, v.minValue(1e-9), v.maxValue(2));

const source: Schema<SourceStatus> = v.object({
	id: v.string(),
	sees: v.picklist(SEES),
	isUp: v.boolean(),
	isUnseen: flag
});

const guess: Schema<Guess> = v.object({
	chance,
	sideways: v.boolean(),
	turnedAt: moment,
	isMidway: flag,
	deniesVote: flag,
	habit: v.picklist(HABITS),
	straight: estimate,
	tap: offset,
	skew: offset
});

const heading: Schema<Heading> = v.object({
	run: finite,
	degrees,
	face: colour,
	isFilmed: v.optional(v.boolean()),
	expected: v.optional(v.object(v.entriesFromList(HABITS, chance))),
	guesses: v.pipe(listOf(guess, MOST_GUESSES), v.minLength(1))
});

const trust: Schema<Trust> = v.variant('is', [
	v.object({ is: v.picklist(['sure', 'left-behind']) }),
	v.object({ is: v.literal('doubted'), since: v.optional(finite, 0) }),
	v.object({ is: v.picklist(['healed', 'vouched']), at: finite }),
	v.object({ is: v.literal('unwatched'), since: finite })
]);

const round = v.object({
	tappedAt: moment,
	flippedAt: moment,
	correctedAt: moment,
	straightenedAt: moment,
	vote: v.optional(v.object({ at: finite, colour, tappedAgainAt: moment })),
	lateRedAt: moment,
	endedEnemiesTurn: flag,
	lastScan: v.optional(v.object({ at: finite, colour }))
}) satisfies Schema<RoundNotes>;

const common = { hero: name, source: v.optional(source), pose: v.optional(pose) };
const card: Schema<Card> = v.object({ ...common, heading: v.optional(heading), trust, round });

/** Versions 1 and 2 knew one offset from straight or sideways. A slight tap's is from straight. */
export const oldHeading = v.object({
	run: v.optional(finite, 0),
	degrees: v.optional(degrees, 0),
	sideways: v.boolean(),
	offsetDeg: degrees,
	slightDeg: v.optional(finite)
});

export function upgradeHeading(
	old: v.InferOutput<typeof oldHeading>,
	lies: Pose | undefined
): Heading {
	const { run, degrees, sideways, offsetDeg, slightDeg } = old;
	const meantDeg = slightDeg === undefined ? degrees - offsetDeg : degrees;
	const first = firstHeading({ run, degrees: meantDeg, colour: lies?.colour ?? 'green' }, sideways);
	return { ...first, degrees };
}

/** Versions 1 and 2 have no `trust`. Version 1 has `input`, `linkLost` and `blind` for `source`, and an untimed `lateRed`. */
const oldCard: Schema<Card> = v.pipe(
	v.object({
		...common,
		...round.entries,
		heading: v.optional(oldHeading),
		missedRoundTurn: flag,
		lostAt: moment,
		saidStraightAt: moment,
		isDoubted: flag,
		healedAt: moment,
		input: v.optional(name),
		linkLost: flag,
		unseen: flag,
		blind: flag,
		lateRed: flag
	}),
	v.transform((old): Card => {
		const { hero, pose, input, lostAt, saidStraightAt, healedAt } = old;
		const sees = old.blind ? 'face' : input === 'pose' ? 'pose' : 'turns';
		const status = { sees, isUp: !old.linkLost, isUnseen: old.unseen } as const;
		const source = input === undefined ? old.source : { id: input, ...status };
		const trusts: (Trust | false | undefined)[] = [
			old.missedRoundTurn && { is: 'left-behind' },
			lostAt !== undefined && { is: 'unwatched', since: lostAt },
			saidStraightAt !== undefined && { is: 'vouched', at: saidStraightAt },
			old.isDoubted && { is: 'doubted', since: 0 },
			healedAt !== undefined && { is: 'healed', at: healedAt }
		];
		return {
			hero,
			...(source && { source }),
			...(pose && { pose }),
			...(old.heading && { heading: upgradeHeading(old.heading, pose) }),
			trust: trusts.find(Boolean) || SURE,
			round: { ...v.parse(round, old), ...(old.lateRed && { lateRedAt: old.flippedAt ?? 0 }) }
		};
	})
);

export const cardsSchema: Schema<Cards> = v.object({
	all: listOf(
		v.lazy((data) => (isObject(data) && 'trust' in data ? card : oldCard)),
		MAX_CARDS
	),
	paused: v.boolean(),
	roundStartedAt: moment,
	openAttackAt: moment,
	lastTokens: v.optional(v.array(v.object({ key: v.string(), at: finite })))
});
