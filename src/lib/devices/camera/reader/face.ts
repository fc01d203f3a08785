/** How a printed face should look, in a grid of samples. */
import { vec2 } from 'gl-matrix';
import { clamp } from '#lib/clamp.ts';
import type { Colour } from '#lib/pose.ts';
import type { Point } from '#lib/sight/markers.ts';
import { CARD_NUMBERS, cardNumber, faceOf } from '#lib/sight/numbers.ts';
import { markerCells } from '#lib/sight/pattern.ts';
import type { Grid } from './grey.ts';
import type { Placement } from './placement.ts';

/** In place of an id: the borders that all markers share, around a grey middle. */
export const ANY_MARKER = -1;
/** From the middle to the edge of the white border. */
export const WHITE_REACH = 5;
/** The same for the card's paper, between the poker and the large size. */
export const PAPER_REACH = { across: 5.8, down: 7.8 };
/** About where a card's lettering is: its middle, and how far it reaches from there. */
const LETTERING = { down: 6.3, across: 2.6, tall: 0.6 };
/** The marker's cells, with one more ring of white around them. */
const SIDE = 12;
/** A face is sampled at least this finely, in cells. */
const FINEST_STEP = 0.45;

/** For each sample, the shares of it that show each of these. The rest is black ink. */
export interface Layers {
	white: Float32Array;
	paper: Float32Array;
	table: Float32Array;
	/** The part of `paper` on which the name and the word are printed. */
	lettered: Float32Array;
}

/** Both faces of the GM's card are yellow. */
export function paperOf(id: number): Colour | 'yellow' {
	return cardNumber({ id }) === CARD_NUMBERS - 1 ? 'yellow' : faceOf({ id });
}

/** How light a face's paper is, from black ink at 0 to white at 1. */
export function paperShade(id: number): number {
	return id === ANY_MARKER ? 0.5 : paperOf(id) === 'red' ? 0.25 : 0.75;
}

const patterns = new Map<number, Float32Array>();

function patternOf(id: number): Float32Array {
	let pattern = patterns.get(id);
	if (pattern) return pattern;
	const cells = markerCells(Math.max(id, 0));
	pattern = new Float32Array(SIDE * SIDE).map((_, i) => {
		const [x, y] = [clamp((i % SIDE) - 1, 0, 9), clamp(Math.floor(i / SIDE) - 1, 0, 9)];
		const isCode = Math.min(x, y, 9 - x, 9 - y) > 1;
		return id === ANY_MARKER && isCode ? 0.5 : (cells[10 * y + x] ?? 0);
	});
	patterns.set(id, pattern);
	return pattern;
}

/** A placement, in steps of a grid from its middle. */
export function onGrid(placement: Placement, { centre, x, y }: Grid): Placement {
	const area = x[0] * y[1] - x[1] * y[0];
	return placement.map((term, i): Point => {
		const [a, b] = i === 0 ? (vec2.subtract([0, 0], term, centre) as Point) : term;
		return [(a * y[1] - b * y[0]) / area, (b * x[0] - a * x[1]) / area];
	}) as Placement;
}

/**
 * Calls back with the point of the face that each sample shows. A sample that spans much of a face
 * is visited several times, each for its `share`.
 */
export function visitSamples(
	placement: Placement,
	grid: Grid,
	visit: (index: number, u: number, v: number, share: number) => void
): void {
	const { width, height } = grid;
	const [[cx, cy], [ax, ay], [dx, dy], uu, uv, vv] = onGrid(placement, grid);
	const area = ax * dy - ay * dx;
	const [ux, uy, vx, vy] = [dy / area, -dx / area, -ay / area, ax / area];
	const inCells = ([x, y]: Point): Point => [ux * x + uy * y, vx * x + vy * y];
	const [[uuU, uuV], [uvU, uvV], [vvU, vvV]] = [inCells(uu), inCells(uv), inCells(vv)];
	const down = clamp(Math.ceil(Math.hypot(uy, vy) / FINEST_STEP), 1, 12);
	for (let row = 0; row < height * down; row++) {
		const y = (row + 0.5) / down - height / 2 - cy;
		const first = Math.floor(row / down) * width;
		for (let column = 0; column < width; column++) {
			const x = column + 0.5 - width / 2 - cx;
			let u = ux * x + uy * y;
			let v = vx * x + vy * y;
			// Newton's method. The floor keeps it from running off where a curled end folds out of sight.
			for (let step = 0; step < 2; step++) {
				const offU = u - ux * x - uy * y + (uuU * u + uvU * v) * u + vvU * v * v;
				const offV = v - vx * x - vy * y + (uuV * u + uvV * v) * u + vvV * v * v;
				const a = 1 + 2 * uuU * u + uvU * v;
				const b = uvU * u + 2 * vvU * v;
				const c = 2 * uuV * u + uvV * v;
				const d = 1 + uvV * u + 2 * vvV * v;
				const stretch = Math.max(a * d - b * c, 0.3);
				u -= (d * offU - b * offV) / stretch;
				v -= (a * offV - c * offU) / stretch;
			}
			visit(first + column, u, v, 1 / down);
		}
	}
}

/** Edges are one sample soft, so that a small move of the face makes a small change. */
export function drawFace(id: number, placement: Placement, grid: Grid): Layers {
	const pattern = patternOf(id);
	const count = grid.width * grid.height;
	const white = new Float32Array(count);
	const paper = new Float32Array(count);
	const table = new Float32Array(count).fill(1);
	const lettered = new Float32Array(count);
	visitSamples(placement, grid, (i, u, v, share) => {
		const card = edge(PAPER_REACH.across - Math.abs(u)) * edge(PAPER_REACH.down - Math.abs(v));
		if (card === 0) return;
		const marker = edge(WHITE_REACH - Math.abs(u)) * edge(WHITE_REACH - Math.abs(v));
		table[i] = (table[i] ?? 0) - share * card;
		paper[i] = (paper[i] ?? 0) + share * (card - marker);
		if (marker === 0) {
			const inLine = edge(LETTERING.tall - Math.abs(Math.abs(v) - LETTERING.down));
			lettered[i] = (lettered[i] ?? 0) + share * inLine * edge(LETTERING.across - Math.abs(u));
			return;
		}
		const x = u + (SIDE - 1) / 2;
		const y = v + (SIDE - 1) / 2;
		const at = (y | 0) * SIDE + (x | 0);
		const right = edge(x - (x | 0) - 0.5);
		const upper = (pattern[at] ?? 0) * (1 - right) + (pattern[at + 1] ?? 0) * right;
		const lower = (pattern[at + SIDE] ?? 0) * (1 - right) + (pattern[at + SIDE + 1] ?? 0) * right;
		white[i] =
			(white[i] ?? 0) + share * marker * (upper + (lower - upper) * edge(y - (y | 0) - 0.5));
	});
	return { white, paper, table, lettered };
}

function edge(insideCells: number): number {
	return clamp(0.5 + insideCells / FINEST_STEP, 0, 1);
}
