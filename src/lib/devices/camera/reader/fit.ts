/**
 * Moves, bends and blurs a drawn face until it looks most like the picture. This needs no corner or
 * cell to be made out by itself, so it works on a marker that is four pixels tall.
 */
import { vec2 } from 'gl-matrix';
import { clamp } from '#lib/clamp.ts';
import { dot, leastSquares, type Pull } from '#lib/sight/least-squares.ts';
import type { Point } from '#lib/sight/markers.ts';
import { drawFace, onGrid, paperShade } from './face.ts';
import { blurred, type Grey, type Grid, sample } from './grey.ts';
import { GRID_MARGIN, gridAround } from './grid-around.ts';
import { isFlat, ovalOf, type Placement } from './placement.ts';
import { visibleOf } from './tint.ts';

/** That this face lies just so. */
export interface Guess {
	id: number;
	placement: Placement;
	/** The lens's blur, as a standard deviation in pixels. */
	blurPx: number;
}

export interface Fit extends Guess {
	/** How far the picture is from the drawing, as a share of the marker's contrast. */
	misfit: number;
	/** From black to white, of 255. */
	contrast: number;
	grid: Grid;
	/** The blur, in steps of the grid. */
	blur: Point;
	/** What the drawing leaves unexplained at each sample, as a share of the contrast. */
	errors: Float32Array;
	/** How much each sample counts. The errors are weighted by it. */
	weights: Float32Array;
}

export const USUAL_BLUR_PX = 1;
const BLUR_PX = { least: 0.5, most: 2.5 };
/** Both the picture and the drawing are blurred by this many samples, against the grain. */
const SMOOTHING = 0.45;
/** How far paper usually curls, in cells for each squared cell. */
const USUAL_BEND = 0.003;
/** Perspective bends a marker by its size over the focal length, which is seldom less than this. */
const SHORT_FOCAL_PX = 900;
/** A step that leaves this much of the misfit is the last. */
const SETTLED = 0.997;
/** Of 255. Ink may seem a little blacker than black, as the blur is only a guess. */
const SHADES = { leastContrast: 12, blackest: -30, whitest: 300 };
const LEAST_VISIBLE = 0.4;
/** A strip of any flat marker can be made to fit some face, so there the card's outline counts too, by this much. */
const OUTLINE_WEIGHT = 0.5;

/** Gauss-Newton. Nothing, if the guess comes apart. */
export function fit(grey: Grey, start: Guess, steps: number): Fit | undefined {
	const grid = gridAround(start.placement);
	const patch: Patch = {
		grid,
		seen: blurred(sample(grey, grid), grid, [SMOOTHING, SMOOTHING]),
		visible: visibleOf(grey, grid, start.placement),
		outlineWeight: isFlat(start.placement) ? OUTLINE_WEIGHT : 0
	};
	let best = compare(start, patch);
	let next = best && improve(best);
	for (let count = 1; best && next && count <= steps; count++) {
		const drawing = compare(next, patch);
		if (drawing && drawing.fit.misfit < best.fit.misfit) {
			const isSettled = drawing.fit.misfit > SETTLED * best.fit.misfit;
			best = drawing;
			next = count < steps && !isSettled ? improve(best) : undefined;
		} else next = halfway(best.fit, next);
	}
	return best?.fit;
}

function halfway(from: Guess, to: Guess): Guess {
	const placement = from.placement.map((term, n) =>
		vec2.lerp([0, 0], term, to.placement[n] ?? term, 0.5)
	);
	return { id: from.id, placement: placement as Placement, blurPx: (from.blurPx + to.blurPx) / 2 };
}

/** The part of the picture with which all the steps of one fit are compared. */
interface Patch {
	grid: Grid;
	seen: Float32Array;
	visible: Float32Array;
	outlineWeight: number;
}

interface Drawing {
	fit: Fit;
	/** The whole grid, from black at 0 to white at 1. */
	shades: Float32Array;
	/** The samples that show the marker, and how much each one counts. */
	indices: number[];
	weights: number[];
	/** Over those samples, weighted: what the light can change, and what is left unexplained. */
	light: Float32Array[];
	errors: Float32Array;
}

