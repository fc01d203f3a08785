/** Time, passed in so that a simulated evening can run in seconds. */
export interface Clock {
	/** Milliseconds since 1970, never decreasing. */
	now(): number;
	/** Runs `task` once, later. Returns a function that cancels it. */
	after(delayMs: number, task: () => void): () => void;
}

let latestMs = 0;
let setBackMs = 0;

// performance.now() stands still while a phone sleeps, and Date.now() can be set back.
function steadyNow(): number {
	const wallMs = Date.now();
	setBackMs = Math.max(setBackMs, latestMs - wallMs);
	return (latestMs = wallMs + setBackMs);
}

export const realClock: Clock = {
	now: steadyNow,
	after(delayMs, task) {
		const timer = setTimeout(task, delayMs);
		return () => clearTimeout(timer);
	}
};
