/** Finds where a picture has changed, from a thumbnail of it. */
import type { PictureSize } from '#lib/sight/markers.ts';
import type { Picture, Region } from './picture.ts';

const THUMBNAIL_WIDTH = 320;
/** In pixels of the thumbnail. */
const TILE = 8;
/** Of 255. More than a dim camera's noise, and less than a dim marker's contrast. */
const LEAST_CHANGE = 20;
const LEAST_PIXELS = 2;
/** A move's last frame may be blurred, so its place is searched this often in all. */
const LOOKS = 4;

export class Changes {
	/** Of the brightest tile, from 0 to 1. */
	brightness = 0;
	readonly #scale: number;
	readonly #columns: number;
	/** Each tile as it was when it last changed, so that a slow change adds up. */
	readonly #known: Uint8Array;
	readonly #looksLeft: Uint8Array;

	constructor({ width, height }: PictureSize) {
		this.#scale = Math.min(1, THUMBNAIL_WIDTH / Math.max(width, height));
		this.#columns = Math.ceil((width * this.#scale) / TILE);
		this.#looksLeft = new Uint8Array(this.#columns * Math.ceil((height * this.#scale) / TILE));
		this.#known = new Uint8Array(this.#looksLeft.length * TILE * TILE);
	}

	/** The tiles that have changed in this picture or just before it. */
	in(picture: Picture): Region[] {
		const whole = { left: 0, top: 0, width: picture.width, height: picture.height };
		const { data, width, height } = picture.read(whole, this.#scale);
		const side = TILE / this.#scale;
		const greens = new Uint8Array(TILE * TILE);
		const changed: Region[] = [];
		let brightest = 0;

		this.#looksLeft.forEach((looksLeft, tile) => {
			const [column, row] = [tile % this.#columns, Math.floor(tile / this.#columns)];
			let differing = 0;
			let sum = 0;
			for (let i = 0; i < greens.length; i++) {
				const x = Math.min(column * TILE + (i % TILE), width - 1);
				const y = Math.min(row * TILE + Math.floor(i / TILE), height - 1);
				const green = (greens[i] = data[4 * (y * width + x) + 1] ?? 0);
				const known = this.#known[tile * greens.length + i] ?? 0;
				if (Math.abs(green - known) >= LEAST_CHANGE) differing++;
				sum += green;
			}
			brightest = Math.max(brightest, sum);
			if (differing >= LEAST_PIXELS) this.#known.set(greens, tile * greens.length);
			const looks = differing >= LEAST_PIXELS ? LOOKS : looksLeft;
			if (looks === 0) return;
			this.#looksLeft[tile] = looks - 1;
			changed.push({ left: column * side, top: row * side, width: side, height: side });
		});
		this.brightness = brightest / greens.length / 255;
		return changed;
	}
}
