/** The ways to explain one measured move: a turn, a nudge, a peek, a new place, or a gyro's error. */
import { wrapped } from '#lib/angle.ts';
import type { Bearing, Colour } from '#lib/pose.ts';
import {
	anchored,
	bell,
	type Guess,
	isSlight,
	landed,
	type Landing,
	scaled,
	turned
} from './guesses.ts';
import { HANDS } from './hands.ts';
import { oddsOf, type Situation } from './odds.ts';

/** Shorter pauses may be between the strokes of one turn. */
export const LET_GO_S = 1.5;
/** A card that went this much further than it ended was spun or lifted. */
const DETOUR_DEG = 25;
/** Nobody taps by less. */
const LEAST_TURN_DEG = 18;
/** How a move fits a flat turn and a lift or spin, if it swept as far as a turn the long way round would. */
const LONG_WAY = { flat: 0.6, unlikelyFlat: 0.03, lifted: 0.3, mostS: 2.5 };
const NUDGE_DEG = 10;

/** Beside those of `Odds`, and by the same measure. */
const NUDGES = 0.15;
/** The share of turns that are shorter than anybody means. */
const SHORT_TURNS = 0.04;
/** The share of moves that follow a finished one within so many seconds. */
const HASTY = { share: 0.05, s: 0.8 };
const TIDYINGS = 0.02;
const FLIPS_AND_MOVES = 0.0015;
/** The share of turns that are made in two strokes, and the shares of the way at which the first may end. */
const HESITATION = { share: 0.1, from: 0.15, to: 1 };

/** What a measurement adds to the error of straight: with each move, each degree and each second. */
const DRIFT_DEG = { move: 1.1, swept: 0.012, second: 0.15 };
/** Now and then a gyro loses a packet or saturates, most of all in a spin so far and so quick. */
const MISMEASURED = {
	fastSpin: { share: 0.12, deg: 45 },
	flat: { share: 0.025, deg: 18 },
	other: { share: 0.015, deg: 30 }
};
const FLAT_DEG = 135;
const FAST_SPIN = { deg: 240, s: 2 };

export interface Move extends Bearing {
	colour: Colour;
	isFlip: boolean;
}

/** A move, with the bearing that it began at. */
type Step = Move & Landing & { fromDeg: number };

function drifted(guess: Guess, { sweptDeg, movedS }: Move): Guess {
	const byGyro =
		sweptDeg === undefined ? [] : [DRIFT_DEG.swept * sweptDeg, DRIFT_DEG.second * movedS];
	const { deg, variance } = guess.straight;
	const driftDeg = Math.hypot(DRIFT_DEG.move, ...byGyro);
	return { ...guess, straight: { deg, variance: Math.min(variance + driftDeg ** 2, 90 ** 2) } };
}

export function hasJustTurned(
	{ turnedAt = -Infinity }: Guess,
	{ movedS }: Move,
	t: number
): boolean {
	return turnedAt > t - movedS - LET_GO_S;
}

/** What a move was, where the measurement alone leaves no doubt. */
export function plainly(
	{ habit }: Guess,
	move: Move,
	fromDeg: number
): 'turn' | 'no-turn' | undefined {
	const mayBeStroke = move.layS < LET_GO_S && !move.isFlip;
	if (mayBeStroke || (move.sweptDeg ?? 0) > FAST_SPIN.deg) return undefined;
	const turnDeg = Math.abs(wrapped(move.degrees - fromDeg, 180));
	const { plainDeg } = HANDS[habit];
	if (turnDeg < plainDeg) return 'no-turn';
	return turnDeg > 90 - plainDeg ? 'turn' : undefined;
}

/** For each degree, the chance that a gyro got a move this far wrong. */
function mismeasured({ sweptDeg, movedS }: Move, errorDeg: number): number {
	if (sweptDeg === undefined) return 0;
	const isFastSpin = sweptDeg > FAST_SPIN.deg && movedS < FAST_SPIN.s;
	const { share, deg } =
		MISMEASURED[isFastSpin ? 'fastSpin' : sweptDeg < FLAT_DEG ? 'flat' : 'other'];
	return share * bell(errorDeg, deg ** 2);
}

/** For each degree, the chance that a turn stops here for a moment. */
function hesitation({ tap }: Guess, turnDeg: number): number {
	const [fromDeg, toDeg] = [HESITATION.from * Math.abs(tap.deg), HESITATION.to * Math.abs(tap.deg)];
	return turnDeg > fromDeg && turnDeg < toDeg ? HESITATION.share / (toDeg - fromDeg) : 0;
}

/** How far the card turned, and how well that fits a turn on the table, and a lift or a spin. */
function wayOf(
	guess: Guess,
	{ degrees, fromDeg, sweptDeg, movedS, isFlip }: Step
): { turnDeg: number; flat: number; lifted: number } {
	const turnDeg = Math.abs(wrapped(degrees - fromDeg, 180));
	if (isFlip) return { turnDeg, flat: 0, lifted: 0 };
	// A camera sees only where a card lands, so for it the way may have been either.
	if (sweptDeg === undefined) return { turnDeg, flat: 1, lifted: 1 };
	if (sweptDeg < turnDeg + DETOUR_DEG) return { turnDeg, flat: 1, lifted: 0 };
	// A bearing does not show a half turn, so a long turn seems a short one the other way.
	const longDeg = 180 - turnDeg;
	if (Math.abs(sweptDeg - longDeg) > DETOUR_DEG) return { turnDeg, flat: 0, lifted: 1 };
	const isLikely = movedS < LONG_WAY.mostS && !isSlight(guess);
	const flat = isLikely ? LONG_WAY.flat : LONG_WAY.unlikelyFlat;
	return { turnDeg: longDeg, flat, lifted: LONG_WAY.lifted };
}

/** Each thing that the player may have done, if the card lay as this guess says. */
export function explanations(before: Guess, move: Step, situation: Situation): Guess[] {
	const guess = drifted(before, move);
	const other = turned(guess, situation.t);
	const odds = oddsOf(guess, situation);
	// A hand that has only paused is sure to go on at once, which any other seldom does.
	if (guess.isMidway)
		return [landed(scaled(other, odds.turn / (move.layS < HASTY.s ? HASTY.share : 1)), move)];

	const { isFlip } = move;
	const { turnDeg, flat, lifted } = wayOf(guess, move);
	const flatTurn = flat * odds.turn * (turnDeg < LEAST_TURN_DEG ? SHORT_TURNS : 1);
	const stays = isFlip ? odds.flip : flat * TIDYINGS + lifted * odds.lift;
	const turns = isFlip ? odds.flipAndTurn : flatTurn + lifted * odds.liftAndTurn;
	const moves =
		(isFlip ? Math.min(odds.move, FLIPS_AND_MOVES) : flat ? odds.move : odds.move / 4) / 180;
	const turnsAndMoves = situation.isBreak && !isFlip ? 1 / 1000 : moves / 4;
	return [
		landed(scaled(guess, stays), move),
		landed(scaled(other, turns), move),
		scaled(guess, flat * NUDGES * bell(turnDeg, NUDGE_DEG ** 2)),
		scaled(anchored(guess, move), moves + stays * mismeasured(move, turnDeg)),
		scaled(
			anchored(other, move),
			turns * (turnsAndMoves + mismeasured(move, turnDeg - Math.abs(guess.tap.deg)))
		),
		{ ...scaled(guess, flat * hesitation(guess, turnDeg)), isMidway: true }
	];
}
