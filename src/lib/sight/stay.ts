/** A marker that keeps turning up in one place. Frames that miss it say nothing. */
import { vec2 } from 'gl-matrix';
import { distanceBetween, mapCorners, type Marker, type Point, spanOf } from './markers.ts';

export interface Stay extends Marker {
	since: number;
	seenAt: number;
	frames: number;
}

const STILL_FRAMES = 3;
const STILL_S = 0.17;
/** A detector's corners jitter by about half a pixel, and more on a large, blurred marker. */
const JITTER_PX = 1.6;
const JITTER_SHARE = 0.02;

export function isSamePlace(a: Marker, b: Marker): boolean {
	const jitter = Math.max(JITTER_PX, JITTER_SHARE * spanOf(a.corners).widest);
	return a.id === b.id && distanceBetween(a.corners, b.corners) <= jitter;
}

/** A stay's corners are the mean of its frames. */
export function followStay(stay: Stay | undefined, marker: Marker, t: number): Stay {
	if (!stay || !isSamePlace(stay, marker)) return { ...marker, since: t, seenAt: t, frames: 1 };
	const frames = stay.frames + 1;
	const corners = mapCorners(
		stay.corners,
		(mean, i) => vec2.lerp([0, 0], mean, marker.corners[i] ?? mean, 1 / frames) as Point
	);
	return { ...stay, corners, seenAt: t, frames };
}

export function lengthS({ since, seenAt }: Stay): number {
	return seenAt - since;
}

export function isStill(stay: Stay): boolean {
	return stay.frames >= STILL_FRAMES && lengthS(stay) >= STILL_S;
}
