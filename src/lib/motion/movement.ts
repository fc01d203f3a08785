/** Follows one sensor from rest to rest: whether it is still, and how it has rotated meanwhile. */
import { quat, vec3 } from 'gl-matrix';
import { clamp } from '#lib/clamp.ts';
import { composed, degreesBetween, RADIANS_PER_DEGREE, rotated, unit } from './geometry.ts';
import { isLevelWith } from './mounting.ts';
import { createPace, noteHeartbeat, notePace, type Pace } from './pace.ts';
import {
	createStillness,
	extendStillness,
	isWithin,
	type Run,
	STILL_DEG_PER_S,
	type Stillness
} from './stillness.ts';
import type { Quaternion, Sample, Vec3 } from './types.ts';

/** No hand keeps a card still for this long. */
export const SURE_REST_S = 0.3;
const FEWEST_STILL_SAMPLES = 3;
/** Above a good gyro's noise, and well below the tremor of the steadiest hand. */
const DEAD_STILL_DEG_PER_S = 0.8;
/** Beyond any sensor's range: such a sample is damaged. */
const MOST_G = 64;
const MOST_DEG_PER_S = 8000;
/** Cheap sensors read gravity up to 7% off. */
const GRAVITY_TOLERANCE_G = 0.2;
/** No hand accelerates a card evenly for this long. */
const MISREAD_S = 1;
/** A longer silence says nothing about how the card moved, or for how long it was still. */
const LONGEST_STEP_S = 0.25;
const MOST_BIAS_DEG_PER_S = 15;
const BIAS_MEMORY_S = 2;
/** A rate that stays the same for this long is the gyro's new bias, not a hand. */
const NEW_BIAS_S = 2;
/** A card that leans on something may be sliding slowly, which looks like a bias for a while. */
const LEANING_BIAS_S = 10;
/** A rotation that shows in fewer samples is a damaged packet or a jolt. */
const FEWEST_TURNING_SAMPLES = 2;
const TURNING_DEG_PER_S = 5;
/** If gyro and gravity differ by more, most of a flip was missed, and with it the flip's axis. */
const MOST_TILT_ERROR_DEG = 120;

/** A card that is dead still for this long is not on a trembling table any more. */
const CALM_S = 1.5;

const ZERO: Vec3 = [0, 0, 0];

export interface Movement {
	/** Of the latest sample. */
	t: number | null;
	/** From the sample before it, without silences. */
	stepS: number;
	/** The latest sample was one that the device vouched for. */
	vouched: boolean;
	hasGyro: boolean;
	/** The latest turn rate, less the bias. */
	rate: Vec3;
	bias: Vec3 | null;
	stillness: Stillness;
	/** The latest run of samples in which the gyro felt nothing at all. */
	deadStill: Run;
	/** The table trembles, so stillness is judged more loosely. */
	isTrembling: boolean;
	/** The latest run that is still by that looser measure alone. */
	tremor: Stillness;
	pace: Pace;
	/** Gravity at the last rest; null if the way from there is unknown. */
	restAcc: Vec3 | null;
	/** Takes the sensor's axes now into its axes at the last rest. */
	rotation: Quaternion;
	turningSamples: number;
	/** The whole way that it has rotated since the last rest. */
	sweptDeg: number;
}

export function createMovement(): Movement {
	return {
		t: null,
		stepS: 0,
		vouched: false,
		hasGyro: true,
		rate: [0, 0, 0],
		bias: null,
		stillness: createStillness(),
		deadStill: { samples: 0, seconds: 0 },
		isTrembling: false,
		tremor: createStillness(),
		pace: createPace(),
		restAcc: null,
		rotation: [0, 0, 0, 1],
		turningSamples: 0,
		sweptDeg: 0
	};
}

/** NaN fails every comparison, so this refuses it too. */
export function isPlausible({ t, acc, gyro = ZERO }: Sample): boolean {
	return Number.isFinite(t) && isWithin(acc, ZERO, MOST_G) && isWithin(gyro, ZERO, MOST_DEG_PER_S);
}

/** Takes a plausible sample. */
export function follow(movement: Movement, sample: Sample): void {
	const vouched = sample.atRest === true;
	const elapsedS = movement.t === null || movement.vouched || vouched ? 0 : sample.t - movement.t;
	movement.t = sample.t;
	movement.stepS = clamp(elapsedS, 0, LONGEST_STEP_S);
	movement.vouched = vouched;
	movement.hasGyro = sample.gyro !== undefined;
	if (vouched) noteHeartbeat(movement.pace);
	else notePace(movement.pace, movement.stepS);

	extendStillness(movement.stillness, sample, movement.stepS, movement.isTrembling);
	if (!sample.gyro) return;
	watchForTremor(movement, sample);
	learnBias(movement, sample.gyro);
	integrate(movement, sample.gyro);
	const { deadStill, rate, stepS } = movement;
	deadStill.samples = isWithin(rate, ZERO, DEAD_STILL_DEG_PER_S) ? deadStill.samples + 1 : 0;
	deadStill.seconds = deadStill.samples > 1 ? deadStill.seconds + stepS : 0;
}

