/**
 * Gives times to samples that carry none. A sensor samples evenly, but its packets come late, in
 * bursts or not at all, so the gaps between arrivals are not the sample period. The least late
 * arrival of each stretch of time is close to the truth; the period is the median slope between those.
 */

import * as v from 'valibot';

const STRETCH_S = 0.5;
const MARKS_KEPT = 10;
/** After a longer silence the samples are taken to be lost, not late. */
const LONGEST_STALL_S = 1.5;
/** Lost samples leave the clock behind. It catches up so gently that no angle suffers. */
const MOST_HURRY = 0.02;

/** An arrival, and how many samples had come by then. */
interface Mark {
	t: number;
	count: number;
}

export interface SampleClock {
	periodS: number;
	/** The time given to the latest sample. */
	t: number;
	/** How far that is behind even the promptest arrivals. */
	lagS: number;
	latest: Mark | null;
	/** The least late arrivals of the past stretches, and of the one that began at `stretchFrom`. */
	marks: Mark[];
	promptest: Mark | null;
	stretchFrom: number;
}

const seconds = v.pipe(v.number(), v.finite());
const markSchema = v.object({ t: seconds, count: v.pipe(v.number(), v.safeInteger()) });

export const sampleClockSchema: v.GenericSchema<unknown, SampleClock> = v.object({
	periodS: seconds,
	t: seconds,
	lagS: seconds,
	latest: v.nullable(markSchema),
	marks: v.pipe(v.array(markSchema), v.maxLength(MARKS_KEPT)),
	promptest: v.nullable(markSchema),
	stretchFrom: seconds
});

/** `expectedHz` serves until arrivals show the real rate. */
export function createSampleClock(expectedHz: number): SampleClock {
	return {
		periodS: 1 / expectedHz,
		t: 0,
		lagS: 0,
		latest: null,
		marks: [],
		promptest: null,
		stretchFrom: 0
	};
}

/** The times of `count` samples that arrived together: in order, and none after `arrivedAt`. */
export function timeSamples(clock: SampleClock, arrivedAt: number, count: number): number[] {
	if (count === 0) return [];
	const silenceS = clock.latest ? arrivedAt - clock.latest.t : Infinity;
	if (!(silenceS >= 0 && silenceS <= LONGEST_STALL_S)) restart(clock, arrivedAt, count);
	noteArrival(clock, { t: arrivedAt, count: (clock.latest?.count ?? 0) + count });

	const dueS = count * clock.periodS;
	const hurryS = Math.min(clock.lagS, MOST_HURRY * dueS);
	const from = clock.t;
	clock.t = Math.min(from + dueS + hurryS, arrivedAt);
	clock.lagS = Math.min(clock.lagS - hurryS, arrivedAt - clock.t);
	const times: number[] = [];
	for (let left = count - 1; left >= 0; left--)
		times.push(clock.t - ((clock.t - from) * left) / count);
	return times;
}

function restart(clock: SampleClock, arrivedAt: number, count: number): void {
	const spanS = count * clock.periodS;
	const isLater = clock.latest !== null && arrivedAt > clock.t;
	clock.t = isLater ? Math.max(clock.t, arrivedAt - spanS) : arrivedAt - spanS;
	clock.lagS = 0;
	clock.latest = clock.promptest = null;
	clock.marks = [];
	clock.stretchFrom = arrivedAt;
}

function noteArrival(clock: SampleClock, arrival: Mark): void {
	const { promptest, latest, periodS } = clock;
	if (promptest && latest && arrival.t - clock.stretchFrom >= STRETCH_S) {
		clock.marks = [...clock.marks.slice(1 - MARKS_KEPT), promptest];
		clock.periodS = medianSlope(clock.marks) ?? periodS;
		clock.lagS = Math.max(0, promptest.t + (latest.count - promptest.count) * periodS - clock.t);
		clock.stretchFrom = arrival.t;
		clock.promptest = arrival;
	} else if (!promptest || slope(promptest, arrival) < periodS) {
		clock.promptest = arrival;
	}
	clock.latest = arrival;
}

function slope(from: Mark, to: Mark): number {
	return (to.t - from.t) / (to.count - from.count);
}

/** Marks that are close together say little, so each is compared with the next one far enough on. */
function medianSlope(marks: Mark[]): number | undefined {
	const slopes = marks.flatMap((from) => {
		const to = marks.find(({ t }) => t - from.t >= STRETCH_S);
		return to ? [slope(from, to)] : [];
	});
	return slopes.sort((a, b) => a - b)[Math.floor((slopes.length - 1) / 2)];
}
