/** Pictures in, markers out. It knows the party's cards and where they lay, and works only where something has changed. */
import { dequal } from 'dequal/lite';
import { clamp } from '#lib/clamp.ts';
import { mapCorners, type Marker, type PictureSize, type Point } from '#lib/sight/markers.ts';
import { cardNumber } from '#lib/sight/numbers.ts';
import { mirrored, overlap, type Picture, type Region, wholeOf } from './picture.ts';
import { Changes } from './reader/changes.ts';
import { type Attempt, attemptsAt, attemptsNear, facesOf } from './reader/nearby.ts';
import { cellsFrom, cornersOf, isMirrored, type Oval, regionOf } from './reader/placement.ts';
import { BEYOND_DOUBT, isSure, type Reading, Search } from './reader/search.ts';
import { Sweep } from './reader/sweep.ts';
import { Track } from './reader/track.ts';

export interface ReadMarker extends Marker {
	/** How well it was read, from 0 to 1. */
	clarity: number;
}

/** All that ever leaves a picture. */
export interface Frame extends PictureSize {
	markers: ReadMarker[];
	/** Of its brightest part, from 0 to 1. */
	brightness: number;
	/** The camera mirrors its picture. The markers are given as if it did not. */
	isMirrored?: boolean;
	/** Some of the party's cards are missing, and places are left in which to look for them. */
	isSearching?: boolean;
	/** It is the same as the last one, down to its grain. */
	isRepeat?: boolean;
	/** This camera's pictures of a still table have differed, so a repeat is no sign of life. */
	hasGrain?: boolean;
}

export interface Wanted {
	/** The numbers of the cards that are worth looking hard for. */
	cards: readonly number[];
	/** Where the user last said that a missing one lies. */
	pointer?: Point;
}

/** No further search is begun in a frame that has cost this much. */
const FRAME_EFFORT = 14e6;
/** In frames. A change may have been too faint to notice, so everything is tried again now and then. */
const AGAIN = { near: 25, squares: 60, all: 300 };
/** The likely places have been tried by then, so a card may be called missing while the search goes on. */
const FIRST_LOOK_FRAMES = 35;
const MOST_STRANGERS = 16;
/** Two markers cannot be closer than this, in cells. */
const APART_CELLS = 4;

/** A card that has gone from where it lay. */
interface Hunt {
	lay: Oval;
	attempts: Attempt[];
	isBegun?: boolean;
}

export class Scanner {
	#wanted: Wanted = { cards: [] };
	#view: View | undefined;

