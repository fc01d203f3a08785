import { type Colour, otherColour } from '#lib/pose.ts';
import type { Opposition } from '#lib/rules/events.ts';
import { type Fight, findHero, type Hero } from '#lib/rules/fight.ts';
import { colourAfter, type Result, resultShowing } from '#lib/rules/results.ts';
import { turnOrder } from '#lib/rules/turn-order.ts';
import { type Cards, isWithin, SAME_ROLL_S, type Scan } from './cards.ts';
import type { Ruling } from './ruling.ts';

/** A phone left on a tag finds it again. */
export const REPEAT_S = 3;
/** The wrong side was scanned, and the right one follows. */
const CORRECTION_S = 5;
/** How long the victims of the enemies' last action have to show their defence. */
export const DEFENCE_WINDOW_S = 30;

export const MEANINGS = ['action', 'defence', 'new-round', 'colour'] as const;
export type Meaning = (typeof MEANINGS)[number];

/** What a settled roll of this hero would be recorded as. The buttons say so beforehand. */
export function meaningOfRoll(fight: Fight, cards: Cards, hero: Hero, t: number): Meaning {
	if (hero.out) return 'colour';
	if (!hero.tapped) return 'action';
	const roundIsOver = turnOrder(fight).phase === 'end';
	return roundIsOver && !isWithin(DEFENCE_WINDOW_S, cards.openAttackAt, t)
		? 'new-round'
		: 'defence';
}

/** "My roll is settled": a press of one of the hero's buttons. */
export function readRoll(
	ruling: Ruling,
	id: string,
	result: Result,
	against?: readonly Opposition[]
): void {
	const hero = findHero(ruling.fight, id);
	if (!hero) return;

	const meaning = meaningOfRoll(ruling.fight, ruling.cards, hero, ruling.t);
	if (meaning === 'defence' || meaning === 'colour') {
		return ruling.decide({ do: 'flip', hero: id, colour: colourAfter(result, hero.colour) });
	}
	if (meaning === 'new-round') ruling.decide({ do: 'next-round' });
	ruling.decide({ do: 'act', hero: id, result, ...(against && { against }) });
}

/** Whether a scan only repeats or corrects the same card's `last` one. */
export function followsUp(
	last: Scan | undefined,
	{ at, colour }: Scan
): 'repeat' | 'correction' | undefined {
	if (last?.colour === colour && isWithin(REPEAT_S, last.at, at)) return 'repeat';
	return isWithin(CORRECTION_S, last?.at, at) ? 'correction' : undefined;
}

/** A roll that a tag or a knock reports, which may come twice or from the wrong side. */
export function readScan(ruling: Ruling, id: string, colour: Colour, ageS = 0): void {
	const { fight, cards, t } = ruling;
	const at = t - ageS;
	const hero = findHero(fight, id);
	if (!hero || cards.paused) return;

	const card = ruling.card(id);
	const followUp = followsUp(card.lastScan, { at, colour });
	card.lastScan = { at, colour };
	if (followUp === 'correction' && hero.colour !== colour) {
		ruling.decide({ do: 'set', hero: id, colour });
	}
	if (followUp) return;

	// A tilt-only card is flipped before it is knocked; the new round's slot is that of the old face.
	const opensRound = meaningOfRoll(fight, cards, hero, t) === 'new-round';
	if (opensRound && isWithin(SAME_ROLL_S, card.flippedAt, t)) {
		ruling.decide({ do: 'flip', hero: id, colour: otherColour(hero.colour) });
	}
	readRoll(ruling, id, resultShowing(colour));
}