/** Whether the sensor has felt nothing but gravity for so long, at whatever tilt. */
export function isStillFor(movement: Movement, seconds: number): boolean {
	const { bias, stillness } = movement;
	if (!isSteadyFor(movement, seconds) || !feelsGravity(stillness)) return false;
	return !movement.hasGyro || (!!bias && isWithin(stillness.meanGyro, bias, STILL_DEG_PER_S));
}

/** It lies still, but feels too much or too little for that, so it will never be seen at rest. */
export function misreadsGravity(movement: Movement): boolean {
	return isSteadyFor(movement, MISREAD_S) && !feelsGravity(movement.stillness);
}

/** Still beyond what a hand can do even for a moment. It takes a gyro to tell. */
export function isDeadStillFor(movement: Movement, seconds: number): boolean {
	return movement.hasGyro && lasts(movement.deadStill, seconds) && isStillFor(movement, seconds);
}

export function seesTurns(movement: Movement): boolean {
	return movement.hasGyro && movement.pace.fastEnough;
}

/** Makes the present the rest that rotation is measured from. */
export function markRest(movement: Movement): void {
	vec3.copy((movement.restAcc ??= [0, 0, 0]), movement.stillness.meanAcc);
	quat.identity(movement.rotation);
	movement.turningSamples = movement.sweptDeg = 0;
}

/** Forgets the way from the last rest, and the bias, which may drift a long way unwatched. */
export function loseTrack(movement: Movement): void {
	movement.t = null;
	movement.restAcc = movement.bias = null;
	movement.stillness = createStillness();
}

/** The rotation from the last rest to this one, its tilt put right by gravity, if one was seen. */
export function rotationSinceRest(movement: Movement): Quaternion | undefined {
	const { restAcc, rotation, stillness, turningSamples } = movement;
	if (!restAcc || !seesTurns(movement) || turningSamples < FEWEST_TURNING_SAMPLES) return undefined;
	const upByGyro = unit(rotated(stillness.meanAcc, rotation));
	if (degreesBetween(upByGyro, restAcc) > MOST_TILT_ERROR_DEG) return undefined;
	const correction: Quaternion = [0, 0, 0, 1];
	quat.rotationTo(correction, upByGyro, unit(restAcc));
	return composed(correction, rotation);
}

function feelsGravity({ meanAcc }: Stillness): boolean {
	return Math.abs(Math.sqrt(vec3.squaredLength(meanAcc)) - 1) <= GRAVITY_TOLERANCE_G;
}

function isSteadyFor({ vouched, stillness }: Movement, seconds: number): boolean {
	return vouched || lasts(stillness, seconds);
}

function lasts(run: Run, seconds: number): boolean {
	return run.seconds >= seconds && run.samples >= FEWEST_STILL_SAMPLES;
}

function watchForTremor(movement: Movement, sample: Sample): void {
	const { tremor, restAcc, deadStill } = movement;
	if (movement.isTrembling) {
		movement.isTrembling = deadStill.seconds < CALM_S;
	} else if (isSteadyFor(movement, SURE_REST_S)) {
		tremor.samples = tremor.seconds = 0;
	} else {
		extendStillness(tremor, sample, movement.stepS, true);
		movement.isTrembling =
			lasts(tremor, SURE_REST_S) && (!restAcc || isLevelWith(restAcc, tremor.meanAcc));
		if (movement.isTrembling) [movement.stillness, movement.tremor] = [tremor, createStillness()];
	}
}

function learnBias(movement: Movement, gyro: Vec3): void {
	const { bias, restAcc, stillness } = movement;
	if (!isSteadyFor(movement, SURE_REST_S)) return;
	const leans = restAcc && !isLevelWith(restAcc, stillness.meanAcc);
	if (leans && !isSteadyFor(movement, LEANING_BIAS_S)) return;
	if (!isWithin(stillness.meanGyro, ZERO, MOST_BIAS_DEG_PER_S)) return;
	if (bias && !movement.vouched && isWithin(stillness.meanGyro, bias, STILL_DEG_PER_S)) {
		vec3.lerp(bias, bias, gyro, movement.stepS / BIAS_MEMORY_S);
	} else if (!bias || isSteadyFor(movement, NEW_BIAS_S)) {
		movement.bias = [...stillness.meanGyro];
	}
}

// Scratch space, so that a sample allocates nothing.
const axis: Vec3 = [0, 0, 0];
const step: Quaternion = [0, 0, 0, 1];

function integrate(movement: Movement, gyro: Vec3): void {
	const { rate, rotation } = movement;
	vec3.copy(axis, rate);
	vec3.subtract(rate, gyro, movement.bias ?? ZERO);
	// A card may lean on a mug for an hour, which must not add up to a turn.
	if (isStillFor(movement, SURE_REST_S)) return;
	if (!isWithin(rate, ZERO, TURNING_DEG_PER_S)) movement.turningSamples++;
	vec3.lerp(axis, axis, rate, 0.5);
	const radians = Math.sqrt(vec3.squaredLength(axis)) * movement.stepS * RADIANS_PER_DEGREE;
	movement.sweptDeg += radians / RADIANS_PER_DEGREE;
	quat.setAxisAngle(step, vec3.normalize(axis, axis), radians);
	quat.normalize(rotation, quat.multiply(rotation, rotation, step));
}
