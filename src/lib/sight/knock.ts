/** Tells a camera that has moved from cards that have: only then do they all move as one. */
import { vec2 } from 'gl-matrix';
import { wrapped } from '#lib/angle.ts';
import { RADIANS_PER_DEGREE } from '#lib/motion/geometry.ts';
import { type Corners, mapCorners, type PictureSize, type Point } from './markers.ts';
import { fitPlane, type Plane, type Spot, spotOf, toPicture, toTable } from './plane.ts';

export interface Shift {
	before: Corners;
	after: Corners;
}

export interface Knock {
	plane: Plane;
	/** How far everything seems to have turned on the table. */
	degrees: number;
	/** The shifts that it explains. */
	shifts: Shift[];
	/** Where a card that has not moved is in the picture now. */
	carry: (corners: Corners) => Corners;
}

/** What the two estimates of the plane may leave unexplained. */
const SLACK = { sizes: 0.6, degrees: 6, scale: 0.1 };

export function findKnock(shifts: Shift[], known: Plane, picture: PictureSize): Knock | undefined {
	// One of the cards may be propped, and spoil the plane.
	const allButOne = shifts.length > 2 ? shifts.map((_, i) => shifts.toSpliced(i, 1)) : [];
	let best: Knock | undefined;
	for (const some of [shifts, ...allButOne]) {
		const seen = some.map(({ after }) => after);
		const plane = fitPlane(seen, picture, known);
		for (const knock of knocksBetween(shifts, known, plane, picture)) {
			if (knock.shifts.length > (best?.shifts.length ?? 1)) best = knock;
		}
		if (best?.shifts.length === shifts.length) break;
	}
	return best;
}

/** One for each pair of cards, supposing that those two have not moved. */
function knocksBetween(shifts: Shift[], known: Plane, plane: Plane, picture: PictureSize): Knock[] {
	const moves = shifts.map((shift) => ({
		shift,
		from: spotOf(shift.before, known, picture),
		to: spotOf(shift.after, plane, picture)
	}));
	const pairs = moves.flatMap((a, i) => moves.slice(i + 1).map((b) => [a, b] as const));
	const gap = (a: { from: Spot }, b: { from: Spot }): number =>
		vec2.distance(a.from.centre, b.from.centre);

	// The longest line gives the truest angle, so it comes first.
	return pairs
		.sort((one, other) => gap(...other) - gap(...one))
		.map(([a, b]) => {
			const scale = vec2.distance(a.to.centre, b.to.centre) / gap(a, b);
			const radians = direction(a.to, b.to) - direction(a.from, b.from);
			const degrees = -radians / RADIANS_PER_DEGREE;
			const move = (point: Point): Point => {
				const offset = vec2.subtract([0, 0], point, a.from.centre);
				vec2.rotate(offset, offset, [0, 0], radians);
				return vec2.scaleAndAdd([0, 0], a.to.centre, offset, scale) as Point;
			};
			const explained = moves.filter(
				({ from, to }) =>
					vec2.distance(move(from.centre), to.centre) < SLACK.sizes * to.size &&
					Math.abs(wrapped(to.degrees - from.degrees - degrees, 360)) < SLACK.degrees &&
					Math.abs(to.size / from.size / scale - 1) < SLACK.scale
			);
			return {
				plane,
				degrees,
				shifts: explained.map(({ shift }) => shift),
				carry: (corners) =>
					toPicture(mapCorners(toTable(corners, known, picture), move), plane, picture)
			};
		});
}

function direction({ centre: from }: Spot, { centre: to }: Spot): number {
	return Math.atan2(to[1] - from[1], to[0] - from[0]);
}
