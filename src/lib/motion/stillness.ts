import { vec3 } from 'gl-matrix';
import { clamp } from '#lib/clamp.ts';
import type { Sample, Vec3 } from './types.ts';

/** Room for a noisy gyro, or for a finger that lingers on the card. */
export const STILL_DEG_PER_S = 1.5;
/** A bouncing knee rocks a table by a few degrees a second. Unlike a hand, it does not turn it. */
const TREMOR_DEG_PER_S = { rocking: 5, turning: 1 };
/** With a gyro to tell a hand from the table, acceleration only has to show a landing's bounce. */
const STILL_G = 0.1;
const STILL_TILT_ONLY_G = 0.035;
/** The means forget older samples, so that they follow a drifting sensor. */
const MEMORY_S = 5;
/** Long enough to hold a few cycles of tremor, short enough to forget a landing. */
const SCATTER_MEMORY_S = 0.15;

export interface Run {
	samples: number;
	/** From the run's first sample to its last. */
	seconds: number;
}

/** The latest run of samples that agree with one another. */
export interface Stillness extends Run {
	meanAcc: Vec3;
	meanGyro: Vec3;
	/** The recent mean square of acceleration's distance from its mean, in g². */
	scatter: number;
}

export function createStillness(): Stillness {
	return { samples: 0, seconds: 0, meanAcc: [0, 0, 0], meanGyro: [0, 0, 0], scatter: 0 };
}

/** Adds the sample to the run, or starts a new run with it. */
export function extendStillness(
	run: Stillness,
	sample: Sample,
	stepS: number,
	mayTremble = false
): void {
	if (run.samples > 0 && !sample.atRest && agrees(run, sample, mayTremble)) {
		run.samples++;
		run.seconds += stepS;
	} else {
		run.samples = 1;
		run.seconds = 0;
	}
	const weight = Math.max(1 / run.samples, stepS / MEMORY_S);
	vec3.lerp(run.meanAcc, run.meanAcc, sample.acc, weight);
	if (sample.gyro) vec3.lerp(run.meanGyro, run.meanGyro, sample.gyro, weight);
	const scatterWeight = clamp(stepS / SCATTER_MEMORY_S, 1 / run.samples, 1);
	run.scatter += scatterWeight * (vec3.squaredDistance(sample.acc, run.meanAcc) - run.scatter);
}

function agrees(run: Stillness, { acc, gyro }: Sample, mayTremble: boolean): boolean {
	if (!gyro) return isWithin(acc, run.meanAcc, STILL_TILT_ONLY_G);
	if (!isWithin(acc, run.meanAcc, STILL_G)) return false;
	if (!mayTremble) return isWithin(gyro, run.meanGyro, STILL_DEG_PER_S);
	const turning = vec3.dot(gyro, run.meanAcc) - vec3.dot(run.meanGyro, run.meanAcc);
	return (
		Math.abs(turning) < TREMOR_DEG_PER_S.turning &&
		isWithin(gyro, run.meanGyro, TREMOR_DEG_PER_S.rocking)
	);
}

export function isWithin(a: Vec3, b: Vec3, distance: number): boolean {
	return vec3.squaredDistance(a, b) < distance * distance;
}
