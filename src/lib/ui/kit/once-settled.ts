const SETTLE_MS = 600;

/** Puts off work that would hold up the first paint of a screen. Returns a function that cancels it. */
export function onceSettled(work: () => void): () => void {
	const timer = setTimeout(work, SETTLE_MS);
	return () => clearTimeout(timer);
}
