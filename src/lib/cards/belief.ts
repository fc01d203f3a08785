/** What is believed of how a card lies. The sources only measure, and never hear of this. */
import type { Pose, Rest } from '#lib/pose.ts';
import type { Card } from './cards.ts';
import { headingAt, turnHeading } from './heading.ts';

const NO_RUN = Number.MIN_SAFE_INTEGER;

/** Takes in a rest, or a pose that its device has decided, and returns how the card now lies. */
export function believe(card: Card, seen: Rest | Pose, t: number, isDue = false): Pose {
	if ('sideways' in seen) card.heading = undefined;
	const sideways = 'sideways' in seen ? seen.sideways : liesSideways(card, seen, t, isDue);
	card.saidStraightAt = undefined;
	return (card.pose = { colour: seen.colour, sideways });
}

/** "This card is straight": now or, if it is in the hand, when it lands. */
export function takeAsStraight(card: Card, t: number): void {
	if (card.pose) card.pose.sideways = false;
	card.heading &&= headingAt(card.heading, false);
	card.mayHaveTurned = card.mayHaveActed = card.straightenedAt = card.oddTapAt = undefined;
	card.saidStraightAt = t;
}

/** Unless its source can tell otherwise when it returns, the card was straightened with the rest. */
export function missRoundTurn(card: Card): void {
	if (card.pose) card.pose.sideways = false;
	card.missedRoundTurn = true;
}

function liesSideways(card: Card, { colour, bearing }: Rest, t: number, isDue: boolean): boolean {
	const { heading, pose, saidStraightAt = -Infinity, missedRoundTurn } = card;
	const asBefore = pose?.sideways ?? false;
	if (!bearing) return asBefore;
	if (heading?.run !== bearing.run) {
		if (heading) card.mayHaveTurned = !missedRoundTurn || undefined;
		if (heading)
			card.mayHaveActed = (isDue && !missedRoundTurn && colour !== pose?.colour) || undefined;
		card.heading = headingAt(bearing, asBefore);
	} else if (saidStraightAt > t - bearing.movedS) card.heading = headingAt(bearing, false);
	else card.heading = turnHeading(heading, bearing, isDue);
	return card.heading.sideways;
}

/** The next bearing, whatever its run, cannot be compared with the last. */
export function loseTrack(card: Card): void {
	if (card.heading) card.heading.run = NO_RUN;
}

export function forgetSource(card: Card): void {
	card.source = card.pose = card.heading = card.vote = undefined;
	card.missedRoundTurn = card.mayHaveTurned = undefined;
}
