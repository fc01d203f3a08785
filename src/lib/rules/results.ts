import type { Colour } from '#lib/pose.ts';
import { gameOf, type Ruleset } from './games.ts';

/** Always from the hero's side: an enemy's miss is a success. */
export const RESULTS = [
	'success',
	'failure',
	'automatic',
	'partial',
	'partial-advance',
	'partial-hold',
	'enemy-failed-save',
	'enemy-saved',
	'pass'
] as const;
export type Result = (typeof RESULTS)[number];

export type SettledResult = Exclude<Result, 'partial'>;

/** The game says what a plain partial result is. One that has none takes the hero to be pressing on. */
export function settle(ruleset: Ruleset, result: Result): SettledResult {
	return result === 'partial' ? (gameOf(ruleset).partial ?? 'partial-advance') : result;
}

export function colourAfter(result: SettledResult, before: Colour): Colour {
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
