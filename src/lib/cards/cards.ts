import type { Colour, Pose } from '#lib/pose.ts';
import { type Fight, findHero } from '#lib/rules/fight.ts';
import { turnOrder } from '#lib/rules/turn-order.ts';

/** A flip this shortly before a knock shows the same roll. */
export const SAME_ROLL_S = 10;

/** A straightened card, asking for the next round. */
export interface Vote {
	at: number;
	colour: Colour;
	tappedAgainAt?: number;
}

export interface Scan {
	at: number;
	colour: Colour;
}

/** What is remembered of one hero's card beyond the fight itself. Times are in seconds. */
export interface Card {
	hero: string;
	/** The kind of sensor on it, if any. */
	input?: string;
	/** How it last lay, if a sensor has seen it. */
	pose?: Pose;
	linkLost?: boolean;
	/** Its sensor sees flips only. */
	blind?: boolean;
	/** The round turned while no sensor watched it, so how it lies next is no move. */
	missedRoundTurn?: boolean;
	/** Its motion sensor was out of touch for a while, and has seen no turn since. */
	mayHaveTurned?: boolean;
	tappedAt?: number;
	/** Not set by a flip that only takes back the one just before it. */
	flippedAt?: number;
	correctedAt?: number;
	vote?: Vote;
	/** Turned red just as the round began: either last round's result or a quick failure. */
	lateRed?: boolean;
	lastScan?: Scan;
}

export interface Cards {
	all: Card[];
	paused: boolean;
	/** Absent after an undo into an earlier round, which is surely no longer young. */
	roundStartedAt?: number;
	/** When the GM ended the round by spending an action without saying who was hit. */
	openAttackAt?: number;
}

export function createCards(): Cards {
	return { all: [], paused: false, roundStartedAt: 0 };
}

export function cardOf(cards: Cards, hero: string): Card {
	return cards.all.find((card) => card.hero === hero) ?? { hero };
}

export function seesTurns(card: Card): boolean {
	return card.pose !== undefined && !card.linkLost && !card.blind;
}

export function isWithin(seconds: number, since: number | undefined, t: number): boolean {
	return since !== undefined && t - since <= seconds;
}

/** Drops whatever a change of the fight has made meaningless, whether by an event or an undo. */
export function followFight(cards: Cards, before: Fight, after: Fight, t: number): void {
	const sameRound = after.round === before.round;
	if (!sameRound) cards.roundStartedAt = after.round > before.round ? t : undefined;
	if (turnOrder(after).phase !== 'end') cards.openAttackAt = undefined;

	for (const card of cards.all) {
		const hero = findHero(after, card.hero);
		const tapped = sameRound && hero?.tapped === true;
		if (tapped && !findHero(before, card.hero)?.tapped) card.tappedAt = t;
		if (!tapped) card.tappedAt = card.vote = undefined;
		if (tapped || !sameRound) card.correctedAt = card.lateRed = undefined;
		if (hero?.colour !== 'red') card.lateRed = undefined;
	}
}

export function hasSensors(cards: Cards): boolean {
	return cards.all.some((card) => card.input !== undefined);
}
