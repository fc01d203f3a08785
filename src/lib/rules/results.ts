import type { Colour } from '#lib/pose.ts';

/** Always from the hero's side: an enemy's miss is a success. */
export const RESULTS = [
	'success',
	'failure',
	'automatic',
	'partial-advance',
	'partial-hold',
	'enemy-failed-save',
	'enemy-saved',
	'pass'
] as const;
export type Result = (typeof RESULTS)[number];

export function colourAfter(result: Result, before: Colour): Colour {
	switch (result) {
		case 'success':
		case 'automatic':
		case 'partial-advance':
		case 'enemy-failed-save':
			return 'green';
		case 'failure':
		case 'partial-hold':
		case 'enemy-saved':
			return 'red';
		case 'pass':
			return before;
	}
}

/** The result that a bare colour stands for, as when a card is scanned. */
export function resultShowing(colour: Colour): Result {
	return colour === 'green' ? 'success' : 'failure';
}

export function isRolled(result: Result): boolean {
	return result !== 'automatic' && result !== 'pass';
}
