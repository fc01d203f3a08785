/** Where the picture is sampled, to compare it with a face. */
import { vec2 } from 'gl-matrix';
import type { Point } from '#lib/sight/markers.ts';
import { PAPER_REACH, WHITE_REACH } from './face.ts';
import type { Grid } from './grey.ts';
import { isFlat, ovalOf, place, type Placement } from './placement.ts';

/** In samples. A fit may move a face this far, and its blur reaches there. */
export const GRID_MARGIN = 4;
const MOST_REACH = 32;
const SAMPLES_PER_CELL = { any: 2.3, onPixels: 3 };
/** In rows for each column. */
const MOST_SLOPE = 0.3;

/**
 * Its rows run the way in which the marker looks widest. A flat marker has too few rows to bear the
 * blur of resampling, so it gets the picture's own.
 */
export function gridAround(placement: Placement): Grid {
	const { centre, long, short } = ovalOf(placement);
	if (isFlat(placement) && Math.abs(long[1]) < MOST_SLOPE * Math.abs(long[0])) {
		const stepPx = Math.max(1, Math.round(vec2.length(long) / SAMPLES_PER_CELL.onPixels));
		return gridOver(placement, centre.map(Math.round) as Point, [stepPx, 0], [0, 1]);
	}
	const stepAlong = (cell: Point): Point =>
		vec2.scale([0, 0], cell, Math.max(1 / vec2.length(cell), 1 / SAMPLES_PER_CELL.any)) as Point;
	return gridOver(placement, centre, stepAlong(long), stepAlong(short));
}

function gridOver(placement: Placement, centre: Point, x: Point, y: Point): Grid {
	// A flat card's whole outline is compared.
	const { across, down } = isFlat(placement)
		? PAPER_REACH
		: { across: WHITE_REACH, down: WHITE_REACH };
	const corners = [-across, across].flatMap((u) =>
		[-down, down].map((v) => place(placement, u, v))
	);
	const samplesAlong = (step: Point): number => {
		const reaches = corners.map(
			(corner) =>
				Math.abs(vec2.dot(corner, step) - vec2.dot(centre, step)) / vec2.squaredLength(step)
		);
		return 2 * Math.ceil(Math.min(Math.max(...reaches), MOST_REACH) + GRID_MARGIN);
	};
	return { centre, x, y, width: samplesAlong(x), height: samplesAlong(y) };
}
