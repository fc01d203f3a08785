import { clamp } from '#lib/clamp.ts';

/** A real hand's full turn adds up to within 11° at 26 Hz, but only to within 38° at 10 Hz. */
const SLOWEST_HZ = 16;
/** How long the rate must have been low, or high again, before the verdict changes. */
const PATIENCE_S = 1.5;
/** The same after a heartbeat. Such a card shows its rate only in the 0.3 s before each move. */
const LEAD_IN_PATIENCE_S = { toSlow: 0.3, toFast: 0.1 };

/** Whether samples come often enough to see turns. */
export interface Pace {
	fastEnough: boolean;
	/** Time spent in long steps, less the time spent in short ones. */
	slowS: number;
}

export function createPace(): Pace {
	return { fastEnough: true, slowS: 0 };
}

export function noteHeartbeat(pace: Pace): void {
	const { toSlow, toFast } = LEAD_IN_PATIENCE_S;
	pace.slowS = pace.fastEnough ? PATIENCE_S - toSlow : toFast;
}

export function notePace(pace: Pace, stepS: number): void {
	const slowS = pace.slowS + (stepS > 1 / SLOWEST_HZ ? stepS : -stepS);
	pace.slowS = clamp(slowS, 0, PATIENCE_S);
	if (slowS >= PATIENCE_S) pace.fastEnough = false;
	else if (slowS <= 0) pace.fastEnough = true;
}
