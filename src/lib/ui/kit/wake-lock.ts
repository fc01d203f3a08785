/** Keeps the screen on, where the browser can, until the returned function is called. */
export function keepAwake(): () => void {
	let lock: Promise<WakeLockSentinel | undefined> | undefined;

	// The browser lets go of the lock whenever the page is hidden.
	function take(): void {
		if (document.hidden || !('wakeLock' in navigator)) return;
		release();
		// It is refused in battery saver mode, and nothing can be done about that.
		lock = navigator.wakeLock.request('screen').catch(() => undefined);
	}

	function release(): void {
		void lock?.then((held) => held?.release());
	}

	take();
	document.addEventListener('visibilitychange', take);
	return () => {
		document.removeEventListener('visibilitychange', take);
		release();
	};
}
