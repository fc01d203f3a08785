/** Nobody settles two rolls, or plays a whole round, this quickly. */
const DOUBLE_TAP_MS = 400;

let latest: { button: Element | null | undefined; atMs: number } | undefined;
let isSecond = false;

addEventListener(
	'click',
	({ target, timeStamp, detail }) => {
		const button = target instanceof Element ? target.closest('button') : undefined;
		// A click that comes from a key has no detail.
		isSecond = detail > 0 && button === latest?.button && isSoon(latest, timeStamp);
		latest = { button, atMs: timeStamp };
	},
	{ capture: true }
);

function isSoon(after: typeof latest, nowMs: number): boolean {
	return after !== undefined && nowMs - after.atMs < DOUBLE_TAP_MS;
}

/** Whether the click that is being handled only repeats the one before it. */
export function isDoubleTap(): boolean {
	return isSecond;
}
