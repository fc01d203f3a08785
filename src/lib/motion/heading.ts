import { wrapped } from './geometry.ts';

/** So a card between 42° and 48° stays what it was. */
const TURNED_DEG = 48;
/** A larger offset may be a misread move. It is kept whole, so that the next move can undo it. */
const DOUBTFUL_DEG = 40;
/**
 * An offset is partly real, and the next move will make up for it; and partly the gyro's error or
 * a player's new idea of straight, which would add up. Keeping half serves both.
 */
const OFFSET_KEPT = 0.5;

/** A bump turns a card by less, and says nothing new about how its player means it to lie. */
const SHAKEN_DEG = 3;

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
	heading.fresh ||= Math.abs(degrees) > SHAKEN_DEG;
	if (Math.abs(heading.offsetDeg) <= TURNED_DEG) return;
	heading.sideways = !heading.sideways;
	heading.offsetDeg = wrapped(heading.offsetDeg, 90);
}

/** For when the player has let go: the card now lies as they meant it to. */
export function acceptHeading(heading: Heading): void {
	if (heading.fresh && Math.abs(heading.offsetDeg) < DOUBTFUL_DEG) heading.offsetDeg *= OFFSET_KEPT;
	heading.fresh = false;
}
