/**
 * Gets a card back in step. One whose straight and sideways are swapped seems to straighten in the
 * middle of a round, and to tap just as the others straighten.
 */
import { takeAsStraight } from './belief.ts';
import { type Card, type Cards, isWithin } from './cards.ts';
import { headingAt } from './heading.ts';

/** Players straighten their cards about this close together. */
const TOGETHER_S = 4;
/** A straightening that the round has not followed in this long was not the round's end. */
const LONE_S = 10;

/** Takes in what seems to be a turn of the card, and puts its pose right if it can only be the opposite. */
export function judgeTurn(cards: Cards, card: Card, t: number): void {
	const { heading, straightenedAt, mayHaveTurned } = card;
	card.mayHaveTurned = card.mayHaveActed = card.oddTapAt = undefined;
	card.straightenedAt = heading?.sideways === false ? t : undefined;
	const straightenedAlone = straightenedAt !== undefined && t - straightenedAt > LONE_S;
	if (!heading?.sideways || !(mayHaveTurned ?? straightenedAlone)) return;
	if (othersAreStraightening(cards, t)) takeAsStraight(card, t);
	else card.oddTapAt = t;
}

/** A card has voted. Returns those whose odd tap, just before, was the first of the straightening. */
export function healFirstToStraighten(cards: Cards, t: number): Card[] {
	const healed = cards.all.filter(({ oddTapAt }) => isWithin(TOGETHER_S, oddTapAt, t));
	for (const card of healed) takeAsStraight(card, t);
	return healed;
}

/** To be called for each card as the round turns. A hero who rolled unseen has tapped unseen too. */
export function endRound(card: Card, t: number): void {
	if (card.mayHaveActed && card.pose && card.heading && !card.pose.sideways) {
		card.pose.sideways = true;
		card.heading = headingAt(card.heading, true);
		card.mayHaveTurned = undefined;
	}
	card.mayHaveActed = undefined;
	if (isWithin(LONE_S, card.straightenedAt, t)) card.straightenedAt = undefined;
}

function othersAreStraightening({ all, roundStartedAt }: Cards, t: number): boolean {
	// The first round begins at 0, with no straightening.
	const moments = [...all.map(({ vote }) => vote?.at), roundStartedAt || undefined];
	return moments.some((moment) => isWithin(TOGETHER_S, moment, t));
}
