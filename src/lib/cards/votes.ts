import { type Fight, type Hero, heroesIn } from '#lib/rules/fight.ts';
import { type Card, cardOf, type Cards, isWithin, seesTurns } from './cards.ts';

/** How long a correction, or a vote that was tapped again, still counts. */
const VOTE_LINGERS_S = 20;

export interface Tally {
	/** Heroes whose cards ask for the next round, recent corrections included. */
	voted: Hero[];
	/** Heroes whose cards still lie tapped. */
	undecided: Hero[];
	/** Enough heroes have acted, and there is more to go on than a single correction. */
	counts: boolean;
}

export function tally(fight: Fight, cards: Cards, t: number): Tally {
	const heroes = heroesIn(fight);
	const corrected = (hero: Hero): boolean =>
		isWithin(VOTE_LINGERS_S, cardOf(cards, hero.id).correctedAt, t);
	const acted = heroes.filter((hero) => hero.tapped || corrected(hero));
	const watched = acted.filter((hero) => seesTurns(cardOf(cards, hero.id)));
	const voted = watched.filter((hero) => corrected(hero) || hasVoted(cardOf(cards, hero.id), t));
	// A hero tapped on screen whose card stayed straight has nothing to straighten, so is no voter.
	const undecided = watched.filter(
		(hero) => !voted.includes(hero) && cardOf(cards, hero.id).pose?.sideways
	);
	const loneCorrection = voted.length === 1 && voted.every(corrected);
	return { voted, undecided, counts: acted.length * 2 >= heroes.length && !loneCorrection };
}

/** Whether its hero, green at the vote, has since tapped again: too eager to wait for the round. */
export function isQuickPlayer(card: Card, t: number): boolean {
	return card.vote?.colour === 'green' && isWithin(VOTE_LINGERS_S, card.vote.tappedAgainAt, t);
}

function hasVoted({ vote }: Card, t: number): boolean {
	if (!vote) return false;
	return vote.tappedAgainAt === undefined || isWithin(VOTE_LINGERS_S, vote.tappedAgainAt, t);
}
