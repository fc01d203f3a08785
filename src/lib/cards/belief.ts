/** What is believed of how a card lies. The sources only measure, and never hear of this. */
import type { Pose, Rest } from '#lib/pose.ts';
import { type Card, isWithin } from './cards.ts';
import type { Guess, Heading } from './guesses.ts';
import {
	afterGap,
	afterMove,
	bestOf,
	doubtOf,
	firstHeading,
	heldTo,
	isFaintTurn,
	isUnclear,
	knownHeading,
	liesSideways,
	weighed
} from './heading.ts';
import { hasJustTurned, type Move, plainly } from './moves.ts';
import { type Situation, TOGETHER_S } from './odds.ts';
import { nextTrust, type Reading, SURE, type TrustNews } from './trust.ts';

/** From these chances of being wrong, a reading decides little by itself, and nothing. */
const DOUBT = { weighty: 0.1, guess: 0.3 };
/** The most doubt that a gap in a round leaves, a plain move of a card that is not doubted, and one round before a camera. */
const MOST_DOUBT = { gap: 0.48, plainMove: 0.2, filmed: 0.28 };
/** Less than any real round takes. */
const LASTING_DOUBT_S = 15;
const NO_RUN = Number.MIN_SAFE_INTEGER;
/** A tap seldom falls into a gap this short. */
const BRIEF_GAP_S = 5;
/** In a break, a card that is gone for this long was put away, and comes back straight. */
const PUT_AWAY_S = 15;

type Moment = Pick<Situation, 't' | 'roundStartedAt'>;

/** What a rest was read as. */
export interface Belief extends Pose {
	/** The card went from straight to sideways, or back, whatever was believed before. */
	hasTurned: boolean;
	/** It shows that the belief before it was wrong. */
	isRevised: boolean;
	/** It may as well have been a shove, or the opposite turn. */
	isGuess: boolean;
}

/** Takes in a rest, or a pose that its device has decided. */
export function believe(card: Card, seen: Rest | Pose, situation: Situation): Belief {
	const { pose: before, heading: old } = card;
	const wasGuessed = isGuessed(card);
	const { colour } = seen;
	const { t } = situation;
	const bearing = 'sideways' in seen ? undefined : seen.bearing;
	if (!bearing) {
		const sideways = 'sideways' in seen ? seen.sideways : (before?.sideways ?? false);
		if ('sideways' in seen) card.heading = undefined;
		card.pose = { colour, sideways };
		tell(card, { kind: 'rest', reading: 'clear' }, t);
		return {
			colour,
			sideways,
			hasTurned: sideways !== before?.sideways,
			isRevised: false,
			isGuess: false
		};
	}

	const move = {
		...bearing,
		degrees: bearing.degrees % 360,
		colour,
		isFlip: before !== undefined && before.colour !== colour
	};
	const heading = (card.heading = headingAfter(card, move, situation));
	const sideways = liesSideways(heading);
	const isComparable = old?.run === move.run;
	// Each stroke of one turn may seem to be the turn.
	const isFurtherStroke = isComparable && hasJustTurned(bestOf(old), move, t);
	const hasTurned = isComparable && heading !== old && bestOf(heading).turnedAt === t;
	const isRevised =
		isComparable && hasTurned === (sideways === before?.sideways) && !isFurtherStroke;
	card.pose = { colour, sideways };
	const isFaint = isComparable && isFaintTurn(old, heading, move);
	tell(card, { kind: 'rest', reading: isFaint ? 'unclear' : readingOf(heading, isRevised) }, t);
	const isGuess = isFaint || isGuessed(card) || (wasGuessed && !isCertain(card));
	return { colour, sideways, hasTurned, isRevised, isGuess };
}

/** It may nearly as well lie the other way. */
export function isGuessed({ heading, trust }: Card): boolean {
	return trust.is === 'doubted' && heading !== undefined && doubtOf(heading) > DOUBT.guess;
}

export function isCertain({ heading }: Card): boolean {
	return !heading || doubtOf(heading) < DOUBT.weighty;
}

/** Weighs how the card may lie by what has happened in the game. Returns whether that changed the belief. */
export function reconsider(card: Card, now: Moment, factorOf: (guess: Guess) => number): boolean {
	const { pose, trust } = card;
	if (!pose || !card.heading || trust.is === 'unwatched' || trust.is === 'left-behind')
		return false;
	let heading = weighed(card.heading, factorOf);
	if (isTakenAsFilmed(card, now)) heading = heldTo(heading, pose.sideways, MOST_DOUBT.filmed);
	card.heading = heading;
	card.pose = { ...pose, sideways: liesSideways(heading) };
	const isRevised = card.pose.sideways !== pose.sideways;
	tell(card, { kind: 'hindsight', reading: readingOf(heading, isRevised) }, now.t);
	return isRevised;
}

