/** Pictures in, markers out. It searches only where something has changed, to spare the battery. */
import {
	mapCorners,
	type Marker,
	MAX_MARKERS,
	type PictureSize,
	spanOf
} from '#lib/sight/markers.ts';
import { Changes } from './changes.ts';
import type { Detect } from './detector.ts';
import type { Picture, Region } from './picture.ts';

/** All that ever leaves a picture. */
export interface Frame extends PictureSize {
	markers: Marker[];
	/** Of its brightest part, from 0 to 1. */
	brightness: number;
}

/** The detector finds more in a small picture once it is enlarged to this. */
const WORKING_SIDE_PX = 1920;
const MOST_ENLARGEMENT = 2.5;
/** The whole picture is searched this often anyway, in case a change was too faint. */
const SWEEP_FRAMES = 40;
/** A change may be a fingertip leaving one corner, so the search reaches a whole marker further. */
const MARGIN_SPANS = 1.7;
const LEAST_MARGIN_SHARE = 0.04;
/** The detector ignores a marker this close to the edge. */
const EDGE_PX = 8;

export class Scanner {
	readonly #detect: Detect;
	#last: (Frame & { changes: Changes }) | undefined;
	#sinceSweep = 0;
	#widestPx = 0;

	constructor(detect: Detect) {
		this.#detect = detect;
	}

	scan(picture: Picture): Frame {
		const { width, height } = picture;
		const last =
			this.#last?.width === width && this.#last.height === height ? this.#last : undefined;
		const changes = last?.changes ?? new Changes(picture);
		const tiles = changes.in(picture);

		this.#sinceSweep = last ? (this.#sinceSweep + 1) % SWEEP_FRAMES : 0;
		const margin = Math.max(LEAST_MARGIN_SHARE * width, MARGIN_SPANS * this.#widestPx);
		const regions =
			this.#sinceSweep === 0
				? [{ left: 0, top: 0, width, height }]
				: merged(tiles.map((tile) => grown(tile, margin, picture)));

		const found = regions.flatMap((region) => this.#search(picture, region));
		const unchanged = (last?.markers ?? []).filter(
			(marker) =>
				this.#sinceSweep > 0 &&
				!tiles.some((tile) => overlap(tile, boundsOf(marker))) &&
				!regions.some((region) => contains(region, grown(boundsOf(marker), EDGE_PX, picture))) &&
				!found.some((each) => each.id === marker.id && overlap(boundsOf(each), boundsOf(marker)))
		);
		const frame = {
			width,
			height,
			markers: [...unchanged, ...found].slice(0, MAX_MARKERS),
			brightness: changes.brightness
		};
		const spans = found.map(({ corners }) => spanOf(corners).widest);
		// A card that was once held up to the lens widens the margin only until the next sweep.
		if (this.#sinceSweep === 0 && spans.length > 0) this.#widestPx = 0;
		this.#widestPx = Math.max(this.#widestPx, ...spans);
		this.#last = { ...frame, changes };
		return frame;
	}

	#search(picture: Picture, region: Region): Marker[] {
		const fit = WORKING_SIDE_PX / Math.max(picture.width, picture.height);
		const markers = this.#detect(picture.read(region, 1), Math.min(fit, MOST_ENLARGEMENT));
		const tenths = (value: number): number => Math.round(10 * value) / 10;
		return markers.map(({ id, corners }) => ({
			id,
			corners: mapCorners(corners, ([x, y]) => [tenths(region.left + x), tenths(region.top + y)])
		}));
	}
}

function between(xs: number[], ys: number[]): Region {
	const [left, top] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
	const [right, bottom] = [Math.ceil(Math.max(...xs)), Math.ceil(Math.max(...ys))];
	return { left, top, width: right - left, height: bottom - top };
}

function boundsOf({ corners }: Marker): Region {
	return between(
		corners.map(([x]) => x),
		corners.map(([, y]) => y)
	);
}

function grown({ left, top, width, height }: Region, by: number, within: PictureSize): Region {
	return between(
		[Math.max(0, left - by), Math.min(within.width, left + width + by)],
		[Math.max(0, top - by), Math.min(within.height, top + height + by)]
	);
}

function around(a: Region, b: Region): Region {
	return between(
		[a.left, a.left + a.width, b.left, b.left + b.width],
		[a.top, a.top + a.height, b.top, b.top + b.height]
	);
}

function overlap(a: Region, b: Region): boolean {
	const { width, height } = around(a, b);
	return width < a.width + b.width && height < a.height + b.height;
}

function contains(outer: Region, inner: Region): boolean {
	const { width, height } = around(outer, inner);
	return width === outer.width && height === outer.height;
}

/** Regions that cover the same, of which no two overlap. */
function merged(regions: Region[]): Region[] {
	const add = (apart: Region[], region: Region): Region[] => {
		const met = apart.filter((other) => overlap(other, region));
		if (met.length === 0) return [...apart, region];
		const rest = apart.filter((other) => !met.includes(other));
		return add(rest, met.reduce(around, region));
	};
	return regions.reduce(add, []);
}
