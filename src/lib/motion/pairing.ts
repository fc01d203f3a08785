/** The guided step that learns how a sensor is stuck to its card: lay it, flip it, flip it back. */
import { vec2, vec3 } from 'gl-matrix';
import type { Colour } from '#lib/pose.ts';
import {
	degreesAround,
	flattened,
	inverse,
	RADIANS_PER_DEGREE,
	rotated,
	rotationAbout,
	unit
} from './geometry.ts';
import { faceUp, isLevelWith } from './mounting.ts';
import {
	createMovement,
	follow,
	isPlausible,
	isStillFor,
	markRest,
	misreadsGravity,
	type Movement,
	rotationSinceRest,
	seesTurns,
	SURE_REST_S
} from './movement.ts';
import type { Mounting, Sample, Vec3 } from './types.ts';

export { faceUp };

/** All that follows rests on this reading, so it waits longer than a move does. */
const LAY_S = 2 * SURE_REST_S;
/** A card that is twisted further than this no longer lies straight. */
const MOST_TWIST_DEG = 45;
/** Both the tipping and the landing show the edge. The tipping shows it better. */
const LANDING_WEIGHT = 1 / 3;
/** Flips are asked for until they give the edge to about this, but no more than so many. */
const ENOUGH = { errorDeg: 2.6, flips: 6 };

export type PairingProblem =
	/** It was lifted, and came down on the same face. */
	| 'not-turned-over'
	/** It was turned on the table, or twisted during the flip. */
	| 'spun'
	/** The flips so far disagree about the edge. */
	| 'askew'
	/** It is still, but leans on something. */
	| 'not-flat'
	/** The sensor needs its maker's calibration. */
	| 'wrong-gravity'
	/** Pairing goes on, but the sensor will see only flips. */
	| 'too-few-samples';

export type PairingProgress =
	| { step: 'lay' | 'flip' | 'flip-back'; moving: boolean; problem?: PairingProblem }
	| { step: 'done'; mounting: Mounting };

export interface Pairing {
	movement: Movement;
	step: PairingProgress['step'];
	mounting: Mounting;
	/** Since the last rest: the turn about the vertical, and the tipping, about the sensor's axes. */
	twistDeg: number;
	tipping: Vec3;
	lifted: boolean;
	/** The edge that each flip has shown, as it tipped and as it landed. */
	flips: { tipped: Vec3; landed: Vec3 }[];
	/** Twisted flips too, which show no edge. */
	timesTurnedOver: number;
	face: Colour;
	problem?: PairingProblem;
}

export function createPairing(): Pairing {
	return {
		movement: createMovement(),
		step: 'lay',
		mounting: {},
		twistDeg: 0,
		tipping: [0, 0, 0],
		lifted: false,
		flips: [],
		timesTurnedOver: 0,
		face: 'green'
	};
}

/** The first rest is taken to be green side up. */
export function feedPairing(pairing: Pairing, sample: Sample): PairingProgress {
	if (pairing.step !== 'done' && isPlausible(sample)) {
		const { movement, mounting } = pairing;
		follow(movement, sample);
		if (mounting.greenUp) watchFlip(pairing, mounting.greenUp);
		else if (isStillFor(movement, LAY_S)) {
			mounting.greenUp = unit(movement.stillness.meanAcc);
			markRest(movement);
			pairing.step = 'flip';
		}
	}
	return progressOf(pairing);
}

function progressOf({ step, movement, mounting, problem }: Pairing): PairingProgress {
	if (step === 'done') return { step, mounting };
	if (misreadsGravity(movement)) return { step, moving: false, problem: 'wrong-gravity' };
	const moving = !isStillFor(movement, SURE_REST_S);
	if (step !== 'flip') return { step, moving };
	if (movement.hasGyro && !seesTurns(movement)) problem ??= 'too-few-samples';
	return problem ? { step, moving, problem } : { step, moving };
}

function watchFlip(pairing: Pairing, greenUp: Vec3): void {
	const { movement, mounting } = pairing;
	if (!isStillFor(movement, SURE_REST_S)) return followHand(pairing);
	const face = faceUp(mounting, movement.stillness.meanAcc);
	if (!face) {
		pairing.problem = 'not-flat';
		return;
	}
	if (face !== pairing.face) pairing.timesTurnedOver++;
	const twisted = seesTurns(movement) && Math.abs(pairing.twistDeg) > MOST_TWIST_DEG;
	if (twisted) pairing.problem = 'spun';
	else if (face !== pairing.face) learnFromFlip(pairing, greenUp);
	else if (pairing.lifted) pairing.problem = 'not-turned-over';
	// After a failed try, the flip that succeeds may be the one back to green.
	if (pairing.step === 'flip-back' && face === 'green') finishIfSure(pairing, greenUp);
	markRest(movement);
	Object.assign(pairing, { face, twistDeg: 0, tipping: [0, 0, 0], lifted: false });
}

/** The edge that a card tips over stays level, however much the hand twists meanwhile. */
function followHand(pairing: Pairing): void {
	const { restAcc, rotation, rate, stepS } = pairing.movement;
	if (!restAcc) return;
	const up = unit(rotated(restAcc, inverse(rotation)));
	pairing.twistDeg += vec3.dot(rate, up) * stepS;
	vec3.scaleAndAdd(pairing.tipping, pairing.tipping, flattened(rate, up), stepS);
	pairing.lifted ||= !isLevelWith(restAcc, up);
}

function learnFromFlip(pairing: Pairing, greenUp: Vec3): void {
	pairing.step = 'flip-back';
	const rotation = rotationSinceRest(pairing.movement);
	if (!rotation) return;
	const [x, y, z] = rotation;
	pairing.flips.push({ tipped: unit(flattened(pairing.tipping, greenUp)), landed: [x, y, z] });
}

/** Every later flip doubles the edge's error, so a careless hand is asked for more of them. */
function finishIfSure(pairing: Pairing, up: Vec3): void {
	const { flips, mounting } = pairing;
	pairing.step = 'done';
	const first = flips[0]?.tipped;
	if (!first) return;
	// Four times the angle makes the card's four edges one direction, and its corners the opposite.
	const mean = vec2.create();
	const add = (edge: Vec3, weight: number): void => {
		const radians = 4 * degreesAround(up, first, edge) * RADIANS_PER_DEGREE;
		vec2.scaleAndAdd(mean, mean, [Math.cos(radians), Math.sin(radians)], weight / flips.length);
	};
	for (const { tipped, landed } of flips) {
		add(tipped, 1 - LANDING_WEIGHT);
		add(landed, LANDING_WEIGHT);
	}
	const toDeg = (radians: number): number => radians / 4 / RADIANS_PER_DEGREE;
	mounting.edge = rotated(first, rotationAbout(up, toDeg(Math.atan2(mean[1], mean[0]))));
	const errorDeg = toDeg(Math.sqrt((-2 * Math.log(vec2.length(mean))) / flips.length));
	if (errorDeg > ENOUGH.errorDeg && pairing.timesTurnedOver < ENOUGH.flips)
		Object.assign(pairing, { step: 'flip', problem: 'askew' });
}
