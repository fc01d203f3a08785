/** Finds double knocks: exactly two short, hard jolts along gravity, with quiet on both sides. */
import { vec3 } from 'gl-matrix';
import type { Movement } from './movement.ts';
import { isWithin } from './stillness.ts';
import type { Sample, Vec3 } from './types.ts';

/** Anything above this is counted, so that the small bounces of dice give them away. */
const JOLT_G = 0.05;
/** At 50 Hz a knock's peak often falls between two samples, so only one of the two must be hard. */
const HARD_KNOCK_G = 0.5;
const SOFT_KNOCK_G = 0.2;
/** A jolt rings: it is over only after this much calm. */
const CALM_S = 0.05;
/** A jolt's first samples may end the rest and yet be too weak to count. */
const ONSET_S = 0.05;
const LONGEST_JOLT_S = 0.15;
/** Jolts that are less far apart belong together. */
const BURST_GAP_S = 0.5;
/** A jolt does not turn a card; a hand does. */
const HANDLED_DEG_PER_S = 40;
/** Another card's packets may be this much earlier or later. */
const SAME_MOMENT_S = 0.25;
/** A knock on one card reaches its neighbours through the table, but more weakly than this. */
const SHARED_STRENGTH = 0.2;
export const JOLTS_KEPT = 8;

const ZERO: Vec3 = [0, 0, 0];

interface Jolt {
	/** When its first sample arrived. */
	at: number;
	/** Along gravity. */
	peakG: number;
}

/** Jolts in quick succession, which began with the card at rest. */
interface Burst {
	/** Gravity before the first of them. */
	restAcc: Vec3;
	count: number;
	current: Jolt | null;
	/** Since the latest jolt began, and since its last loud sample. */
	ageS: number;
	calmS: number;
}

export interface Knocks {
	/** Since the card was last at rest. */
	unrestS: number;
	burst: Burst | null;
	/** The latest finished jolts, oldest first. */
	jolts: Jolt[];
	/** When the last two jolts become a double knock, unless a third follows. */
	dueAt: number | null;
}

export function createKnocks(): Knocks {
	return { unrestS: 0, burst: null, jolts: [], dueAt: null };
}

/** Takes each sample before `movement` does. `now` is its arrival, which all cards have in common. */
export function feel(
	knocks: Knocks,
	{ movement, resting }: { movement: Movement; resting: boolean },
	{ acc }: Sample,
	now: number
): void {
	const { restAcc } = movement;
	knocks.unrestS = resting ? 0 : knocks.unrestS + movement.stepS;
	if (!knocks.burst) {
		if (!restAcc || knocks.unrestS > ONSET_S || isWithin(acc, restAcc, JOLT_G)) return;
		knocks.burst = { restAcc: [...restAcc], count: 0, current: null, ageS: 0, calmS: 0 };
	}
	const { burst } = knocks;
	burst.ageS += movement.stepS;
	burst.calmS += movement.stepS;
	if (!isWithin(acc, burst.restAcc, JOLT_G)) noteLoudSample(knocks, burst, acc, now);
	else if (burst.current && burst.calmS >= CALM_S) endJolt(knocks, burst, burst.current, now);

	const handled =
		burst.ageS - burst.calmS > LONGEST_JOLT_S || !isWithin(movement.rate, ZERO, HANDLED_DEG_PER_S);
	if (handled) knocks.dueAt = null;
	if (handled || burst.calmS > BURST_GAP_S) knocks.burst = null;
}

/** Whether `other` felt the double knock of `knocked` too, which makes it the table's. */
export function sharesKnock(knocked: Knocks, other: Knocks): boolean {
	return knocked.jolts
		.slice(-2)
		.some((knock) =>
			other.jolts.some(
				(jolt) =>
					Math.abs(jolt.at - knock.at) < SAME_MOMENT_S && jolt.peakG > SHARED_STRENGTH * knock.peakG
			)
		);
}

function noteLoudSample(knocks: Knocks, burst: Burst, acc: Vec3, now: number): void {
	if (!burst.current) {
		burst.current = { at: now, peakG: 0 };
		burst.count++;
		burst.ageS = 0;
		knocks.dueAt = null;
	}
	const gravity = vec3.length(burst.restAcc);
	const alongGravity = Math.abs(vec3.dot(acc, burst.restAcc) / gravity - gravity);
	burst.current.peakG = Math.max(burst.current.peakG, alongGravity);
	burst.calmS = 0;
}

function endJolt(knocks: Knocks, burst: Burst, jolt: Jolt, now: number): void {
	const peaksG = [knocks.jolts.at(-1)?.peakG ?? 0, jolt.peakG];
	const areKnocks = Math.max(...peaksG) >= HARD_KNOCK_G && Math.min(...peaksG) >= SOFT_KNOCK_G;
	if (burst.count === 2 && areKnocks) knocks.dueAt = now + BURST_GAP_S;
	knocks.jolts = [...knocks.jolts.slice(1 - JOLTS_KEPT), jolt];
	burst.current = null;
}
