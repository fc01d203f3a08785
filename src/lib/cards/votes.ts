import { type Fight, type Hero, heroesIn } from '#lib/rules/fight.ts';
import { type Card, cardOf, type Cards, GM, isWithin, seesTurns } from './cards.ts';
import { isUnprovenTap } from './heading.ts';

/** How long a correction, or a vote that was tapped again, still counts. */
const VOTE_LINGERS_S = 20;

export interface Tally {
	/** Cards that ask for the next round, recent corrections included. */
	voted: Card[];
	/** Cards that still lie tapped. */
	undecided: Card[];
	/** Enough heroes have acted, and there is more to go on than doubted cards and one correction. */
	counts: boolean;
}

export function tally(fight: Fight, cards: Cards, t: number): Tally {
	const heroes = heroesIn(fight);
	const corrected = (card: Card): boolean => isFreshlyCorrected(card, t);
	const hasActed = ({ id, tapped }: Hero): boolean => tapped || corrected(cardOf(cards, id));
	const acted = heroes.filter(hasActed).map(({ id }) => cardOf(cards, id));
	const gm = cards.all.filter((card) => card.hero === GM && card.tappedAt !== undefined);
	const watched = [...acted, ...gm].filter(seesTurns);
	const voted = watched.filter((card) => corrected(card) || hasVoted(card, t));
	// A hero tapped on screen whose card stayed straight has nothing to straighten, so is no voter.
	const sideways = watched.filter((card) => !voted.includes(card) && card.pose?.sideways);
	// Nor does a tap that may have been none stand against two votes.
	const undecided = sideways.filter(
		({ heading }) => voted.length < 2 || !heading || !isUnprovenTap(heading)
	);
	const sure = voted.filter(({ isDoubted }) => !isDoubted);
	const isMeant = sure.length > 1 || sure.some((card) => !corrected(card));
	return { voted, undecided, counts: acted.length * 2 >= heroes.length && isMeant };
}

export function isFreshlyCorrected(card: Card, t: number): boolean {
	return isWithin(VOTE_LINGERS_S, card.correctedAt, t);
}

/** Whether its hero, green at the vote, has since tapped again: too eager to wait for the round. */
export function isQuickPlayer(card: Card, t: number): boolean {
	return card.vote?.colour === 'green' && isWithin(VOTE_LINGERS_S, card.vote.tappedAgainAt, t);
}

function hasVoted({ vote }: Card, t: number): boolean {
	if (!vote) return false;
	return vote.tappedAgainAt === undefined || isWithin(VOTE_LINGERS_S, vote.tappedAgainAt, t);
}
