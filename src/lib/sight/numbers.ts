/** Card number n has the AprilTag 36h11 id 2n on its green face, and 2n + 1 on its red one. */
import type { Colour } from '#lib/pose.ts';

export const MARKER_IDS = 587;
export const CARD_NUMBERS = Math.floor(MARKER_IDS / 2);

export function markerId(card: number, colour: Colour): number {
	return 2 * card + (colour === 'green' ? 0 : 1);
}

export function cardNumber({ id }: { id: number }): number {
	return Math.floor(id / 2);
}

export function faceOf({ id }: { id: number }): Colour {
	return id % 2 === 0 ? 'green' : 'red';
}
