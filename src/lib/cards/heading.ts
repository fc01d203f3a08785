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

/** How a card is believed to lie, in the terms of its source's latest bearing. */
export interface Heading {
	run: number;
	degrees: number;
	sideways: boolean;
	/** From exactly straight or exactly sideways. */
	offsetDeg: number;
}

/** The card is taken to lie exactly so at this bearing. */
export function headingAt({ run, degrees }: Bearing | Heading, sideways: boolean): Heading {
	return { run, degrees, sideways, offsetDeg: 0 };
}

/** `bearing` has to be of the heading's own run. */
export function turnHeading(heading: Heading, { run, degrees, layS }: Bearing): Heading {
	const wasMeant = layS > LET_GO_S && Math.abs(heading.offsetDeg) < DOUBTFUL_DEG;
	const kept = heading.offsetDeg * (wasMeant ? OFFSET_KEPT : 1);
	const offsetDeg = wrapped(kept + degrees - heading.degrees, 180);
	return Math.abs(offsetDeg) <= TURNED_DEG
		? { run, degrees, sideways: heading.sideways, offsetDeg }
		: { run, degrees, sideways: !heading.sideways, offsetDeg: wrapped(offsetDeg, 90) };
}
