import { on } from 'svelte/events';

/** From the first tap's end to the second one's start. */
const DOUBLE_TAP_MS = 300;
/** A finger lands a little aside the second time. A mouse stays put. */
const FINGER_SLIP_PX = 24;
const MOUSE_SLIP_PX = 4;

/** Where quick taps are meant: text, and whatever is marked, such as a keypad's keys. */
const REPEATS = '[data-repeats], textarea, input:not([type=checkbox], [type=radio])';
const CONTROLS = `button, a, summary, label, input, dialog, ${REPEATS}`;

interface Tap {
	x: number;
	y: number;
	atMs: number;
	repeats: Element | null;
}

/**
 * Makes a double tap one touch everywhere, so that its second half never presses what the first put
 * under the finger. Returns a function that stops it.
 */
export function ignoreDoubleTaps(): () => void {
	let first: Tap | undefined;
	let isSecond = false;

	function land(event: PointerEvent): void {
		const isMeant = first?.repeats && first.repeats === closest(event, REPEATS);
		isSecond = first !== undefined && !isMeant && follows(first, event);
	}

	function lift(event: PointerEvent): void {
		if (isSecond) return;
		const { clientX: x, clientY: y, timeStamp: atMs } = event;
		first = closest(event, CONTROLS) ? { x, y, atMs, repeats: closest(event, REPEATS) } : undefined;
	}

	function swallow(event: Event): void {
		// A click without a detail comes from a key, a script or a screen reader.
		if (!isSecond || (event instanceof MouseEvent && event.detail === 0)) return;
		event.preventDefault();
		event.stopImmediatePropagation();
	}

	const early = { capture: true };
	const stops = [
		on(window, 'pointerdown', land, early),
		on(window, 'pointerup', lift, early),
		on(window, 'keydown', () => (isSecond = false), early),
		// These would move the focus, press a control, and close a dialog by its backdrop.
		...['mousedown', 'click', 'cancel'].map((type) => on(window, type, swallow, early))
	];
	return () => stops.forEach((stop) => stop());
}

function closest({ target }: Event, selector: string): Element | null {
	return target instanceof Element ? target.closest(selector) : null;
}

function follows({ x, y, atMs }: Tap, landing: PointerEvent): boolean {
	const slip = Math.hypot(landing.clientX - x, landing.clientY - y);
	const mostSlip = landing.pointerType === 'mouse' ? MOUSE_SLIP_PX : FINGER_SLIP_PX;
	return landing.timeStamp - atMs < DOUBLE_TAP_MS && slip <= mostSlip;
}
