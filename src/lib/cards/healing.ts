/**
 * Gets a card back in step. One whose straight and sideways are swapped seems to straighten on its
 * hero's turn, and to tap just as the others straighten. One move against the game makes a card
 * suspect, and a second one puts the belief right.
 */
import { type Fight, findHero } from '#lib/rules/fight.ts';
import { turnOrder } from '#lib/rules/turn-order.ts';
import { takeAsSideways, takeAsStraight } from './belief.ts';
import { type Card, type Cards, isWithin, MISTAKEN_TAP_S, YOUNG_ROUND_S } from './cards.ts';
import { type Circumstances, isUnprovenTap } from './heading.ts';

/** Players straighten their cards about this close together. */
const TOGETHER_S = 4;
/** A vote that the round has not followed in this long was not the round's end. */
const LONE_S = 10;

interface Moment {
	fight: Fight;
	cards: Cards;
	t: number;
}

/** Takes in what seems to be a turn. If it can only be the opposite, it is healed: that is returned. */
export function judgeTurn(moment: Moment, card: Card, move: Circumstances): boolean {
	const isHealed = (card.pose?.sideways ? judgeTap : judgeStraightening)(moment, card, move);
	card.mayHaveTurned = card.mayHaveActed = undefined;
	if (isHealed) card.healedAt = moment.t;
	return isHealed;
}

function judgeTap(moment: Moment, card: Card, { isDue }: Circumstances): boolean {
	const { fight, cards, t } = moment;
	const movedOddly = card.isDoubted ?? straightenedAlone(card, t);
	const isSuspect = movedOddly || card.mayHaveTurned === true || isWithin(LONE_S, card.oddTapAt, t);
	const isOldDoubt = (card.loneStraightening?.at ?? 0) < (cards.roundStartedAt ?? 0);
	const isLateStraightening = movedOddly && isOldDoubt && !isDue && isRoundYoung(cards, t);
	const isHealed = isLateStraightening || (isSuspect && othersAreStraightening(cards, card, t));
	if (isHealed) takeAsStraight(card, t);
	else {
		const hero = findHero(fight, card.hero);
		card.isDoubted = (hero && !hero.tapped && !hero.out && !isDue) || undefined;
	}
	// If this was the round's last tap after all, the real straightening is about to follow.
	card.oddTapAt = isSuspect && !isRoundYoung(cards, t) ? t : undefined;
	card.loneStraightening = undefined;
	return isHealed;
}

function judgeStraightening(moment: Moment, card: Card, { isDue, isFlip }: Circumstances): boolean {
	const { fight, cards, t } = moment;
	const isTapped = findHero(fight, card.hero)?.tapped ?? card.tappedAt !== undefined;
	const isTakenBack = !isFlip && isWithin(MISTAKEN_TAP_S, card.tappedAt, t);
	const isYoung = isRoundYoung(cards, t);
	const justBefore = cards.all.filter((other) =>
		isWithin(TOGETHER_S, other.loneStraightening?.at, t)
	);
	card.oddTapAt = undefined;

	if (justBefore.length > 0 || othersAreStraightening(cards, card, t)) {
		for (const each of [card, ...justBefore]) each.isDoubted = each.loneStraightening = undefined;
		return false;
	}
	const looksLikeAnAction = isFlip || (isDue && !isYoung);
	if (card.isDoubted && looksLikeAnAction && !isTakenBack) {
		takeAsSideways(card);
		card.oddTapAt = t;
		return true;
	}
	if (isTakenBack) card.isDoubted = undefined;
	else if (isTapped ? isFlip || turnOrder(fight).phase === 'green' : isFlip && !isYoung)
		card.isDoubted = true;
	// It was only late, since this is no time for it to tap.
	if (isYoung && !isDue && !isTapped) return false;
	card.loneStraightening = { at: t, mayEndRound: isTapped && !isTakenBack };
	return false;
}

/** A sure card has voted. Returns those whose odd tap, just before, began the straightening. */
export function healFirstToStraighten({ all }: Cards, t: number): Card[] {
	const healed = all.filter(
		({ oddTapAt, pose }) => pose?.sideways && isWithin(TOGETHER_S, oddTapAt, t)
	);
	for (const card of healed) {
		takeAsStraight(card, t);
		card.oddTapAt = card.healedAt = t;
	}
	return healed;
}

/** A hero acts, so the round goes on, and what was straightened long before did not end it. */
export function noteRoundGoesOn({ all }: Cards, t: number): void {
	for (const card of all) {
		if (card.vote && straightenedAlone(card, t)) card.isDoubted = true;
		if (card.heading) card.correctedAt = undefined;
	}
}

/** To be called for each card as the round turns. A hero who rolled unseen has tapped unseen too. */
export function endRound(card: Card, t: number): void {
	const { pose, heading } = card;
	if (card.mayHaveActed && pose?.sideways === false) takeAsSideways(card);
	else if (pose && heading && isUnprovenTap(heading)) {
		pose.sideways = heading.sideways = false;
		heading.slightDeg = undefined;
	}
	card.mayHaveActed = undefined;
	if (card.loneStraightening && !straightenedAlone(card, t))
		card.loneStraightening = card.isDoubted = undefined;
}

function straightenedAlone({ loneStraightening }: Card, t: number): boolean {
	if (!loneStraightening) return false;
	return !loneStraightening.mayEndRound || t - loneStraightening.at > LONE_S;
}

/** The first round begins at 0, with no straightening. */
function isRoundYoung({ roundStartedAt }: Cards, t: number, seconds = YOUNG_ROUND_S): boolean {
	return isWithin(seconds, roundStartedAt || undefined, t);
}

export function isStraighteningUnderWay({ all }: Cards, card: Card, t: number): boolean {
	return all.some(
		(other) =>
			other !== card &&
			(isWithin(TOGETHER_S, other.vote?.at, t) ||
				(other.loneStraightening?.mayEndRound &&
					isWithin(TOGETHER_S, other.loneStraightening.at, t)))
	);
}

function othersAreStraightening(cards: Cards, card: Card, t: number): boolean {
	return isRoundYoung(cards, t, TOGETHER_S) || isStraighteningUnderWay(cards, card, t);
}
