/** Finds where a picture has changed and come to rest again, from a thumbnail of it. */
import type { PictureSize } from '#lib/sight/markers.ts';
import { type Picture, type Region, wholeOf } from '../picture.ts';
import { readGrey } from './grey.ts';

const THUMBNAIL_SIDE = 400;
/** In pixels of the thumbnail. */
const TILE = 8;
/** Of 255. In a grainy picture a change has to be this many times the usual one, too. */
const LEAST_CHANGE = 16;
const GRAINS = 6;
const LEAST_PIXELS = 2;
/** The white of a few cards is at least this share of a picture. */
const BRIGHTEST_SHARE = 0.002;
/** So many more pictures of a still scene have to differ than repeat. */
const GRAINY_PICTURES = 30;

export interface Change {
	/** The tiles that had been changing until this picture. */
	settled: Region[];
	/** Of the picture's brightest part, from 0 to 1. */
	brightness: number;
	/** No pixel has changed at all, which a live sensor's grain does not allow for long. */
	isRepeat: boolean;
	/** This camera has shown such grain, so a picture that repeats has frozen. */
	hasGrain: boolean;
}

export class Changes {
	readonly #scale: number;
	readonly #size: PictureSize;
	readonly #columns: number;
	#last: { data: Uint8Array; sum: number } | undefined;
	/** How many pixels of each tile changed in the last picture. */
	#changed: Uint8Array;
	#grainy = 0;

	constructor({ width, height }: PictureSize) {
		const scale = (this.#scale = Math.min(1, THUMBNAIL_SIDE / Math.max(width, height)));
		this.#size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
		this.#columns = Math.ceil(this.#size.width / TILE);
		this.#changed = new Uint8Array(this.#columns * Math.ceil(this.#size.height / TILE));
	}

	in(picture: Picture): Change {
		const { data, width } = readGrey(picture, wholeOf(picture), this.#size);
		const shades = new Uint32Array(256);
		let sum = 1;
		for (let i = 0; i < data.length; i++) {
			const shade = data[i] ?? 0;
			shades[shade] = (shades[shade] ?? 0) + 1;
			sum += shade;
		}
		const last = this.#last ?? { data, sum };
		// A lamp or the camera's exposure changes all shades alike.
		const gain = sum / last.sum;
		const differences = new Uint8Array(data.length);
		const counts = new Uint32Array(256);
		for (let i = 0; i < data.length; i++) {
			const difference =
				Math.min(255, Math.abs((data[i] ?? 0) - gain * (last.data[i] ?? 0)) + 0.5) | 0;
			differences[i] = difference;
			counts[difference] = (counts[difference] ?? 0) + 1;
		}
		const least = Math.min(
			3 * LEAST_CHANGE,
			Math.max(LEAST_CHANGE, GRAINS * quantile(counts, 0.5))
		);
		const changed = new Uint8Array(this.#changed.length);
		for (let i = 0; i < data.length; i++) {
			if ((differences[i] ?? 0) < least) continue;
			const tile = Math.floor(i / width / TILE) * this.#columns + Math.floor((i % width) / TILE);
			changed[tile] = (changed[tile] ?? 0) + 1;
		}

		const side = TILE / this.#scale;
		const settled: Region[] = [];
		this.#changed.forEach((before, tile) => {
			if (before < LEAST_PIXELS || (changed[tile] ?? 0) >= LEAST_PIXELS) return;
			const [column, row] = [tile % this.#columns, Math.floor(tile / this.#columns)];
			settled.push({ left: column * side, top: row * side, width: side, height: side });
		});
		const isRepeat = last.data !== data && sum === last.sum && counts[0] === data.length;
		if (this.#grainy < GRAINY_PICTURES && changed.every((count) => count < LEAST_PIXELS))
			this.#grainy = Math.max(0, this.#grainy + (isRepeat ? -1 : 1));
		this.#changed = changed;
		this.#last = { data, sum };
		const brightness = quantile(shades, 1 - BRIGHTEST_SHARE) / 255;
		return { settled, brightness, isRepeat, hasGrain: this.#grainy >= GRAINY_PICTURES };
	}
}

function quantile(histogram: Uint32Array, share: number): number {
	let left = share * histogram.reduce((sum, count) => sum + count);
	return histogram.findIndex((count) => (left -= count) <= 0);
}
