import { type Fight, type Hero, heroesIn } from '#lib/rules/fight.ts';
import { type Card, cardOf, type Cards, seesTurns } from './cards.ts';
import { tally } from './votes.ts';

/** Where a real card and the fight disagree. */
export type CardHint = 'shows-green' | 'shows-red' | 'left-sideways' | 'not-tapped';

export function hintFor(hero: Hero, card: Card): CardHint | undefined {
	const { pose } = card;
	if (!pose || !card.source?.isUp || hero.out) return undefined;
	if (pose.colour !== hero.colour) return `shows-${pose.colour}`;
	if (!seesTurns(card) || pose.sideways === hero.tapped || card.vote) return undefined;
	return pose.sideways ? 'left-sideways' : 'not-tapped';
}

/** The heroes whose cards the next round waits for, once any card has asked for it. */
export function yetToStraighten(fight: Fight, cards: Cards, t: number): Hero[] {
	const isAskedFor = heroesIn(fight).some(({ id }) => {
		const { vote } = cardOf(cards, id);
		return vote !== undefined && vote.tappedAgainAt === undefined;
	});
	const undecided = isAskedFor ? tally(fight, cards, t).undecided : [];
	return fight.heroes.filter(({ id }) => undecided.some(({ hero }) => hero === id));
}
