/** Where a face lies in the picture. A point of a face is given in cells from its middle. */
import { vec2 } from 'gl-matrix';
import type { Corners, PictureSize, Point } from '#lib/sight/markers.ts';
import { type Region, regionAround } from '../picture.ts';

/** From the middle to the edge of the black square. */
export const BLACK_REACH = 4;

/**
 * In pixels, the factors of 1, u, v, u², uv and v² that put the point (u, v) into the picture. The
 * last three take up perspective, curl and a lens's distortion alike.
 */
export type Placement = [
	centre: Point,
	across: Point,
	down: Point,
	uu: Point,
	uv: Point,
	vv: Point
];

export function flatPlacement(centre: Point, across: Point, down: Point): Placement {
	return [centre, across, down, [0, 0], [0, 0], [0, 0]];
}

export function place(placement: Placement, u: number, v: number): Point {
	const factors = [1, u, v, u * u, u * v, v * v];
	const point: Point = [0, 0];
	placement.forEach((term, i) => vec2.scaleAndAdd(point, point, term, factors[i] ?? 0));
	return point;
}

export function cornersOf(placement: Placement, reach = BLACK_REACH): Corners {
	const corner = (u: number, v: number): Point => place(placement, u * reach, v * reach);
	return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

export function isMirrored([, across, down]: Placement): boolean {
	return across[0] * down[1] < across[1] * down[0];
}

/** The same outline, in which the point (u, v) is now where `u * across + v * down` was. */
export function reoriented(placement: Placement, across: Point, down: Point): Placement {
	const [centre, u, v, uu, uv, vv] = placement;
	const linear = ([a, b]: Point): Point => [a * u[0] + b * v[0], a * u[1] + b * v[1]];
	const bend = ([a, b]: Point, [c, d]: Point, times: number): Point =>
		([0, 1] as const).map(
			(i) => times * (a * c * uu[i] + ((a * d + b * c) / 2) * uv[i] + b * d * vv[i])
		) as Point;
	return [
		centre,
		linear(across),
		linear(down),
		bend(across, across, 1),
		bend(across, down, 2),
		bend(down, down, 1)
	];
}

/** What a circle of one cell's radius looks like there. It says nothing of how the face is turned. */
export interface Oval {
	centre: Point;
	long: Point;
	/** Clockwise from `long`. */
	short: Point;
}

export function ovalOf(placement: Placement): Oval {
	const [centre, [a, c], [b, d]] = placement;
	return ovalFrom(centre, a * a + b * b, a * c + b * d, c * c + d * d);
}

/** Under this many pixels for a cell, a marker's rows run together. */
const FLAT_CELL_PX = 1.2;

export function isFlat(placement: Placement): boolean {
	return vec2.length(ovalOf(placement).short) < FLAT_CELL_PX;
}

/** From the second moments of its axes. */
export function ovalFrom(centre: Point, xx: number, xy: number, yy: number): Oval {
	const [mean, spread] = [(xx + yy) / 2, Math.hypot((xx - yy) / 2, xy)];
	const [long, short] = [Math.sqrt(mean + spread), Math.sqrt(Math.max(mean - spread, 1e-6))];
	const radians = Math.atan2(2 * xy, xx - yy) / 2;
	const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
	return { centre, long: [long * cos, long * sin], short: [-short * sin, short * cos] };
}

/** What lies within so many cells along each of its axes. */
export function regionOf(
	{ centre, long, short }: Oval,
	[along, across]: Point,
	picture: PictureSize
): Region {
	const reach = ([0, 1] as const).map(
		(i) => along * Math.abs(long[i]) + across * Math.abs(short[i])
	);
	const ends = [vec2.subtract([0, 0], centre, reach), vec2.add([0, 0], centre, reach)] as Point[];
	return regionAround(ends, 2, picture);
}

/** How many cells a point is from its middle. */
export function cellsFrom({ centre, long, short }: Oval, point: Point): number {
	const offset = vec2.subtract([0, 0], point, centre);
	return Math.hypot(
		...[long, short].map((axis) => vec2.dot(offset, axis) / vec2.squaredLength(axis))
	);
}
