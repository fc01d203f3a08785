/** Samples in, resting poses out, for one card. */
import type { Colour, Pose } from '#lib/pose.ts';
import { degreesAround, degreesBetween, opposite, rotated } from './geometry.ts';
import { acceptHeading, createHeading, type Heading, turnHeading } from './heading.ts';
import { edgeOf, faceUp, isDirection, refinedEdge } from './mounting.ts';
import {
	createMovement,
	follow,
	isDeadStillFor,
	isStillFor,
	loseTrack,
	markRest,
	type Movement,
	rotationSinceRest,
	SURE_REST_S
} from './movement.ts';
import type { Mounting, Sample, Vec3 } from './types.ts';

/**
 * How long a card must be dead still to be at rest. The table gives each face the same tilt every
 * time and a hand does not, so the usual tilt is believed soonest.
 */
const DEAD_STILL_S = { usualTilt: 0.055, newFace: 0.075, otherTilt: 0.15 };
const USUAL_TILT_DEG = 5;
/** Without a gyro, a hand shows only as more scatter than the sensor has on the table. */
const MOST_SCATTER_RATIO = 2;
const SCATTER_MARGIN_G = 0.004;
const SCATTER_MEMORY_S = 2;
/** A card that trembles in one place for this long lies on a trembling table. */
const TREMBLING_REST_S = 5;
/** Shorter pauses are between the strokes of one turn, which must add up in full. */
const LET_GO_S = 1.5;

export interface Tracker {
	movement: Movement;
	/** Null until the first rest, unless pairing learned them. */
	greenUp: Vec3 | null;
	edge: Vec3 | null;
	/** Gravity at each face's last rest. */
	usualAcc: Record<Colour, Vec3 | null>;
	/** Acceleration's scatter at rest, in g². */
	restScatter: number | null;
	colour: Colour;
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
		restScatter: null,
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
	stayAtRest(tracker);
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

function restingFace(tracker: Tracker): Colour | undefined {
	const { movement, greenUp } = tracker;
	if (!isStillFor(movement, DEAD_STILL_S.usualTilt)) return undefined;
	if (!greenUp) return isStillFor(movement, SURE_REST_S) ? tracker.colour : undefined;
	const face = faceUp({ greenUp }, movement.stillness.meanAcc);
	return face && isOnTheTable(tracker, face) ? face : undefined;
}

function isOnTheTable({ movement, usualAcc, restScatter }: Tracker, face: Colour): boolean {
	const { meanAcc, scatter } = movement.stillness;
	if (!movement.hasGyro) {
		const calm =
			restScatter === null || scatter < MOST_SCATTER_RATIO * restScatter + SCATTER_MARGIN_G ** 2;
		return isStillFor(movement, calm ? SURE_REST_S : TREMBLING_REST_S);
	}
	const usual = usualAcc[face];
	const tilt = usual && degreesBetween(usual, meanAcc) < USUAL_TILT_DEG ? 'usualTilt' : 'otherTilt';
	const waitS = DEAD_STILL_S[usual ? tilt : 'newFace'];
	return isDeadStillFor(movement, waitS) || isStillFor(movement, SURE_REST_S);
}

/** Time at rest teaches what rest looks like. */
function stayAtRest(tracker: Tracker): void {
	const { movement, restScatter } = tracker;
	const { seconds, scatter } = movement.stillness;
	markRest(movement);
	if (seconds > LET_GO_S) acceptHeading(tracker.heading);
	if (seconds < SURE_REST_S) return;
	const usualScatter = restScatter ?? scatter;
	tracker.restScatter =
		usualScatter + (scatter - usualScatter) * (movement.stepS / SCATTER_MEMORY_S);
}

function land(tracker: Tracker, colour: Colour): Pose | undefined {
	const { movement, heading } = tracker;
	const acc: Vec3 = [...movement.stillness.meanAcc];
	const wasSideways = heading.sideways;
	const greenUp = (tracker.greenUp ??= colour === 'green' ? [...acc] : opposite(acc));
	const edge = (tracker.edge = edgeOf({ edge: tracker.edge ?? undefined }, greenUp));

	const rotation = rotationSinceRest(movement);
	if (rotation && movement.restAcc) {
		turnHeading(heading, degreesAround(movement.restAcc, edge, rotated(edge, rotation)));
		if (colour !== tracker.colour)
			tracker.edge = refinedEdge(
				edge,
				colour === 'green' ? greenUp : opposite(greenUp),
				heading.offsetDeg
			);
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