/** Draws the guess in the shades that suit the picture best. */
function compare(guess: Guess, { grid, seen, visible, outlineWeight }: Patch): Drawing | undefined {
	const blur = [grid.x, grid.y].map((step) =>
		Math.hypot(guess.blurPx / vec2.length(step), SMOOTHING)
	) as Point;
	const layers = drawFace(guess.id, guess.placement, grid);
	const white = blurred(layers.white, grid, blur);
	const paper = blurred(layers.paper, grid, blur);
	const table = blurred(layers.table, grid, blur);
	const lettered = outlineWeight > 0 ? blurred(layers.lettered, grid, blur) : layers.lettered;

	const indices: number[] = [];
	const weights: number[] = [];
	let [whole, shown] = [0, 0];
	for (let i = 0; i < seen.length; i++) {
		const marker = 1 - (paper[i] ?? 0) - (table[i] ?? 0);
		whole += marker;
		const outline = outlineWeight * Math.min(1, 2 * (1 - (table[i] ?? 0)));
		if ((marker < 0.1 && outline < 0.05) || !visible[i]) continue;
		shown += marker * (visible[i] ?? 0);
		indices.push(i);
		weights.push(Math.max(outline, Math.min(1, 1.3 * marker) ** 2) * (visible[i] ?? 0));
	}
	if (!(shown > LEAST_VISIBLE * whole)) return undefined;
	const column = (at: (index: number) => number): Float32Array => {
		const values = new Float32Array(indices.length);
		for (let k = 0; k < values.length; k++) values[k] = (weights[k] ?? 0) * at(indices[k] ?? 0);
		return values;
	};
	const tableBefore = (i: number): number => (table[i] ?? 0) * (i < seen.length / 2 ? -1 : 1);
	const usualPaper = paperShade(guess.id);
	const blends = blurred(
		layers.white.map((share, i) => share * (1 - share - usualPaper * (layers.paper[i] ?? 0))),
		grid,
		blur
	);
	const blend = (i: number): number => blends[i] ?? 0;
	const light = [
		column((i) => (white[i] ?? 0) + usualPaper * (paper[i] ?? 0)),
		column((i) => paper[i] ?? 0),
		column((i) => table[i] ?? 0),
		column(() => 1),
		column((i) => (i % grid.width) / grid.width - 0.5),
		// A shadow may lie before the card, or a sheet of paper behind it.
		column(tableBefore),
		// Light adds up before a camera's gamma, so a blend of black and white looks lighter than their mean.
		column(blend),
		column((i) => lettered[i] ?? 0)
	];
	const errors = column((i) => seen[i] ?? 0);
	const levels = leastSquares(light, errors, LIGHT_PULLS);
	const [contrast = 0, paperOffset = 0, tableLevel = 0, black = 0, , sided = 0, lift = 0, ink = 0] =
		levels ?? [];
	const isPrint =
		contrast > SHADES.leastContrast && black > SHADES.blackest && black + contrast < SHADES.whitest;
	if (!levels || !isPrint) return undefined;

	const onGrid = new Float32Array(seen.length);
	const weightsOnGrid = new Float32Array(seen.length);
	for (let k = 0; k < errors.length; k++) {
		let error = errors[k] ?? 0;
		for (let n = 0; n < light.length; n++) error -= (levels[n] ?? 0) * (light[n]?.[k] ?? 0);
		onGrid[indices[k] ?? 0] = errors[k] = error / contrast;
		weightsOnGrid[indices[k] ?? 0] = weights[k] ?? 0;
	}
	const [ofPaper, ofTable] = [usualPaper + paperOffset / contrast, tableLevel / contrast];
	const shades = white.map(
		(share, i) =>
			share +
			ofPaper * (paper[i] ?? 0) +
			ofTable * (table[i] ?? 0) +
			(sided * tableBefore(i) + lift * blend(i) + ink * (lettered[i] ?? 0)) / contrast
	);
	const misfit = Math.sqrt(dot(errors, errors) / dot(weights, weights));
	const fit = { ...guess, misfit, contrast, grid, blur, errors: onGrid, weights: weightsOnGrid };
	return { fit, shades, indices, weights, light, errors };
}

const LIGHT_PULLS = [0, 0.1, 0.01, 0, 0.3, 0.05, 0.02, 0.02].map((weight): Pull => ({
	towards: 0,
	weight
}));

