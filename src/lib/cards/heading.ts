/** From a measured bearing to a belief: straight or sideways. */
import { wrapped } from '#lib/angle.ts';
import type { Bearing } from '#lib/pose.ts';

/** So a card between 42° and 48° stays what it was. */
const TURNED_DEG = 48;
/** A larger offset may be a misread move. It is kept whole, so that the next move can undo it. */
const DOUBTFUL_DEG = 40;
/**
 * An offset is partly real, and the next move will make up for it; and partly the source's error or
 * a player's new idea of straight, which would add up. Keeping half serves both.
 */
const OFFSET_KEPT = 0.5;
/** Shorter pauses are between the strokes of one turn, which must add up in full. */
export const LET_GO_S = 1.5;

/** Some players tap by only 35°. A nudge turns a card by less. */
const SLIGHT_TAP_DEG = 25;
/** A flip lands less exactly, and so may a move that nothing saw. */
const FLIPPED_TAP_DEG = 30;
/** Half of a player's own angle will do, but no less than this. */
const LEAST_TAP_DEG = 20;
/** From here on, a tap is a quarter turn that missed a little. */
const FULL_TAP_DEG = 68;
const QUARTER_TURN_DEG = 90;
/** A card that went this much further than it ended was spun or lifted, and landed carelessly. */
const DETOUR_DEG = 25;
/** A spin so far and so quick loses up to 60° with one packet. */
const LONG_SPIN_DEG = 240;
const LONGEST_SPIN_S = 2;
const MOST_ERROR_DEG = 60;

/** How a card is believed to lie, in the terms of its source's latest bearing. */
export interface Heading {
	run: number;
	degrees: number;
	sideways: boolean;
	/** From exactly straight or exactly sideways. */
	offsetDeg: number;
	/** The strokes since it was last let go, added up. Absent once they have changed the belief. */
	strokesDeg?: number;
	/** Set while it is tapped by well under a quarter turn. The offset is then still from straight. */
	slightDeg?: number;
	/** How far its player last tapped, and to which side unless it was a quarter turn. */
	usualTapDeg?: number;
}

/** What is known of a move beyond its bearing. */
export interface Circumstances {
	isFlip: boolean;
	/** The card's hero is due to act. */
	isDue: boolean;
	/** Nobody else is waiting. The last player often flips and never taps. */
	isLast: boolean;
}

/** How a card got where it is. A camera sees only where it lands. */
type Way = 'plain' | 'detour' | 'unseen';

/** The card is taken to lie exactly so at this bearing. */
export function headingAt({ run, degrees }: Bearing | Heading, sideways: boolean): Heading {
	return { run, degrees, sideways, offsetDeg: 0 };
}

/** `bearing` has to be of the heading's own run. */
export function turnHeading(heading: Heading, bearing: Bearing, move: Circumstances): Heading {
	const moved = follow(heading, bearing);
	const awayDeg = Math.abs(moved.offsetDeg);
	if (heading.slightDeg) return afterSlightTap(moved, heading.slightDeg, move);

	// Neither is a likely way to turn a card, and both can be measured far off.
	const isInexact = move.isFlip ? heading.sideways : isFastSpin(bearing);
	if (isInexact && awayDeg > DOUBTFUL_DEG && awayDeg < MOST_ERROR_DEG)
		return { ...moved, offsetDeg: 0 };
	if (heading.sideways) return awayDeg > TURNED_DEG ? quarterTurned(moved, false) : moved;
	if (awayDeg > FULL_TAP_DEG) return quarterTurned(moved, true);

	const outwardDeg = Math.min(awayDeg, (moved.strokesDeg ?? 0) * Math.sign(moved.offsetDeg));
	const isTap =
		awayDeg > TURNED_DEG || outwardDeg >= leastTapDeg(moved, move, wayOf(heading, bearing));
	return isTap ? { ...changed(moved, true), slightDeg: moved.offsetDeg } : moved;
}

/** Adds the move up, and learns its player's angle from a turn back to straight. Believes nothing new. */
function follow(heading: Heading, bearing: Bearing): Heading {
	const { run, degrees, layS } = bearing;
	const { sideways, slightDeg } = heading;
	const turnDeg = wrapped(degrees - heading.degrees, 180);
	const wasLetGo = layS > LET_GO_S;
	const fromDeg = heading.offsetDeg * (wasLetGo && liesAsMeant(heading) ? OFFSET_KEPT : 1);
	const offsetDeg = wrapped(fromDeg + turnDeg, 180);
	const earlierDeg = wasLetGo ? 0 : heading.strokesDeg;
	const strokesDeg = earlierDeg === undefined ? undefined : earlierDeg + turnDeg;

	const wasTapped = slightDeg !== undefined || (!sideways && Math.abs(turnDeg) >= SLIGHT_TAP_DEG);
	const isBack =
		Math.abs(offsetDeg) < Math.abs(fromDeg) / 2 && wayOf(heading, bearing) !== 'detour';
	const usualTapDeg = wasTapped && isBack ? (slightDeg ?? -turnDeg) : heading.usualTapDeg;
	return { run, degrees, sideways, offsetDeg, strokesDeg, usualTapDeg };
}

