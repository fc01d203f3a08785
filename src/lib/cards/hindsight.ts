/**
 * Gets a card back in step by what the others do. One whose straight and sideways are swapped seems
 * to tap just as they straighten, and then to lie sideways while they play on.
 */
import { type Fight, heroesIn } from '#lib/rules/fight.ts';
import { reconsider } from './belief.ts';
import { type Card, type Cards, isWithin } from './cards.ts';
import type { Guess } from './guesses.ts';
import { chanceThat } from './heading.ts';
import { isOfRound, isStraighteningUnderWay, TOGETHER_S } from './odds.ts';

/** A vote that the round has not followed in this long was not the round's end. */
const LONE_S = 10;

/** How much less likely each thing is than its opposite. */
const UNLIKELY = {
	tappedAsOthersStraighten: 0.15,
	neverTapped: 0.2,
	leftSideways: 0.3,
	straightenedAlone: 0.15
};

/** A card asks for the next round. Returns those whose last move now proves to have begun the straightening. */
export function noteVote(cards: Cards, voter: Card, t: number): Card[] {
	const isFirst = !isStraighteningUnderWay(cards, voter.hero, t);
	return cards.all.filter((card) => {
		if (card === voter) return false;
		const { vote } = card.round;
		const isLone = isFirst && vote && !isWithin(LONE_S, vote.at, t);
		const isRevised = reconsider(card, { ...cards, t }, ({ sideways, turnedAt }) => {
			const votedAlone = isLone && sideways === (vote.tappedAgainAt !== undefined);
			// However many follow, they straighten together, so only the first is news.
			const tappedLate = isFirst && sideways && isWithin(TOGETHER_S, turnedAt, t);
			return (
				(votedAlone ? UNLIKELY.straightenedAlone : 1) *
				(tappedLate ? UNLIKELY.tappedAsOthersStraighten : 1)
			);
		});
		if (isRevised && card.pose?.sideways) card.round.vote = undefined;
		return isRevised && card.pose?.sideways === false;
	});
}

/** The round is about to turn, and nearly everybody has tapped in it. */
export function noteRoundEnds(fight: Fight, cards: Cards, t: number): void {
	for (const card of cards.all) {
		if (!heroesIn(fight).some(({ id }) => id === card.hero)) continue;
		reconsider(card, { ...cards, t }, ({ sideways, turnedAt }) => {
			if (sideways && isWithin(TOGETHER_S, turnedAt, t)) return UNLIKELY.tappedAsOthersStraighten;
			const hasTapped = sideways || isOfRound((turnedAt ?? -Infinity) - LONE_S, cards);
			return hasTapped ? 1 : UNLIKELY.neverTapped;
		});
	}
}

/** The round has turned on this card's vote alone, so it was turned wrongly if the card proves to lie sideways. */
export function noteLoneVote(card: Card, t: number): void {
	markGuesses(
		card,
		({ sideways, turnedAt, deniesVote }) => (sideways && turnedAt === t) || deniesVote
	);
}

/** Whether a round has proved to be counted that never was. It is told only once. */
export function takeMiscount({ all }: Cards): boolean {
	const culprit = all.find(
		({ heading }) => heading && chanceThat(heading, ({ deniesVote }) => deniesVote) > 1 / 2
	);
	if (culprit) markGuesses(culprit, () => undefined);
	return culprit !== undefined;
}

function markGuesses(card: Card, deniesVote: (guess: Guess) => boolean | undefined): void {
	card.heading &&= {
		...card.heading,
		guesses: card.heading.guesses.map((guess) => ({ ...guess, deniesVote: deniesVote(guess) }))
	};
}

/** A hero acts, so the round goes on, and what was straightened long before did not end it. */
export function noteRoundGoesOn(cards: Cards, actor: Card, isFirst: boolean, t: number): void {
	const now = { ...cards, t };
	for (const card of cards.all) {
		if (card.heading) card.round.correctedAt = undefined;
		if (card === actor) continue;
		const { vote } = card.round;
		if (vote && !isWithin(LONE_S, vote.at, t)) {
			if (reconsider(card, now, ({ sideways }) => (sideways ? 1 : UNLIKELY.straightenedAlone)))
				card.round.vote = undefined;
		} else if (isFirst && cards.roundStartedAt && !isWithin(TOGETHER_S, cards.roundStartedAt, t)) {
			reconsider(card, now, ({ sideways, turnedAt }) =>
				sideways && !isOfRound(turnedAt, cards) ? UNLIKELY.leftSideways : 1
			);
		}
	}
}
