/** Samples in, resting poses out, for one card. */
import { degreesAround, degreesBetween, opposite, rotated } from './geometry.ts';
import { acceptHeading, createHeading, turnHeading, type Heading } from './heading.ts';
import { edgeOf, faceUp, isDirection } from './mounting.ts';
import {
	createMovement,
	follow,
	isStillFor,
	loseTrack,
	markRest,
	rotationSinceRest,
	SURE_REST_S,
	type Movement
} from './movement.ts';
import type { Face, Mounting, Pose, Sample, Vec3 } from './types.ts';

/**
 * How long a card must be still to be at rest. The table gives each face the same tilt every time
 * and a hand does not, so the usual tilt is believed soonest. Without a gyro, a hand shows only
 * in its slow sway.
 */
const WAIT_S = {
	gyro: { usualTilt: 0.07, newFace: 0.11, otherTilt: 0.25 },
	tiltOnly: { usualTilt: SURE_REST_S, newFace: SURE_REST_S, otherTilt: 2 * SURE_REST_S }
};
const USUAL_TILT_DEG = 5;
/** Shorter pauses are between the strokes of one turn, which must add up in full. */
const LET_GO_S = 1.5;

export interface Tracker {
	movement: Movement;
	/** Null until the first rest, unless pairing learned them. */
	greenUp: Vec3 | null;
	edge: Vec3 | null;
	/** Gravity at each face's last rest. */
	usualAcc: Record<Face, Vec3 | null>;
	colour: Face;
	heading: Heading;
	resting: boolean;
	/** The pose has been reported, so only a change is news. */
	reported: boolean;
}

/** `card` is what the first rest is taken to be; a known `greenUp` overrides its colour. */
export function createTracker({ greenUp, edge }: Mounting, card: Pose): Tracker {
	return {
		movement: createMovement(),
		greenUp: greenUp && isDirection(greenUp) ? [...greenUp] : null,
		edge: edge && isDirection(edge) ? [...edge] : null,
		usualAcc: { green: null, red: null },
		colour: card.colour,
		heading: createHeading(card.sideways),
		resting: false,
		reported: false
	};
}

/** Takes a plausible sample. Returns the pose at the first rest and at each changed one. */
export function track(tracker: Tracker, sample: Sample): Pose | undefined {
	const { movement } = tracker;
	follow(movement, sample);
	if (movement.stillness.samples === 1) tracker.resting = false;
	if (!tracker.resting) {
		const face = restingFace(tracker);
		return face && land(tracker, face);
	}
	markRest(movement);
	if (movement.stillness.seconds > LET_GO_S) acceptHeading(tracker.heading);
	return undefined;
}

/** Samples were missed: the heading stays, and the next rest is reported whatever it is. */
export function interruptTracker(tracker: Tracker): void {
	loseTrack(tracker.movement);
	tracker.resting = false;
	tracker.reported = false;
}

/** The card lies so now or, if it is moving, will when it lands. */
export function assumeHeading(tracker: Tracker, sideways: boolean): void {
	tracker.heading = createHeading(sideways);
	if (!tracker.resting) loseTrack(tracker.movement);
}

function restingFace({ movement, greenUp, usualAcc, colour }: Tracker): Face | undefined {
	const waitS = movement.hasGyro ? WAIT_S.gyro : WAIT_S.tiltOnly;
	if (!isStillFor(movement, waitS.usualTilt)) return undefined;
	if (!greenUp) return isStillFor(movement, SURE_REST_S) ? colour : undefined;
	const acc = movement.stillness.meanAcc;
	const face = faceUp({ greenUp }, acc);
	if (!face) return undefined;
	const usual = usualAcc[face];
	if (usual && degreesBetween(usual, acc) < USUAL_TILT_DEG) return face;
	return isStillFor(movement, usual ? waitS.otherTilt : waitS.newFace) ? face : undefined;
}

function land(tracker: Tracker, colour: Face): Pose | undefined {
	const { movement, heading } = tracker;
	const acc: Vec3 = [...movement.stillness.meanAcc];
	const wasSideways = heading.sideways;
	tracker.greenUp ??= colour === 'green' ? [...acc] : opposite(acc);
	tracker.edge = edgeOf({ edge: tracker.edge ?? undefined }, tracker.greenUp);

	const rotation = rotationSinceRest(movement);
	if (rotation && movement.restAcc) {
		const { edge } = tracker;
		turnHeading(heading, degreesAround(movement.restAcc, edge, rotated(edge, rotation)));
	}
	// A device that vouches for its rests may send nothing more until the next move.
	if (movement.vouched) acceptHeading(heading);
	markRest(movement);

	const isNews = !tracker.reported || colour !== tracker.colour || heading.sideways !== wasSideways;
	tracker.usualAcc[colour] = acc;
	tracker.colour = colour;
	tracker.resting = tracker.reported = true;
	return isNews ? { colour, sideways: heading.sideways } : undefined;
}
