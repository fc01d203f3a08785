/** The search for markers whose place is not known. It is spread over frames, the cheapest part first. */
import { vec2 } from 'gl-matrix';
import type { PictureSize } from '#lib/sight/markers.ts';
import { cornersOfRegion, overlap, type Region, regionAround, wholeOf } from '../picture.ts';
import { darkSquares, stripedStreaks } from './candidates.ts';
import type { Grey } from './grey.ts';
import type { Doubt } from './guesses.ts';
import { type Oval, regionOf } from './placement.ts';
import { DOUBTS, isSure, type Place, type Reading, type Search } from './search.ts';
import { paperAround } from './tint.ts';

/** A change may be a finger leaving one corner, so the search reaches this share of the picture further. */
const MARGIN_SHARE = 0.07;
/** Streaks are looked for in so many bands, one after the other. */
const BANDS = 5;
/**
 * A card that is not at the table is never found, so over time each frame earns only this much
 * effort for the costly part. What is saved up pays for a quick look at a whole new picture.
 */
const ALLOWANCE = { frame: 2e6, most: 800e6 };
/** Of a cell, in pixels. Less, and a marker that is partly covered cannot be read. */
const LEAST_PART_PX = 1.8;
const MOST_PLACES = 250;
/** Below this, a place has too little colour around it to be worth a close look. */
const LEAST_PAPER = 0.18;
const LIKELY_PAPER = { square: 0.25, streak: 0.5 };

interface Candidate {
	oval: Oval;
	/** How much paper seems to lie around it. */
	paper: number;
}

export class Sweep {
	readonly #picture: PictureSize;
	#tilesForSquares: Region[] = [];
	#tilesForStreaks = new Set<Region>();
	#squares: Candidate[] = [];
	/** The most promising last. */
	#places: (Place & Candidate)[] = [];
	#bands: { region: Region; tiles: Region[] }[] = [];
	#allowance = ALLOWANCE.most;

	constructor(picture: PictureSize) {
		this.#picture = picture;
	}

	get isDone(): boolean {
		const queues = [this.#tilesForSquares, this.#squares, this.#places, this.#bands];
		return this.#tilesForStreaks.size === 0 && queues.every(({ length }) => length === 0);
	}

	get hasSquares(): boolean {
		return this.#squares.length > 0 || this.#tilesForSquares.length > 0;
	}

	/** Once for each frame. */
	add(tiles: Region[]): void {
		this.#allowance = Math.min(ALLOWANCE.most, this.#allowance + ALLOWANCE.frame);
		this.#tilesForSquares.push(...tiles);
		for (const tile of tiles) this.#tilesForStreaks.add(tile);
		// On a table that is never still, one look at all of it is cheaper than the list.
		if (this.#tilesForStreaks.size > 2000)
			this.#tilesForStreaks = new Set([wholeOf(this.#picture)]);
	}

	/** Only for markers that are plain to see, such as a spare print. */
	addSquares(): void {
		this.#tilesForSquares = [wholeOf(this.#picture)];
	}

	/**
	 * Does one piece of the work, and returns false if there was none to do. `ids` are the missing
	 * faces, and `isFree` tells a place from those of the markers that are known.
	 */
	step(
		search: Search,
		ids: number[],
		isFree: (oval: Oval) => boolean,
		onRead: (reading: Reading) => void
	): boolean {
		const square = this.#areStreaksFirst(ids) ? undefined : this.#squares.pop();
		if (square) {
			if (!isFree(square.oval)) return true;
			const reading = search.decode(square.oval);
			if (isSure(reading)) onRead(reading);
			else if (vec2.length(square.oval.short) >= LEAST_PART_PX) {
				this.#queue([square], DOUBTS.part, 0.5);
				if (this.#isAtSide(square.oval)) this.#queue([square], DOUBTS.cut, 1);
			}
			return true;
		}
		if (this.#squares.length === 0 && this.#tilesForSquares.length > 0) {
			const tiles = this.#tilesForSquares.splice(0);
			this.#squares = this.#candidates(darkSquares, search.survey(this.#around(tiles)), tiles);
			return true;
		}
		if (ids.length === 0) {
			[this.#places, this.#bands, this.#tilesForStreaks] = [[], [], new Set()];
			return false;
		}
		if (this.#allowance < 0 || this.isDone) return false;

		const before = search.effort;
		const place = this.#nextPlace(search);
		const reading = place && isFree(place.oval) ? search.among(ids, [place]) : undefined;
		if (isSure(reading)) onRead(reading);
		this.#allowance -= search.effort - before;
		return true;
	}

	/** Sharp print on a sheet makes hundreds of squares with no colour around them. A likely streak goes before those. */
	#areStreaksFirst(ids: number[]): boolean {
		const isDull = (this.#squares.at(-1)?.paper ?? Infinity) < LIKELY_PAPER.square;
		const isLikely = (this.#places.at(-1)?.paper ?? 0) > LIKELY_PAPER.streak;
		const isUnsurveyed = this.#tilesForStreaks.size > 0 || this.#bands.length > 0;
		return isDull && ids.length > 0 && this.#allowance >= 0 && (isLikely || isUnsurveyed);
	}

	#isAtSide(oval: Oval): boolean {
		const { left, width } = regionOf(oval, [5, 5], this.#picture);
		return left === 0 || left + width === this.#picture.width;
	}

	#nextPlace(search: Search): Place | undefined {
		if (this.#bands.length === 0 && this.#tilesForStreaks.size > 0) {
			const tiles = [...this.#tilesForStreaks];
			this.#tilesForStreaks.clear();
			this.#bands = bandsOf(this.#around(tiles), this.#picture).map((region) => ({
				region,
				tiles
			}));
		}
		const band = this.#bands.shift();
		if (!band) return this.#places.pop();
		const streaks = this.#candidates(stripedStreaks, search.survey(band.region), band.tiles);
		this.#queue(streaks, DOUBTS.streak, 1);
		this.#queue(streaks, DOUBTS.ragged, 0.25);
		return undefined;
	}

	#queue(candidates: Candidate[], doubt: Doubt, worth: number): void {
		for (const { oval, paper } of candidates) {
			if (paper >= LEAST_PAPER) this.#places.push({ oval, doubt, paper: paper * worth });
		}
		this.#places = this.#places.sort((a, b) => a.paper - b.paper).slice(-MOST_PLACES);
	}

	#around(tiles: Region[]): Region {
		return regionAround(
			tiles.flatMap(cornersOfRegion),
			MARGIN_SHARE * this.#picture.width,
			this.#picture
		);
	}

	#candidates(find: (grey: Grey) => Oval[], grey: Grey, tiles: Region[]): Candidate[] {
		return find(grey)
			.filter((oval) => {
				const region = regionOf(oval, [5, 5], this.#picture);
				return tiles.some((tile) => overlap(tile, region));
			})
			.map((oval) => ({ oval, paper: paperAround(grey, oval) }))
			.sort((a, b) => a.paper - b.paper);
	}
}

/** They overlap by more than a streak is tall. */
function bandsOf(region: Region, picture: PictureSize): Region[] {
	const count = Math.ceil((BANDS * region.height) / picture.height);
	const [height, right] = [region.height / count, region.left + region.width];
	return Array.from({ length: count }, (_, band) => {
		const top = region.top + band * height;
		return regionAround(
			[
				[region.left, top],
				[right, top + height]
			],
			0.012 * picture.width,
			picture
		);
	});
}
