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
const LET_GO_S = 1.5;

/** Some players tap by only 35°. A nudge turns a card by less. */
const SLIGHT_TAP_DEG = 27;
/** A card that went this much further than it ended was spun or lifted, and landed carelessly. */
const DETOUR_DEG = 25;
/** From here on, a slight tap was only the first stroke of a full one. */
const FULL_TAP_DEG = 68;

/** How a card is believed to lie, in the terms of its source's latest bearing. */
export interface Heading {
	run: number;
	degrees: number;
	sideways: boolean;
	/** From exactly straight or exactly sideways. */
	offsetDeg: number;
	/** Set while it is tapped by this little. The offset is then still from straight. */
	slightDeg?: number;
	/** Its player's last tap, if that was far less than a quarter turn. */
	usualTapDeg?: number;
}

/** The card is taken to lie exactly so at this bearing. */
export function headingAt({ run, degrees }: Bearing | Heading, sideways: boolean): Heading {
	return { run, degrees, sideways, offsetDeg: 0 };
}

/** `bearing` has to be of the heading's own run. While its hero `isDue` to act, a slight tap counts. */
export function turnHeading(heading: Heading, bearing: Bearing, isDue = false): Heading {
	const { run, degrees, layS, sweptDeg = Infinity } = bearing;
	const { sideways, slightDeg, usualTapDeg } = heading;
	const turnDeg = wrapped(degrees - heading.degrees, 180);
	const wasMeant = !slightDeg && layS > LET_GO_S && Math.abs(heading.offsetDeg) < DOUBTFUL_DEG;
	const offsetDeg = wrapped(heading.offsetDeg * (wasMeant ? OFFSET_KEPT : 1) + turnDeg, 180);
	const moved = { run, degrees, sideways, offsetDeg, usualTapDeg };
	const turned = { ...moved, sideways: !sideways, offsetDeg: wrapped(offsetDeg, 90) };

	if (slightDeg) {
		if (Math.abs(offsetDeg) > FULL_TAP_DEG) return { ...turned, sideways, usualTapDeg: undefined };
		const isBack = offsetDeg / slightDeg < 1 / 2 && Math.abs(offsetDeg) <= TURNED_DEG;
		if (isBack)
			return {
				...moved,
				sideways: false,
				usualTapDeg: Math.abs(slightDeg) <= TURNED_DEG ? slightDeg : undefined
			};
		// A further stroke moves the halfway mark too.
		return { ...moved, slightDeg: offsetDeg / slightDeg > 1 ? offsetDeg : slightDeg };
	}
	if (Math.abs(offsetDeg) > TURNED_DEG) return turned;
	const isPlainTurn = sweptDeg < Math.abs(turnDeg) + DETOUR_DEG;
	const isAsUsual = turnDeg * (usualTapDeg ?? 0) > 0;
	const isFarEnough = Math.min(Math.abs(turnDeg), Math.abs(offsetDeg)) >= SLIGHT_TAP_DEG;
	const isSlightTap = isDue && !sideways && isFarEnough && (isPlainTurn || isAsUsual);
	return isSlightTap ? { ...moved, sideways: true, slightDeg: offsetDeg } : moved;
}
