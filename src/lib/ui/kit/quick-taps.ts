import { on } from 'svelte/events';

/** A finger that has moved further than this was swiping. */
const SLOP_PX = 10;
/** A finger that lands this soon after a scroll is only stopping it. */
const SCROLL_ENDS_MS = 200;

/**
 * Clicks a button as soon as a finger lifts from it. The browser's own click comes only after more
 * hit tests and a paint. Any touch in doubt is left to the browser.
 */
export function quickTaps(area: HTMLElement): () => void {
	let scrolledAtMs = -Infinity;
	let landed: PointerEvent | undefined;
	let tapped: Element | null = null;

	function land(event: PointerEvent): void {
		const isLoneFinger = event.pointerType === 'touch' && event.isPrimary;
		landed = isLoneFinger && event.timeStamp - scrolledAtMs > SCROLL_ENDS_MS ? event : undefined;
		tapped = null;
	}

	function lift({ pointerId, screenX, screenY }: PointerEvent): void {
		if (pointerId !== landed?.pointerId) return;
		if (Math.hypot(screenX - landed.screenX, screenY - landed.screenY) > SLOP_PX) return;
		tapped = (landed.target as Element).closest('button:enabled');
	}

	function click(event: TouchEvent): void {
		if (!tapped || !event.cancelable) return;
		event.preventDefault();
		tapped.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }));
	}

	const stops = [
		on(window, 'scroll', ({ timeStamp }) => (scrolledAtMs = timeStamp), { capture: true }),
		on(window, 'pointerdown', land),
		on(area, 'pointerup', lift),
		on(area, 'touchend', click)
	];
	return () => stops.forEach((stop) => stop());
}
