import { wrapped } from './geometry.ts';

/** A card between 40° and 50° stays what it was. */
const DEAD_BAND_FROM_DEG = 40;
const DEAD_BAND_TO_DEG = 50;
/**
 * An offset is partly real, and the next move will make up for it; and partly the gyro's error or
 * a player's new idea of straight, which would add up. Keeping half serves both.
 */
const OFFSET_KEPT = 0.5;

/** Which way the card's edge points on the table. */
export interface Heading {
	sideways: boolean;
	/** From exactly straight or exactly sideways. */
	offsetDeg: number;
	/** The offset has changed since it was last shrunk. */
	fresh: boolean;
}

export function createHeading(sideways: boolean): Heading {
	return { sideways, offsetDeg: 0, fresh: false };
}

export function turnHeading(heading: Heading, degrees: number): void {
	heading.offsetDeg = wrapped(heading.offsetDeg + degrees, 180);
	heading.fresh = true;
	if (Math.abs(heading.offsetDeg) <= DEAD_BAND_TO_DEG) return;
	heading.sideways = !heading.sideways;
	heading.offsetDeg = wrapped(heading.offsetDeg, 90);
}

/** For when the player has let go: the card now lies as they meant it to. */
export function acceptHeading(heading: Heading): void {
	if (heading.fresh && Math.abs(heading.offsetDeg) < DEAD_BAND_FROM_DEG)
		heading.offsetDeg *= OFFSET_KEPT;
	heading.fresh = false;
}
