import { type Fight, type Hero, heroesIn } from '#lib/rules/fight.ts';
import { isCertain, isGuessed } from './belief.ts';
import { type Card, cardOf, type Cards, GM, isWithin, seesTurns } from './cards.ts';

/** How long a correction, or a vote that was tapped again, still counts. */
const VOTE_LINGERS_S = 20;

export interface Tally {
	/** Cards that ask for the next round, recent corrections included. */
	voted: Card[];
	/** Cards that still lie tapped. */
	undecided: Card[];
	/** Enough heroes have acted, and there is more to go on than guesses and one correction. */
	counts: boolean;
}

export function tally(fight: Fight, cards: Cards, t: number): Tally {
	const heroes = heroesIn(fight);
	const corrected = (card: Card): boolean => isFreshlyCorrected(card, t);
	const hasActed = ({ id, tapped }: Hero): boolean => tapped || corrected(cardOf(cards, id));
	const acted = heroes.filter(hasActed).map(({ id }) => cardOf(cards, id));
	const gm = cards.all.filter(
		(card) => card.hero === GM && (card.round.tappedAt !== undefined || corrected(card))
	);
	const watched = [...acted, ...gm].filter(seesTurns);
	const voted = watched.filter((card) => corrected(card) || hasVoted(card, t));
	// A hero tapped on screen whose card stayed straight has nothing to straighten, so is no voter.
	const sideways = watched.filter((card) => !voted.includes(card) && card.pose?.sideways);
	// Nor does a tap that may have been none stand against two votes.
	const undecided = sideways.filter((card) => voted.length < 2 || !isGuessed(card));
	const sure = voted.filter((card) => !isGuessed(card));
	const isMeant =
		sure.filter(isCertain).length > 1 ||
		sure.some((card) => !corrected(card) && isCertain(card)) ||
		sure.filter((card) => !corrected(card)).length > 1;
	return { voted, undecided, counts: mayHalfHaveActed(fight, cards, t) && isMeant };
}

/** A guessed card's tap may have gone unseen. */
export function mayHalfHaveActed(fight: Fight, cards: Cards, t: number): boolean {
	const heroes = heroesIn(fight);
	const acted = heroes.filter(({ id, tapped }) => {
		const card = cardOf(cards, id);
		return tapped || isFreshlyCorrected(card, t) || isGuessed(card);
	});
	return acted.length * 2 >= heroes.length;
}

export function isFreshlyCorrected(card: Card, t: number): boolean {
	return isWithin(VOTE_LINGERS_S, card.round.correctedAt, t);
}

/** Whether its hero, green at the vote, has since tapped again: too eager to wait for the round. */
export function isQuickPlayer(card: Card, t: number): boolean {
	return (
		card.round.vote?.colour === 'green' &&
		isWithin(VOTE_LINGERS_S, card.round.vote.tappedAgainAt, t)
	);
}

function hasVoted({ round: { vote } }: Card, t: number): boolean {
	if (!vote) return false;
	return vote.tappedAgainAt === undefined || isWithin(VOTE_LINGERS_S, vote.tappedAgainAt, t);
}