/** One step towards a smaller misfit. Nothing, once it has settled. */
function improve(drawing: Drawing): Guess | undefined {
	const { fit, light, errors } = drawing;
	const { grid, placement, id } = fit;
	const cellPx = vec2.length(ovalOf(placement).long);
	const usualBendPx = cellPx * Math.hypot(USUAL_BEND, cellPx / SHORT_FOCAL_PX);
	const noise = 4 * fit.misfit ** 2;
	const pulls = onGrid(placement, grid).flatMap((term, n) =>
		[grid.x, grid.y].map((step, axis): Pull => {
			if (n < 3) return { towards: 0, weight: noise * (n === 0 ? 0.3 : 8) };
			const weight = (noise * vec2.squaredLength(step)) / usualBendPx ** 2;
			return { towards: -(term[axis] ?? 0), weight };
		})
	);
	pulls.push({ towards: USUAL_BLUR_PX - fit.blurPx, weight: 10 * noise }, ...LIGHT_PULLS);
	const step = leastSquares([...slopesOf(drawing), ...light], errors, pulls);
	if (!step) return undefined;

	const moved = placement.map((term, n) => {
		const along = vec2.scaleAndAdd([0, 0], term, grid.x, step[2 * n] ?? 0);
		return vec2.scaleAndAdd(along, along, grid.y, step[2 * n + 1] ?? 0);
	}) as Placement;
	const movedSamples = Math.hypot(...step.slice(0, 6).map((each, n) => (n < 2 ? each : 4 * each)));
	if (movedSamples > 2 * GRID_MARGIN) return undefined;
	const mostBlurPx = Math.max(BLUR_PX.most, cellPx / 3);
	const blurPx = clamp(fit.blurPx + (step[12] ?? 0), BLUR_PX.least, mostBlurPx);
	return { id, placement: moved, blurPx };
}

/** How the drawing changes with each number of its placement, and with its blur. */
function slopesOf({ fit, shades, indices, weights }: Drawing): Float32Array[] {
	const { grid, blur, blurPx } = fit;
	const { width, height } = grid;
	const [[cx, cy], [ax, ay], [dx, dy]] = onGrid(fit.placement, grid);
	const area = ax * dy - ay * dx;
	const [ux, uy, vx, vy] = [dy / area, -dx / area, -ay / area, ax / area];
	const [spreadX, spreadY] = [blur[0] ** 2, blur[1] ** 2];
	const [blurX, blurY] = [blurPx / vec2.squaredLength(grid.x), blurPx / vec2.squaredLength(grid.y)];
	const smearUU = spreadX * ux * ux + spreadY * uy * uy;
	const smearUV = spreadX * ux * vx + spreadY * uy * vy;
	const smearVV = spreadX * vx * vx + spreadY * vy * vy;
	const count = indices.length;
	const slopes = new Float32Array(13 * count);

	for (let k = 0; k < count; k++) {
		const i = indices[k] ?? 0;
		const weight = weights[k] ?? 0;
		const x = (i % width) + 0.5 - width / 2 - cx;
		const y = Math.floor(i / width) + 0.5 - height / 2 - cy;
		const u = ux * x + uy * y;
		const v = vx * x + vy * y;
		const here = shades[i] ?? 0;
		const left = shades[i - 1] ?? 0;
		const right = shades[i + 1] ?? 0;
		const above = shades[i - width] ?? 0;
		const below = shades[i + width] ?? 0;
		const curveX = left + right - 2 * here;
		const curveY = above + below - 2 * here;
		const falling = (shades[i - width - 1] ?? 0) + (shades[i + width + 1] ?? 0);
		const twist = (falling - (shades[i - width + 1] ?? 0) - (shades[i + width - 1] ?? 0)) / 4;
		for (let axis = 0; axis < 2; axis++) {
			const slope = (weight * (axis === 0 ? left - right : above - below)) / 2;
			// The blur does not stretch with the face, which matters where it is as wide as a cell.
			const withX = weight * spreadX * (axis === 0 ? curveX : twist);
			const withY = weight * spreadY * (axis === 0 ? twist : curveY);
			const withU = withX * ux + withY * uy;
			const withV = withX * vx + withY * vy;
			const at = axis * count + k;
			slopes[at] = slope;
			slopes[at + 2 * count] = slope * u - withU;
			slopes[at + 4 * count] = slope * v - withV;
			slopes[at + 6 * count] = slope * (u * u + smearUU) - 2 * u * withU;
			slopes[at + 8 * count] = slope * (u * v + smearUV) - u * withV - v * withU;
			slopes[at + 10 * count] = slope * (v * v + smearVV) - 2 * v * withV;
		}
		slopes[12 * count + k] = weight * (blurX * curveX + blurY * curveY);
	}
	return Array.from({ length: 13 }, (_, n) => slopes.subarray(n * count, (n + 1) * count));
}
