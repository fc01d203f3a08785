/**
 * Keeps the screen on, where the browser can, until the returned function is called. Safari wants a
 * touch before a page's first lock, so a refused one is asked for again at each.
 */
export function keepAwake(onAnswer: (isRefused: boolean) => void): () => void {
	let lock: Promise<WakeLockSentinel | undefined> | undefined;

	// The browser lets go of the lock whenever the page is hidden.
	function take(): void {
		if (document.hidden || !('wakeLock' in navigator)) return;
		release();
		lock = navigator.wakeLock.request('screen').catch(() => undefined);
		void lock.then((held) => {
			if (!held) lock = undefined;
			onAnswer(!held);
		});
	}

	function release(): void {
		void lock?.then((held) => held?.release());
	}

	const life = new AbortController();
	for (const type of ['pointerup', 'keydown'])
		document.addEventListener(type, () => !lock && take(), life);
	document.addEventListener('visibilitychange', take, life);
	take();
	return () => {
		life.abort();
		release();
	};
}
