/** What players do with their cards, and how often, at each moment of a game. */
import { type Fight, findHero } from '#lib/rules/fight.ts';
import { turnOrder } from '#lib/rules/turn-order.ts';
import { cardOf, type Cards, GM, isWithin, MISTAKEN_TAP_S, YOUNG_ROUND_S } from './cards.ts';
import type { Guess } from './guesses.ts';
import type { Shares } from './hands.ts';

/** Players straighten their cards about this close together. */
export const TOGETHER_S = 4;

/** The game around one card. None of it rests on how that card was read, which may have been wrong. */
export interface Situation {
	t: number;
	/** Between fights, or while the cards are paused. */
	isBreak?: boolean;
	/** Its hero is not in the fight, or is out of it. */
	isIdle?: boolean;
	roundStartedAt?: number;
	/** Its hero may act now, unless they already have. */
	isDue?: boolean;
	/** How many other heroes have yet to act. */
	othersWaiting?: number;
	isGreenPhase?: boolean;
	othersStraighten?: boolean;
	/** What the other cards lead one to expect of its player. */
	habits?: Shares;
}

/** How often each move is made, where a due hero's tap counts as one. */
export interface Odds {
	/** From straight to sideways, or back, flat on the table. */
	turn: number;
	/** The same by way of the hand, or with a spin. */
	liftAndTurn: number;
	flipAndTurn: number;
	flip: number;
	/** A peek or a spin, which ends as it began. */
	lift: number;
	/** To another place, where straight points elsewhere. */
	move: number;
}

const FIDDLING = { lift: 0.3, move: 0.006 };

const ODDS = {
	idle: { ...FIDDLING, turn: 0.2, liftAndTurn: 0.03, flipAndTurn: 0.02, flip: 0.3 },
	// A straight card
	due: { ...FIDDLING, turn: 1, liftAndTurn: 0.03, flipAndTurn: 1, flip: 0.25 },
	/** The last player often flips and never taps. */
	dueLast: { ...FIDDLING, turn: 1, liftAndTurn: 0.03, flipAndTurn: 0.4, flip: 0.5 },
	notDue: { ...FIDDLING, turn: 0.1, liftAndTurn: 0.002, flipAndTurn: 0.02, flip: 0.1 },
	asOthersStraighten: { ...FIDDLING, turn: 0.05, liftAndTurn: 0.002, flipAndTurn: 0.02, flip: 0.2 },
	straightInBreak: {
		lift: 1,
		move: 0.5,
		turn: 0.03,
		liftAndTurn: 0.01,
		flipAndTurn: 0.02,
		flip: 1
	},
	// A sideways card
	withOthers: {
		...FIDDLING,
		lift: 0.1,
		turn: 1.2,
		liftAndTurn: 0.04,
		flipAndTurn: 0.04,
		flip: 0.2
	},
	/** Few cards are, and those are not fiddled with for long. */
	leftSideways: {
		lift: 0.04,
		move: 0.002,
		turn: 0.25,
		liftAndTurn: 0.01,
		flipAndTurn: 0.02,
		flip: 0.05
	},
	/** As a fight begins. */
	fromLastFight: { ...FIDDLING, turn: 0.7, liftAndTurn: 0.03, flipAndTurn: 0.05, flip: 0.2 },
	justTapped: { ...FIDDLING, turn: 0.2, liftAndTurn: 0.004, flipAndTurn: 0.004, flip: 0.4 },
	atRoundsEnd: { ...FIDDLING, turn: 0.25, liftAndTurn: 0.008, flipAndTurn: 0.006, flip: 0.3 },
	midRound: { ...FIDDLING, turn: 0.015, liftAndTurn: 0.001, flipAndTurn: 0.002, flip: 0.3 },
	sidewaysInBreak: { lift: 1, move: 0.01, turn: 1, liftAndTurn: 1, flipAndTurn: 0.15, flip: 1 }
} satisfies Record<string, Odds>;

export function oddsOf({ sideways, turnedAt }: Guess, situation: Situation): Odds {
	const { t, isBreak, isDue, othersWaiting = 0, isGreenPhase, othersStraighten } = situation;
	if (isBreak) return sideways ? ODDS.sidewaysInBreak : ODDS.straightInBreak;
	if (situation.isIdle) return ODDS.idle;
	if (!sideways) {
		if (othersStraighten) return ODDS.asOthersStraighten;
		if (!isDue) return ODDS.notDue;
		return othersWaiting > 0 ? ODDS.due : ODDS.dueLast;
	}
	if (othersStraighten) return ODDS.withOthers;
	if ((turnedAt ?? 0) < 0 && t < YOUNG_ROUND_S) return ODDS.fromLastFight;
	if (!isOfRound(turnedAt, situation)) return ODDS.leftSideways;
	if (!isGreenPhase && othersWaiting <= 1) return ODDS.atRoundsEnd;
	return isWithin(MISTAKEN_TAP_S, turnedAt, t) ? ODDS.justTapped : ODDS.midRound;
}

export function isOfRound(
	moment: number | undefined,
	{ roundStartedAt = 0 }: Pick<Situation, 'roundStartedAt'>
): boolean {
	return moment !== undefined && moment >= roundStartedAt;
}

export function situationOf(fight: Fight, cards: Cards, id: string, t: number): Situation {
	const heroes = fight.heroes.map((hero) =>
		hero.id === id ? { ...hero, tapped: false, tookAction: false } : hero
	);
	const { phase, now, later } = turnOrder({ ...fight, heroes });
	const waiting = [...now, ...later];
	const isOverdue =
		findHero(fight, id)?.slot === 'first' &&
		heroes.some(({ slot, tookAction }) => slot === 'last' && tookAction);
	const isDue =
		id === GM
			? phase !== 'green'
			: (phase === 'enemies' ? later : now).some((hero) => hero.id === id);
	// A round that this card has turned says nothing of the others.
	const hasJustTurned =
		fight.round > 1 &&
		isWithin(TOGETHER_S, cards.roundStartedAt, t) &&
		!isWithin(TOGETHER_S, cardOf(cards, id).round.straightenedAt, t);
	// However young the round, the straightening is over once its green heroes have all acted.
	const isGreenPlayed =
		isWithin(TOGETHER_S, cards.roundStartedAt, t) &&
		phase !== 'green' &&
		heroes.some(({ tookAction }) => tookAction);
	return {
		t,
		isBreak: cards.paused,
		isIdle: id !== GM && findHero(fight, id)?.out !== false,
		roundStartedAt: cards.roundStartedAt,
		isDue: isDue && !isOverdue,
		othersWaiting: waiting.filter((hero) => hero.id !== id).length,
		isGreenPhase: now.some((hero) => hero.id !== id) && phase === 'green',
		othersStraighten: !isGreenPlayed && (hasJustTurned || isStraighteningUnderWay(cards, id, t))
	};
}

/** Whether any card but this one has just asked for the next round. */
export function isStraighteningUnderWay({ all }: Cards, id: string, t: number): boolean {
	return all.some(
		({ hero, round }) => hero !== id && isWithin(TOGETHER_S, round.straightenedAt, t)
	);
}
