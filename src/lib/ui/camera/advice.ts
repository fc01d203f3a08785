import { GM } from '#lib/cards/cards.ts';
import type { Frame } from '#lib/devices/camera/scanner.ts';
import type { WatchedCard } from '#lib/game/camera-hub.ts';
import { m } from '#lib/messages/messages.js';
import { type Flaw, FLAWS, flawsOf, isLowView, isTooDark } from '#lib/sight/advice.ts';
import { named } from '#lib/words/camera.ts';
import { listNames } from '#lib/words/lists.ts';

export interface Advice {
	/** What is wrong, the worst first, each with the one change that would help most. */
	lines: string[];
	/** How the device should stand instead. */
	stand?: 'at-the-end' | 'raised';
}

type Words = (of: { names: string }) => string;

const WORDS: Record<Flaw, Words> = {
	'too-flat': m.camera_too_flat,
	tilted: m.camera_tilted,
	'too-small': m.camera_too_small,
	crowded: m.camera_crowded,
	unclear: m.camera_unclear,
	'at-edge': m.camera_at_edge
};

function isLost({ marker, isFollowedElsewhere }: WatchedCard): boolean {
	return !marker && !isFollowedElsewhere;
}

/** The GM need not have a card. */
function isMissing(card: WatchedCard): boolean {
	return isLost(card) && card.holder.id !== GM;
}

/** What to say when there is no advice. */
export function praiseOf(watched: WatchedCard[]): string {
	return watched.some(isLost) ? m.camera_good_without_gm() : m.camera_good();
}

/** While this lasts, it is too soon to call a card missing. */
export function isLooking(frame: Frame, watched: WatchedCard[]): boolean {
	return frame.isSearching === true && watched.some(isLost);
}

export function canStart(frame: Frame, watched: WatchedCard[]): boolean {
	return watched.some(({ marker }) => marker) && !isLooking(frame, watched);
}

export function adviceOn(frame: Frame, watched: WatchedCard[]): Advice {
	const say = (words: Words, cards: WatchedCard[]): string[] =>
		cards.length > 0 ? [words({ names: listNames(cards.map(({ holder }) => named(holder))) })] : [];
	const found = watched.filter(({ marker }) => marker);
	const markers = watched.flatMap(({ marker }) => marker ?? []);
	const missing = watched.filter(isMissing);
	const flaws = flawsOf(markers, frame);
	const isPoor = missing.length > 0 || flaws.some((flaw) => flaw);
	const dark = isPoor && isTooDark(frame.brightness) ? [m.camera_too_dark()] : [];
	if (found.length === 0) {
		if (frame.markers.length > 0) return { lines: [m.camera_strangers()] };
		return { lines: [...dark, m.camera_no_cards()], stand: 'at-the-end' };
	}

	const isLostLow = missing.length > 0 && isLowView(markers);
	return {
		lines: [
			...dark,
			...say(isLostLow ? m.camera_missing_low : m.camera_missing, missing),
			...say(
				m.camera_twice,
				watched.filter(({ isTwice }) => isTwice)
			),
			...FLAWS.flatMap((flaw) =>
				say(
					WORDS[flaw],
					found.filter((_, i) => flaws[i] === flaw)
				)
			)
		],
		stand:
			isLostLow || flaws.includes('too-flat') || flaws.includes('tilted') ? 'raised' : undefined
	};
}