	scan(picture: Picture, wanted: Wanted): Frame {
		const { width, height } = picture;
		let view = this.#view;
		if (view?.size.width !== width || view.size.height !== height)
			view = new View({ width, height }, false);
		else if (view.seemsMirrored) view = new View(view.size, !view.isMirrored);
		this.#view = view;

		const { cards, pointer } = wanted;
		if (cards.some((card) => !this.#wanted.cards.includes(card))) view.searchAll();
		if (pointer && !dequal(pointer, this.#wanted.pointer)) view.searchAt(pointer, cards);
		this.#wanted = wanted;
		return view.scan(view.isMirrored ? mirrored(picture) : picture, cards);
	}
}

/** What is known of the pictures of one size, and of one way round. */
class View {
	readonly size: PictureSize;
	readonly isMirrored: boolean;
	readonly #changes: Changes;
	readonly #sweep: Sweep;
	/** By card. */
	readonly #hunts = new Map<number, Hunt>();
	readonly #mirroredIds = new Set<number>();
	#pointed: Attempt[] = [];
	#tracks: Track[] = [];
	#frames = 0;
	#isFirstLook = true;

	constructor(size: PictureSize, isMirrored: boolean) {
		this.size = size;
		this.isMirrored = isMirrored;
		this.#changes = new Changes(size);
		this.#sweep = new Sweep(size);
	}

	/** A window may show a card's reflection, so most of the markers have to be mirrored. */
	get seemsMirrored(): boolean {
		return this.#mirroredIds.size > this.#tracks.length + this.#hunts.size;
	}

	searchAll(): void {
		this.#frames = 0;
		this.#isFirstLook = true;
	}

	searchAt(point: Point, cards: readonly number[]): void {
		const missing = this.#missing(cards);
		this.#pointed =
			missing.length > 0 ? attemptsAt(missing.flatMap(facesOf), point, this.size) : [];
	}

	scan(picture: Picture, cards: readonly number[]): Frame {
		const search = new Search(picture);
		const { settled, ...look } = this.#changes.in(picture);
		this.#follow(picture, search, cards);
		this.#plan(settled, cards);
		const onRead = (reading: Reading): void => this.#add(reading, picture, cards);
		while (search.effort < FRAME_EFFORT && this.#work(search, cards, onRead));
		if (this.#sweep.isDone || this.#frames > FIRST_LOOK_FRAMES) this.#isFirstLook = false;

		const markers = this.#tracks.map(({ reading }) => markerOf(reading));
		const isSearching =
			this.#missing(cards).length > 0 && (this.#isFirstLook || this.#pointed.length > 0);
		return { ...this.size, ...look, markers, isMirrored: this.isMirrored, isSearching };
	}

	#follow(picture: Picture, search: Search, cards: readonly number[]): void {
		this.#tracks = this.#tracks.flatMap((track) => {
			const next = track.into(picture, search);
			const card = cardNumber(track.reading);
			if (!next && cards.includes(card)) this.#hunt(card, track.oval);
			return next ?? [];
		});
	}

	#hunt(card: number, lay: Oval): void {
		this.#hunts.set(card, { lay, attempts: attemptsNear(card, lay, this.size) });
	}

	#plan(settled: Region[], cards: readonly number[]): void {
		const isTimeFor = (frames: number): boolean => this.#frames % frames === 0;
		for (const [card, { lay }] of this.#hunts) {
			const place = regionOf(lay, [12, 12], this.size);
			if (!cards.includes(card)) this.#hunts.delete(card);
			else if (isTimeFor(AGAIN.near) || settled.some((tile) => overlap(tile, place)))
				this.#hunt(card, lay);
		}
		this.#sweep.add(isTimeFor(AGAIN.all) ? [wholeOf(this.size)] : settled);
		if (isTimeFor(AGAIN.squares)) this.#sweep.addSquares();
		this.#frames++;
	}

	/** The most pressing piece of work. Returns false if there is none. */
	#work(search: Search, cards: readonly number[], onRead: (reading: Reading) => void): boolean {
		// When most cards have gone at once, a round has ended. If a glance finds none of them, the camera has moved.
		const isKnocked = this.#hunts.size > this.#tracks.length + 1 && this.#sweep.hasSquares;
		const [hunt] = [...this.#hunts.values()]
			.filter(({ isBegun }) => !(isKnocked && isBegun))
			.sort((a, b) => b.attempts.length - a.attempts.length);
		if (hunt) hunt.isBegun = true;
		const attempt = hunt?.attempts.shift() ?? this.#pointed.shift();
		if (attempt) {
			const reading = attempt(search);
			if (isSure(reading)) onRead(reading);
			return true;
		}
		const isFree = (oval: Oval): boolean =>
			!this.#tracks.some((track) => cellsFrom(track.oval, oval.centre) < APART_CELLS);
		return this.#sweep.step(search, this.#missing(cards).flatMap(facesOf), isFree, onRead);
	}

	#missing(cards: readonly number[]): number[] {
		const found = this.#tracks.map(({ reading }) => cardNumber(reading));
		return cards.filter((card) => !found.includes(card) || this.#hunts.has(card));
	}

	#add(reading: Reading, picture: Picture, cards: readonly number[]): void {
		if (isMirrored(reading.placement)) {
			if (reading.lead >= BEYOND_DOUBT) this.#mirroredIds.add(reading.id);
			return;
		}
		const card = cardNumber(reading);
		const others = this.#tracks.filter(
			({ oval }) => cellsFrom(oval, reading.placement[0]) < APART_CELLS
		);
		if (
			others.some((other) => other.reading.id === reading.id || other.reading.lead >= reading.lead)
		)
			return;
		// A stranger's marker was chosen from hundreds, so it needs more of a lead.
		const hasRoom = this.#tracks.length < cards.length + MOST_STRANGERS;
		if (!cards.includes(card) && !(hasRoom && reading.lead >= BEYOND_DOUBT)) return;
		this.#tracks = [
			...this.#tracks.filter((track) => !others.includes(track)),
			new Track(reading, picture)
		];
		this.#hunts.delete(card);
		if (cards.includes(card)) this.#pointed = [];
	}
}

function markerOf({ id, placement, lead }: Reading): ReadMarker {
	const tenths = (value: number): number => Math.round(10 * value) / 10;
	return {
		id,
		corners: mapCorners(cornersOf(placement), ([x, y]) => [tenths(x), tenths(y)]),
		// A lead of 1.6 leaves room for the other face to read worse, and one of 50 is as good as any.
		clarity: clamp(Math.floor(5 + (5 * Math.log(lead / 1.6)) / Math.log(30)) / 10, 0.1, 1)
	};
}
