/** A quick look at a place: which faces, turned how far, it resembles most. */
import { vec2 } from 'gl-matrix';
import { dot } from '#lib/sight/least-squares.ts';
import type { Point } from '#lib/sight/markers.ts';
import { drawFace, paperShade } from './face.ts';
import { type Guess, USUAL_BLUR_PX } from './fit.ts';
import { blurred, type Grey, type Grid, normalise, sample } from './grey.ts';
import { flatPlacement, type Oval, type Placement } from './placement.ts';

/** How far the marker may be from an oval. */
export interface Doubt {
	/** In cells, along its long and its short axis. */
	shift: Point;
	/** Factors of those axes. */
	widths: number[];
	heights: number[];
	/** How far the long axis leans towards the short one, in cells for each cell. */
	leans: number[];
}

export interface Resemblance extends Guess {
	/** From -1 to 1. */
	likeness: number;
}

const TURNS = 40;
/** In cells. The disc that is compared holds the white border, and a little paper. */
const RADIUS = 5.6;
const BLUR_CELLS = 0.6;
const TABLE_SHADE = 0.35;
/** Of 255. A patch that varies less is bare table. */
const LEAST_DEVIATION = 5;

/** The flatter a marker looks, the fewer rows of it are compared. */
class Stencil {
	readonly rowCells: number;
	/** In half cells and half rows, which are the steps of the grids here. */
	readonly points: Point[] = [];
	readonly #templates = new Map<number, Float32Array[]>();

	constructor(rowCells: number) {
		this.rowCells = rowCells;
		for (let row = -5; row <= 5; row++) {
			for (let column = -5; column <= 5; column++) {
				if (Math.hypot(column, row * rowCells) <= RADIUS) this.points.push([2 * column, 2 * row]);
			}
		}
	}

	gridOver({ centre, long, short }: Oval, [across, down]: Point): Grid {
		return {
			centre,
			x: vec2.scale([0, 0], long, 0.5) as Point,
			y: vec2.scale([0, 0], short, this.rowCells / 2) as Point,
			width: 2 * (12 + across) + 1,
			height: 2 * (2 * Math.floor(RADIUS / this.rowCells) + 2 + down) + 1
		};
	}

	/** One for each turn. */
	templatesOf(id: number): Float32Array[] {
		let templates = this.#templates.get(id);
		if (templates) return templates;
		const unit: Oval = { centre: [0, 0], long: [1, 0], short: [0, 1] };
		const grid = this.gridOver(unit, [0, 0]);
		const half = Array.from({ length: TURNS / 2 }, (_, turn) => {
			const { white, paper, table } = drawFace(id, turned(unit, turn), grid);
			const sharp = white.map(
				(share, i) => share + paperShade(id) * (paper[i] ?? 0) + TABLE_SHADE * (table[i] ?? 0)
			);
			const shades = blurred(sharp, grid, [2 * BLUR_CELLS, 2 * BLUR_CELLS]);
			const template = Float32Array.from(
				this.points,
				([x, y]) => shades[(shades.length >> 1) + y * grid.width + x] ?? 0
			);
			normalise(template);
			return template;
		});
		templates = [...half, ...half.map((template) => template.toReversed())];
		this.#templates.set(id, templates);
		return templates;
	}
}

const STENCILS = { upright: new Stencil(1), flat: new Stencil(2), flattest: new Stencil(2.8) };

function turned({ centre, long, short }: Oval, turn: number): Placement {
	const radians = (2 * Math.PI * turn) / TURNS;
	const mix = (a: number, b: number): Point => [
		a * long[0] + b * short[0],
		a * long[1] + b * short[1]
	];
	return flatPlacement(
		centre,
		mix(Math.cos(radians), Math.sin(radians)),
		mix(-Math.sin(radians), Math.cos(radians))
	);
}

export interface Glance {
	/** The likeliest first, and no two of them nearly the same. */
	resemblances: Resemblance[];
	/** How many samples were compared. */
	effort: number;
}

export function glance(grey: Grey, oval: Oval, doubt: Doubt, ids: number[]): Glance {
	const rowPx = vec2.length(oval.short);
	const stencil = STENCILS[rowPx > 1.6 ? 'upright' : rowPx > 0.75 ? 'flat' : 'flattest'];
	const templates = ids.flatMap((id) => stencil.templatesOf(id));
	const likenesses = new Float32Array(templates.length);
	const places: Oval[] = [];
	const [across, down] = [
		Math.round(2 * doubt.shift[0]),
		Math.round((2 * doubt.shift[1]) / stencil.rowCells)
	];
	const seen = new Float32Array(stencil.points.length);
	// What the picture cuts off should speak neither for nor against a face.
	const marker = sample(grey, {
		centre: oval.centre,
		x: oval.long,
		y: oval.short,
		width: 9,
		height: 9
	});
	const neutral = marker.reduce((sum, shade) => sum + shade) / marker.length;
	let effort = 0;

	for (const shape of shapesNear(oval, doubt)) {
		const grid = stencil.gridOver(shape, [across, down]);
		// The lens has done some of the blurring already.
		const blur = [grid.x, grid.y].map((step) =>
			Math.sqrt(
				Math.max((2 * BLUR_CELLS) ** 2 - USUAL_BLUR_PX ** 2 / vec2.squaredLength(step), 0.2)
			)
		) as Point;
		const shades = blurred(sample(grey, grid, neutral), grid, blur);
		const offsets = stencil.points.map(([x, y]) => (shades.length >> 1) + y * grid.width + x);
		effort += 60 * shades.length;
		for (let y = -down; y <= down; y++) {
			for (let x = -across; x <= across; x++) {
				for (let i = 0; i < seen.length; i++)
					seen[i] = shades[(offsets[i] ?? 0) + y * grid.width + x] ?? 0;
				if (normalise(seen) < LEAST_DEVIATION) continue;
				const centre = vec2.scaleAndAdd([0, 0], shape.centre, grid.x, x);
				const place = { ...shape, centre: vec2.scaleAndAdd(centre, centre, grid.y, y) as Point };
				for (let n = 0; n < templates.length; n++) {
					const likeness = dot(seen, templates[n] ?? seen);
					if (likeness <= (likenesses[n] ?? 0)) continue;
					likenesses[n] = likeness;
					places[n] = place;
				}
				effort += seen.length * templates.length;
			}
		}
	}

	const resemblances = places.flatMap((place, n) => {
		const [turn, likeness] = [n % TURNS, likenesses[n] ?? 0];
		const isPeak = [1, TURNS - 1].every(
			(by) => likeness >= (likenesses[n - turn + ((turn + by) % TURNS)] ?? 0)
		);
		const id = ids[Math.floor(n / TURNS)] ?? 0;
		return isPeak ? [{ id, likeness, placement: turned(place, turn), blurPx: USUAL_BLUR_PX }] : [];
	});
	return { resemblances: resemblances.sort((a, b) => b.likeness - a.likeness), effort };
}

function shapesNear({ centre, long, short }: Oval, { widths, heights, leans }: Doubt): Oval[] {
	return widths.flatMap((width) =>
		heights.flatMap((height) =>
			leans.map((lean) => ({
				centre,
				long: vec2.scaleAndAdd([0, 0], vec2.scale([0, 0], long, width), short, lean) as Point,
				short: vec2.scale([0, 0], short, height) as Point
			}))
		)
	);
}