/** "This card is straight": now or, if it is in the hand, when it lands. */
export function takeAsStraight(card: Card, t: number): void {
	card.pose &&= { ...card.pose, sideways: false };
	if (card.pose && card.heading) card.heading = knownHeading(card.heading, card.pose.colour, false);
	tell(card, { kind: 'said-straight' }, t);
}

/** Unless its source can tell otherwise when it returns, the card was straightened with the rest. */
export function missRoundTurn(card: Card, t: number): void {
	card.pose &&= { ...card.pose, sideways: false };
	tell(card, { kind: 'round-missed' }, t);
}

export function loseLink(card: Card, t: number): void {
	tell(card, { kind: 'link-lost' }, t);
}

/** The next bearing, whatever its run, cannot be compared with the last. */
export function loseTrack(card: Card): void {
	card.heading &&= { ...card.heading, run: NO_RUN };
}

export function forgetSource(card: Card): void {
	card.source = card.pose = card.heading = card.round.vote = undefined;
	card.trust = SURE;
}

function tell(card: Card, news: TrustNews, t: number): void {
	card.trust = nextTrust(card.trust, news, t);
}

function readingOf(heading: Heading, isRevised: boolean): Reading {
	return isUnclear(heading) ? 'unclear' : isRevised ? 'revised' : 'clear';
}

function headingAfter(card: Card, move: Move, situation: Situation): Heading {
	const { heading, pose, trust } = card;
	const { t } = situation;
	if (!heading) return firstHeading(move, pose?.sideways ?? false);
	if (heading.run !== move.run) {
		const gapS = trust.is === 'unwatched' ? t - trust.since : Infinity;
		const turnChance = (guess: Guess): number =>
			turnChanceUnseen(card, guess, move, situation, gapS);
		const after = afterGap(heading, move, { t, mayHaveMoved: gapS > BRIEF_GAP_S, turnChance });
		const mayBeStraightened = situation.isBreak || situation.isIdle || trust.is === 'left-behind';
		// In a round a card is taken to be as it was, however many gaps have added to the doubt.
		return mayBeStraightened ? after : heldTo(after, liesSideways(heading), MOST_DOUBT.gap);
	}
	if (trust.is === 'vouched' && trust.at > t - move.movedS)
		return knownHeading({ ...heading, degrees: move.degrees }, move.colour, false);
	// A source that finds a card again tells its last rest once more.
	if (!move.isFlip && Math.abs(move.degrees - heading.degrees) < 1) return heading;
	const after = afterMove(heading, move, situation);
	const plain = plainly(bestOf(heading), move, heading.degrees);
	if (!plain) return after;
	const sideways = liesSideways(heading) !== (plain === 'turn');
	if (isTakenAsFilmed(card, situation)) return heldTo(after, sideways, MOST_DOUBT.filmed);
	if (!heading.isFilmed && isTakenAsMeasured(heading, situation))
		return heldTo(after, sideways, MOST_DOUBT.plainMove);
	// A flip's timing may deepen a doubt, but never makes a tap.
	return plain === 'turn' ? after : heldTo(after, sideways, MOST_DOUBT.gap);
}

/**
 * A camera makes no large errors, and odd play is more common than a card that is out of step. So
 * one round only casts doubt on a filmed card. It is overruled if the next round bears that out.
 */
function isTakenAsFilmed({ heading, trust }: Card, { t, roundStartedAt = 0 }: Moment): boolean {
	if (!heading?.isFilmed || doubtOf(heading) > DOUBT.guess) return false;
	if (trust.is !== 'doubted') return true;
	return trust.since > roundStartedAt + TOGETHER_S || isWithin(LASTING_DOUBT_S, trust.since, t);
}

/**
 * A player who tries a card out makes one unlikely move after another, which would soon add up to
 * a swap. So it takes the others' straightening to overrule a card that is not doubted.
 */
function isTakenAsMeasured(heading: Heading, { isBreak, othersStraighten }: Situation): boolean {
	if (isBreak || othersStraighten) return false;
	return doubtOf(heading) <= DOUBT.guess;
}

function turnChanceUnseen(
	{ trust }: Card,
	{ sideways }: Guess,
	{ isFlip }: Move,
	{ isDue, isBreak, isIdle }: Situation,
	gapS: number
): number {
	if (trust.is === 'vouched') return 0;
	if (trust.is === 'left-behind') return sideways ? 0.9 : 0.02;
	if (gapS <= BRIEF_GAP_S && !isFlip) return isDue && !sideways ? 0.02 : 0.004;
	if (isBreak || isIdle) return !sideways ? 0.01 : gapS > PUT_AWAY_S ? 0.97 : 0.25;
	if (sideways || !isDue) return 0.04;
	return isFlip ? 0.48 : 0.4;
}