function afterSlightTap(moved: Heading, slightDeg: number, { isFlip }: Circumstances): Heading {
	const { offsetDeg, strokesDeg = 0 } = moved;
	const awayDeg = Math.abs(offsetDeg);
	if (!isFlip && isQuarterTurnBack(slightDeg, strokesDeg, awayDeg))
		return { ...changed(moved, false), offsetDeg: wrapped(strokesDeg, 90) };
	// It may be the first stroke of such a straightening.
	if (strokesDeg && Math.abs(slightDeg) > TURNED_DEG && awayDeg > FULL_TAP_DEG)
		return { ...moved, slightDeg };
	if (awayDeg > FULL_TAP_DEG) return quarterTurned(moved, true);
	if (offsetDeg / slightDeg < 1 / 2 && awayDeg <= TURNED_DEG) return changed(moved, false);
	// A further stroke moves the halfway mark too.
	return { ...moved, slightDeg: awayDeg > Math.abs(slightDeg) ? offsetDeg : slightDeg };
}

function changed(moved: Heading, sideways: boolean): Heading {
	return { ...moved, sideways, strokesDeg: undefined };
}

function quarterTurned(moved: Heading, sideways: boolean): Heading {
	const usualTapDeg = sideways ? QUARTER_TURN_DEG : moved.usualTapDeg;
	return { ...changed(moved, sideways), offsetDeg: wrapped(moved.offsetDeg, 90), usualTapDeg };
}

function wayOf(heading: Heading, { degrees, sweptDeg }: Bearing): Way {
	if (sweptDeg === undefined) return 'unseen';
	return sweptDeg < Math.abs(wrapped(degrees - heading.degrees, 180)) + DETOUR_DEG
		? 'plain'
		: 'detour';
}

function isFastSpin({ sweptDeg = 0, movedS }: Bearing): boolean {
	return sweptDeg > LONG_SPIN_DEG && movedS < LONGEST_SPIN_S;
}

/** A slight tap that its player has never straightened may have been none. */
export function isUnprovenTap({ slightDeg = Infinity, usualTapDeg }: Heading): boolean {
	return Math.abs(slightDeg) <= TURNED_DEG && !tapsSlightlyTo(slightDeg, usualTapDeg);
}

/** Nudges of 15°, each halving the last, never reach an offset that is kept whole. */
function liesAsMeant({ sideways, offsetDeg, slightDeg, usualTapDeg }: Heading): boolean {
	const mayBeTapped = !sideways && usualTapDeg !== QUARTER_TURN_DEG;
	return !slightDeg && Math.abs(offsetDeg) < (mayBeTapped ? FLIPPED_TAP_DEG : DOUBTFUL_DEG);
}

/** A short tap may have been a quarter turn all the same, and then so is its straightening. */
function isQuarterTurnBack(slightDeg: number, turnDeg: number, awayDeg: number): boolean {
	const wasCarelessFlip = Math.abs(slightDeg) <= TURNED_DEG && awayDeg > TURNED_DEG;
	const missDeg = Math.abs(wrapped(turnDeg, 90));
	return !wasCarelessFlip && Math.abs(turnDeg) > TURNED_DEG && missDeg < awayDeg;
}

function tapsSlightlyTo(sideDeg: number, usualTapDeg = 0): boolean {
	return usualTapDeg !== QUARTER_TURN_DEG && sideDeg * usualTapDeg > 0;
}

/** The likelier a tap is, by the game and by its player's habit, the less it takes. */
function leastTapDeg(
	{ offsetDeg, usualTapDeg }: Heading,
	{ isFlip, isDue, isLast }: Circumstances,
	way: Way
): number {
	const isAsUsual = tapsSlightlyTo(offsetDeg, usualTapDeg);
	if (isAsUsual && way === 'plain') return Math.max(LEAST_TAP_DEG, Math.abs(usualTapDeg ?? 0) / 2);
	if (!isDue) return Infinity;
	if (way === 'plain') return SLIGHT_TAP_DEG;
	if (way === 'detour' && !isFlip) return Infinity;
	if (isAsUsual) return SLIGHT_TAP_DEG;
	if (usualTapDeg === undefined) return isLast ? DOUBTFUL_DEG : FLIPPED_TAP_DEG;
	return isLast ? Infinity : DOUBTFUL_DEG;
}
