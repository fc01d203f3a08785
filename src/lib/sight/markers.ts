/** The AprilTag 36h11 markers on printed cards, as a detector reports them. */
import { vec2 } from 'gl-matrix';

/** In one frame. */
export const MAX_MARKERS = 256;

export type Point = [x: number, y: number];
/** A marker's black square, clockwise from its own top left. */
export type Corners = [Point, Point, Point, Point];

export interface Marker {
	id: number;
	/** In pixels, from the picture's top left. */
	corners: Corners;
}

export interface PictureSize {
	width: number;
	height: number;
}

export function mapCorners(corners: Corners, map: (point: Point, index: number) => Point): Corners {
	return corners.map(map) as Corners;
}

export function centreOf([a, b, c, d]: Corners): Point {
	return [(a[0] + b[0] + c[0] + d[0]) / 4, (a[1] + b[1] + c[1] + d[1]) / 4];
}

/** The root mean square of the distances between matching corners. */
export function distanceBetween(a: Corners, b: Corners): number {
	return Math.hypot(...a.map((point, index) => vec2.distance(point, b[index] ?? point))) / 2;
}

/** The nearest parallelogram: its top side, left to right, and its left side, top to bottom. */
export function sidesOf([a, b, c, d]: Corners): [across: Point, down: Point] {
	return [
		[(b[0] - a[0] + c[0] - d[0]) / 2, (b[1] - a[1] + c[1] - d[1]) / 2],
		[(d[0] - a[0] + c[0] - b[0]) / 2, (d[1] - a[1] + c[1] - b[1]) / 2]
	];
}

/** How wide a marker looks where it is widest and narrowest, however it is turned. */
export function spanOf(corners: Corners): { widest: number; narrowest: number } {
	const [[a, c], [b, d]] = sidesOf(corners);
	const [round, squashed] = [Math.hypot(a + d, c - b) / 2, Math.hypot(a - d, c + b) / 2];
	return { widest: round + squashed, narrowest: round - squashed };
}
