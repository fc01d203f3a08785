/** Parts of a picture in shades of grey, and even grids of samples from them. */
import { clamp } from '#lib/clamp.ts';
import type { PictureSize, Point } from '#lib/sight/markers.ts';
import type { Picture, Region } from '../picture.ts';

export interface Grey extends PictureSize {
	/** The part of the picture that it shows, which may be larger than itself. */
	region: Region;
	data: Uint8Array;
	/** What it was made from. */
	rgba: Uint8ClampedArray;
}

/** Evenly spaced points in the picture: the middle one, and the steps along a row and a column. */
export interface Grid extends PictureSize {
	centre: Point;
	x: Point;
	y: Point;
}

const MOST_SUBSAMPLES = 4;

export function readGrey(picture: Picture, region: Region, size: PictureSize = region): Grey {
	const { width, height, data: rgba } = picture.read(region, size);
	const data = new Uint8Array(width * height);
	for (let i = 0, at = 0; i < data.length; i++, at += 4) {
		data[i] = (77 * (rgba[at] ?? 0) + 150 * (rgba[at + 1] ?? 0) + 29 * (rgba[at + 2] ?? 0)) >> 8;
	}
	return { region, width, height, data, rgba };
}

/** The mean shade around each point, row by row. Beyond its edges the grey goes on as it ends, or has the shade `beyond`. */
export function sample(
	{ region, width, height, data }: Grey,
	grid: Grid,
	beyond?: number
): Float32Array {
	const [scaleX, scaleY] = [width / region.width, height / region.height];
	const [xx, xy] = [grid.x[0] * scaleX, grid.x[1] * scaleY];
	const [yx, yy] = [grid.y[0] * scaleX, grid.y[1] * scaleY];
	const middleX = (grid.centre[0] - region.left) * scaleX - 0.5;
	const middleY = (grid.centre[1] - region.top) * scaleY - 0.5;
	const across = clamp(Math.round(Math.hypot(xx, xy)), 1, MOST_SUBSAMPLES);
	const down = clamp(Math.round(Math.hypot(yx, yy)), 1, MOST_SUBSAMPLES);

	const shades = new Float32Array(grid.width * grid.height);
	for (let row = 0; row < grid.height * down; row++) {
		const j = (row + 0.5) / down - grid.height / 2;
		const first = Math.floor(row / down) * grid.width;
		for (let column = 0; column < grid.width * across; column++) {
			const i = (column + 0.5) / across - grid.width / 2;
			const wantedX = middleX + i * xx + j * yx;
			const wantedY = middleY + i * xy + j * yy;
			const x = clamp(wantedX, 0, width - 1.001);
			const y = clamp(wantedY, 0, height - 1.001);
			const at = (y | 0) * width + (x | 0);
			const right = x - (x | 0);
			const upper = (data[at] ?? 0) * (1 - right) + (data[at + 1] ?? 0) * right;
			const lower = (data[at + width] ?? 0) * (1 - right) + (data[at + width + 1] ?? 0) * right;
			const to = first + ((column / across) | 0);
			const within = upper + (lower - upper) * (y - (y | 0));
			const shade = x === wantedX && y === wantedY ? within : (beyond ?? within);
			shades[to] = (shades[to] ?? 0) + shade / (across * down);
		}
	}
	return shades;
}

/** A Gaussian blur, whose standard deviations along a row and a column are in samples. */
export function blurred(shades: Float32Array, size: PictureSize, [x, y]: Point): Float32Array {
	return blurRows(blurRows(shades, size.width, x), size.height, y);
}

/** The rows come out as columns, so that doing it twice blurs both ways. */
function blurRows(shades: Float32Array, width: number, deviation: number): Float32Array {
	const reach = Math.ceil(2.3 * deviation);
	const weights = new Float32Array(2 * reach + 1);
	let total = 0;
	for (let i = -reach; i <= reach; i++) {
		total += weights[i + reach] = Math.exp(-(i * i) / (2 * deviation * deviation));
	}
	const height = shades.length / width;
	const turned = new Float32Array(shades.length);
	for (let y = 0; y < height; y++) {
		for (let x = 0; x < width; x++) {
			let sum = 0;
			for (let i = -reach; i <= reach; i++) {
				const from = x + i < 0 ? 0 : x + i < width ? x + i : width - 1;
				sum += (weights[i + reach] ?? 0) * (shades[y * width + from] ?? 0);
			}
			turned[x * height + y] = sum / total;
		}
	}
	return turned;
}

/**
 * Takes out the mean and scales the rest to a length of 1, in place, so that the dot product of two
 * such lists says how alike they are under any light. Returns the standard deviation that it had.
 */
export function normalise(shades: Float32Array): number {
	let [sum, squares] = [0, 0];
	for (let i = 0; i < shades.length; i++) {
		const shade = shades[i] ?? 0;
		sum += shade;
		squares += shade * shade;
	}
	const mean = sum / shades.length;
	const length = Math.sqrt(Math.max(squares - sum * mean, 1e-6));
	for (let i = 0; i < shades.length; i++) shades[i] = ((shades[i] ?? 0) - mean) / length;
	return length / Math.sqrt(shades.length);
}
