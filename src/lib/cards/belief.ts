/** What is believed of how a card lies. The sources only measure, and never hear of this. */
import type { Bearing, Pose, Rest } from '#lib/pose.ts';
import { type Card, isWithin } from './cards.ts';
import { type Circumstances, headingAt, LET_GO_S, turnHeading } from './heading.ts';

const UNKNOWN: Circumstances = { isFlip: false, isDue: false, isLast: false };
const NO_RUN = Number.MIN_SAFE_INTEGER;
/** A tap seldom falls into a gap this short. */
const BRIEF_GAP_S = 5;

/** Takes in a rest, or a pose that its device has decided, and returns how the card now lies. */
export function believe(card: Card, seen: Rest | Pose, t: number, move = UNKNOWN): Pose {
	if ('sideways' in seen) card.heading = card.isDoubted = undefined;
	const sideways = 'sideways' in seen ? seen.sideways : liesSideways(card, seen, t, move);
	card.saidStraightAt = card.lostAt = undefined;
	return (card.pose = { colour: seen.colour, sideways });
}

/** "This card is straight": now or, if it is in the hand, when it lands. */
export function takeAsStraight(card: Card, t: number): void {
	if (card.pose) card.pose.sideways = false;
	card.heading &&= headingAt(card.heading, false);
	card.mayHaveTurned = card.mayHaveActed = card.loneStraightening = card.oddTapAt = undefined;
	card.isDoubted = undefined;
	card.saidStraightAt = t;
}

export function takeAsSideways(card: Card): void {
	if (card.pose) card.pose.sideways = true;
	card.heading &&= headingAt(card.heading, true);
	card.mayHaveTurned = card.isDoubted = undefined;
}

/** Unless its source can tell otherwise when it returns, the card was straightened with the rest. */
export function missRoundTurn(card: Card): void {
	if (card.pose) card.pose.sideways = false;
	card.missedRoundTurn = true;
}

function liesSideways(card: Card, { bearing }: Rest, t: number, move: Circumstances): boolean {
	const { heading, pose, saidStraightAt = -Infinity, missedRoundTurn } = card;
	const asBefore = pose?.sideways ?? false;
	if (!bearing) return asBefore;
	if (heading?.run !== bearing.run) {
		if (heading && !missedRoundTurn) noteGap(card, move, t);
		else card.mayHaveTurned = card.mayHaveActed = card.isDoubted = undefined;
		card.heading = headingAt(bearing, asBefore);
	} else if (saidStraightAt > t - bearing.movedS) card.heading = headingAt(bearing, false);
	else if (continuesHealedTurn(card, bearing, t)) card.heading = headingAt(bearing, asBefore);
	else card.heading = turnHeading(heading, bearing, move);
	return card.heading.sideways;
}

/** A card may be healed at the first stroke of a turn, and lies as it should only after the last. */
function continuesHealedTurn({ healedAt }: Card, { layS, movedS }: Bearing, t: number): boolean {
	return layS < LET_GO_S && isWithin(LET_GO_S, healedAt, t - movedS);
}

/** The source cannot tell how the card turned while it was not watching. */
function noteGap(card: Card, { isDue, isFlip }: Circumstances, t: number): void {
	card.mayHaveTurned = true;
	if (isDue && isFlip) card.mayHaveActed = true;
	if (isDue && (isFlip || !isWithin(BRIEF_GAP_S, card.lostAt, t))) card.isDoubted = true;
}

/** The next bearing, whatever its run, cannot be compared with the last. */
export function loseTrack(card: Card): void {
	if (card.heading) card.heading.run = NO_RUN;
}

export function forgetSource(card: Card): void {
	card.source = card.pose = card.heading = card.vote = undefined;
	card.missedRoundTurn = card.mayHaveTurned = card.isDoubted = undefined;
}
