/**
 * Keeps the screen on, where the browser can, until the returned function is called. Safari wants a
 * touch before a page's first lock, so `onNeedsTouch` is called there after a reload.
 */
export function keepAwake(onNeedsTouch?: () => void): () => void {
	let lock: Promise<WakeLockSentinel | undefined> | undefined;
	let isRefused = false;

	// The browser lets go of the lock whenever the page is hidden.
	function take(event?: Event): void {
		if (document.hidden || !('wakeLock' in navigator)) return;
		release();
		isRefused = false;
		lock = navigator.wakeLock.request('screen').catch(() => {
			// Others refuse only in battery saver mode, and nothing can be done about that.
			if (!event && 'GestureEvent' in window) onNeedsTouch?.();
			return void (isRefused = true);
		});
	}

	function release(): void {
		void lock?.then((held) => held?.release());
	}

	const life = new AbortController();
	for (const type of ['pointerup', 'keydown'])
		document.addEventListener(type, (event) => isRefused && take(event), life);
	document.addEventListener('visibilitychange', take, life);
	take();
	return () => {
		life.abort();
		release();
	};
}
