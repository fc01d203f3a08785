import { type Fight, type Hero, heroesIn } from '#lib/rules/fight.ts';
import { type Card, cardOf, type Cards, GM, isWithin, seesTurns } from './cards.ts';
import { tally } from './votes.ts';

/** For this long, the screen says that a card has got back in step. */
const HEALED_NEWS_S = 10;

/** Where a real card and the fight disagree, or may. */
export type CardHint = 'shows-green' | 'shows-red' | 'left-sideways' | 'not-tapped' | 'doubted';

export function hintFor(hero: Hero, card: Card): CardHint | undefined {
	const { pose } = card;
	if (!pose || !card.source?.isUp || hero.out) return undefined;
	if (pose.colour !== hero.colour) return `shows-${pose.colour}`;
	if (card.trust.is === 'doubted') return 'doubted';
	if (!seesTurns(card) || pose.sideways === hero.tapped || card.round.vote) return undefined;
	return pose.sideways ? 'left-sideways' : 'not-tapped';
}

export function isInDoubt(hero: Hero, cards: Cards | undefined): boolean {
	return cards !== undefined && hintFor(hero, cardOf(cards, hero.id)) === 'doubted';
}

/** The GM's card has no colour, and its link matters: nothing else shows that the enemies are done. */
export function gmCardHint(cards: Cards): 'lost' | 'doubted' | 'left-sideways' | undefined {
	const { source, pose, trust, round } = cardOf(cards, GM);
	if (!source || !pose) return undefined;
	if (!source.isUp || source.isUnseen) return 'lost';
	if (trust.is === 'doubted') return 'doubted';
	return pose.sideways && round.tappedAt === undefined ? 'left-sideways' : undefined;
}

/** Whether the card asks for the next round. */
export function hasStraightened({ round }: Card): boolean {
	return round.vote !== undefined;
}

export function justHealed(fight: Fight, cards: Cards, t: number): Hero[] {
	return fight.heroes.filter(({ id }) => {
		const { trust } = cardOf(cards, id);
		return trust.is === 'healed' && isWithin(HEALED_NEWS_S, trust.at, t);
	});
}

/** The heroes whose cards the next round waits for, once any card has asked for it. */
export function yetToStraighten(fight: Fight, cards: Cards, t: number): Hero[] {
	const isAskedFor = heroesIn(fight).some(({ id }) => {
		const { vote } = cardOf(cards, id).round;
		return vote !== undefined && vote.tappedAgainAt === undefined;
	});
	const undecided = isAskedFor ? tally(fight, cards, t).undecided : [];
	return fight.heroes.filter(({ id }) => undecided.some(({ hero }) => hero === id));
}
