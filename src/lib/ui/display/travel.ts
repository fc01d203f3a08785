import { cubicInOut } from 'svelte/easing';
import { prefersReducedMotion } from 'svelte/motion';
import type { TransitionConfig } from 'svelte/transition';

const TRAVEL_MS = 600;

type Move = (
	card: HTMLElement,
	which: { key: string }
) => TransitionConfig | (() => TransitionConfig);

/**
 * A pair of transitions by which a card slides from where it left to where it arrives. Unlike a
 * crossfade it leaves no copy behind, which would hold its old place and be read out twice.
 */
export function cardsTravel(): [send: Move, receive: Move] {
	const origins = new Map<string, DOMRect>();

	const send: Move = (card, { key }) => {
		origins.set(key, card.getBoundingClientRect());
		return { duration: 0 };
	};
	const receive: Move =
		(card, { key }) =>
		() => {
			const [from, to] = [origins.get(key), card.getBoundingClientRect()];
			origins.delete(key);
			if (!from || prefersReducedMotion.current) return { duration: 0 };
			const [x, y] = [from.x - to.x, from.y - to.y];
			const css = (_: number, left: number): string => `translate: ${left * x}px ${left * y}px`;
			return { duration: TRAVEL_MS, easing: cubicInOut, css };
		};
	return [send, receive];
}
