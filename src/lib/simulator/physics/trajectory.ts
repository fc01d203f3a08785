/** Where a card is over time, and what it feels. The table's z axis points up. */
import { quat, vec3 } from 'gl-matrix';
import { clamp } from '#lib/clamp.ts';
import {
	composed,
	inverse,
	RADIANS_PER_DEGREE,
	rotated,
	rotationAbout
} from '#lib/motion/geometry.ts';
import type { Quaternion, Vec3 } from '#lib/motion/types.ts';
import type { Inertia } from './chip.ts';

export const UP: Vec3 = [0, 0, 1];

const GRAVITY_M_PER_S2 = 9.81;
/** For derivatives. */
const INSTANT_S = 0.001;
const TREMOR_FADE_S = 0.15;
const WRIST_TO_CARD_M = 0.12;
/** A jolt as it looks behind a chip's low-pass filter: a ring that dies away. */
const JOLT_DECAY_S = 0.025;
const JOLT_LENGTH_S = 8 * JOLT_DECAY_S;
const JOLT_ROCKING_DEG_PER_S_PER_G = 20;
/** A drawing may lag the samples, so the recent past is kept. */
const HISTORY_S = 2;

export interface Place {
	/** Takes the card's axes into the table's. */
	orientation: Quaternion;
	heightM: number;
}

/** One smooth motion of the hand. */
export interface Stroke {
	from: number;
	seconds: number;
	target: Place;
	/** The main rotation, about an axis of the table. What it leaves to do is blended in. */
	axis: Vec3;
	degrees: number;
	/** How far the card rises on its way. */
	arcM: number;
}

export interface Wave {
	/** A rotation vector: the axis, as long as the amplitude in degrees. */
	swingDeg: Vec3;
	hz: number;
	phase: number;
}

/** A hand's sway and tremor. `until` is Infinity while it holds on. */
export interface Grip {
	from: number;
	until: number;
	waves: Wave[];
}

export interface Jolt {
	at: number;
	peakG: Vec3;
	hz: number;
}

interface PlannedStroke extends Stroke {
	start: Place;
	remainder: Quaternion;
}

export class Trajectory {
	#strokes: PlannedStroke[] = [];
	#grips: Grip[] = [];
	#jolts: Jolt[] = [];
	/** Where the last stroke ends. */
	#end: Place;

	constructor(start: Place) {
		this.#end = start;
	}

	/** Strokes are added in order and do not overlap. */
	addStroke(stroke: Stroke): void {
		const reached = composed(rotationAbout(stroke.axis, stroke.degrees), this.#end.orientation);
		const remainder = composed(stroke.target.orientation, inverse(reached));
		this.#strokes.push({ ...stroke, start: this.#end, remainder });
		this.#end = stroke.target;
	}

	addGrip(grip: Grip): void {
		this.#grips.push(grip);
	}

	addJolt(jolt: Jolt): void {
		this.#jolts.push(jolt);
	}

	placeAt(t: number): Place {
		const stroke = this.#strokes.find(({ from, seconds }) => t < from + seconds);
		const place = stroke ? along(stroke, t) : this.#end;
		const grip = this.#grips.find(({ from, until }) => from < t && t < until);
		return grip ? swayed(place, grip, t) : place;
	}

	/** In the card's axes. `t` never decreases: what is long over is forgotten. */
	feltAt(t: number): Inertia {
		this.#forgetBefore(t - HISTORY_S);
		const [before, now, after] = [t - INSTANT_S, t, t + INSTANT_S].map((at) =>
			this.placeAt(at)
		) as [Place, Place, Place];
		const climbG =
			(before.heightM - 2 * now.heightM + after.heightM) / INSTANT_S ** 2 / GRAVITY_M_PER_S2;
		const acc: Vec3 = [0, 0, 1 + climbG];
		const gyro: Vec3 = before === after ? [0, 0, 0] : turnRate(before, after);
		for (const { at, peakG, hz } of this.#jolts) {
			const ageS = t - at;
			if (ageS < 0 || ageS > JOLT_LENGTH_S) continue;
			const ring = Math.exp(-ageS / JOLT_DECAY_S) * Math.cos(2 * Math.PI * hz * ageS);
			vec3.scaleAndAdd(acc, acc, peakG, ring);
			vec3.scaleAndAdd(gyro, gyro, [peakG[1], -peakG[0], 0], ring * JOLT_ROCKING_DEG_PER_S_PER_G);
		}
		const toCard = inverse(now.orientation);
		return { acc: rotated(acc, toCard), gyro: rotated(gyro, toCard) };
	}

	#forgetBefore(t: number): void {
		const [stroke, grip, jolt] = [this.#strokes[0], this.#grips[0], this.#jolts[0]];
		if (stroke && stroke.from + stroke.seconds < t) this.#strokes.shift();
		if (grip && grip.until < t) this.#grips.shift();
		if (jolt && jolt.at < t) this.#jolts.shift();
	}
}

/** The minimum-jerk curve, which is how hands move. */
function eased(share: number): number {
	const x = clamp(share, 0, 1);
	return x ** 3 * (10 - 15 * x + 6 * x * x);
}

function along(stroke: PlannedStroke, t: number): Place {
	const { start, target } = stroke;
	if (t <= stroke.from) return start;
	const share = (t - stroke.from) / stroke.seconds;
	const done = eased(share);
	const blend = quat.slerp([0, 0, 0, 1], [0, 0, 0, 1], stroke.remainder, done) as Quaternion;
	const main = rotationAbout(stroke.axis, stroke.degrees * done);
	const arcM = stroke.arcM * Math.sin(Math.PI * share) ** 3;
	return {
		orientation: composed(blend, composed(main, start.orientation)),
		heightM: start.heightM + (target.heightM - start.heightM) * done + arcM
	};
}

function swayed(place: Place, { from, until, waves }: Grip, t: number): Place {
	const strength = eased((t - from) / TREMOR_FADE_S) * eased((until - t) / TREMOR_FADE_S);
	const swing: Vec3 = [0, 0, 0];
	for (const { swingDeg, hz, phase } of waves)
		vec3.scaleAndAdd(swing, swing, swingDeg, strength * Math.sin(2 * Math.PI * hz * t + phase));
	return {
		orientation: composed(rotationAbout(swing, vec3.length(swing)), place.orientation),
		heightM: place.heightM + swing[0] * RADIANS_PER_DEGREE * WRIST_TO_CARD_M
	};
}

/** In °/s about the table's axes, from places an instant before and an instant after. */
function turnRate(before: Place, after: Place): Vec3 {
	const [x, y, z, w] = composed(after.orientation, inverse(before.orientation));
	const scale = Math.sign(w) / INSTANT_S / RADIANS_PER_DEGREE;
	return [x * scale, y * scale, z * scale];
}
