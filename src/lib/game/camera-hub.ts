import { dequal } from 'dequal/lite';
import { createNanoEvents } from 'nanoevents';
import { GM } from '#lib/cards/cards.ts';
import type { Clock } from '#lib/clock.ts';
import type { Camera, CameraEvent, CameraProblem, Lens } from '#lib/devices/camera/camera.ts';
import type { CameraMemory } from '#lib/devices/camera/memory.ts';
import type { Frame, ReadMarker, Wanted } from '#lib/devices/camera/scanner.ts';
import { GM_MARKER, numberCards } from '#lib/party/markers.ts';
import type { Member } from '#lib/party/party.ts';
import type { Colour } from '#lib/pose.ts';
import { findHero } from '#lib/rules/fight.ts';
import type { Point } from '#lib/sight/markers.ts';
import { faceOf } from '#lib/sight/numbers.ts';
import { CAMERA } from '#lib/table/input.ts';
import { REPORTED } from '#lib/table/recognisers.ts';
import { Watchable } from '#lib/watchable.ts';
import type { Offer } from './arbiter.ts';
import type { CardSource, CardSources } from './card-sources.ts';
import type { Pairings } from './pairings.ts';
import { SeenCards } from './seen-cards.ts';
import type { Tabletop } from './tabletop.ts';

export type Holder = Member & { marker: number };

/** A card of the party, as the camera has it now. */
export interface WatchedCard {
	holder: Holder;
	/** None if it is not being read. */
	marker?: ReadMarker;
	/** The picture holds several markers with its number. */
	isTwice: boolean;
	/** A sensor or another camera follows it. */
	isFollowedElsewhere: boolean;
}

interface Surroundings {
	table: Tabletop;
	pairings: Pairings;
	sources: CardSources;
}

/** A camera as a source of cards. It speaks for each printed card from when it first sees it. */
export class CameraHub extends Watchable implements CardSource {
	/** Whether the user has started it. Before that it only shows its picture. */
	isFollowing = false;
	stream: MediaStream | undefined;
	lens: string | undefined;
	lenses: Lens[] = [];
	problem: CameraProblem | undefined;
	/** Frames are coming. */
	isSeeing = false;
	/** Frames come, but all are the very same, so they may show a table that is long gone. */
	seemsFrozen = false;

	readonly #around: Surroundings;
	readonly #camera: Camera;
	readonly #memory: CameraMemory;
	readonly #clock: Clock;
	readonly #frames = createNanoEvents<{ frame: (frame: Frame) => void }>();
	readonly #seen = new SeenCards();
	/**
	 * By card number, those that were missing at the start, and so have no known straight. One that is
	 * laid down in a break is straight. One that turns up in a fight may do so because it was tapped.
	 */
	readonly #late = new Map<number, 'missing' | 'turned-up'>();
	#holders: Holder[] = [];
	/** What the listeners last heard of. */
	#told: unknown;
	#pointer: Point | undefined;
	#party = '';
	#isAimed = false;
	#close: (() => void) | undefined;

	constructor(around: Surroundings, camera: Camera, memory: CameraMemory, clock: Clock) {
		super();
		this.#around = around;
		this.#camera = camera;
		this.#memory = memory;
		this.#clock = clock;
		const { lens, isOn } = memory.read();
		this.lens = lens;
		this.isFollowing = isOn;
		around.pairings.listen(() => this.#update());
		this.#update();
	}

	offers(): Offer[] {
		if (!this.isFollowing) return [];
		return this.#holders.flatMap(({ id: hero, marker }) => {
			const seen = this.#seen.lastSeen(marker);
			if (!seen || this.#late.has(marker)) return [];
			const isUp = this.isSeeing;
			const isUnseen = this.#seen.isLongUnseen(marker);
			// The table's recogniser has no frames of a card that another source has followed.
			const speaker = this.#around.sources.chosenFor(hero);
			const isShared = speaker !== undefined && speaker.setup.input !== CAMERA;
			return {
				hero,
				id: CAMERA,
				setup: isShared ? { input: REPORTED } : { input: CAMERA, marker },
				sees: 'pose',
				isUp,
				isUnseen: isUp && isUnseen,
				clarity: isUp && !isUnseen ? seen.clarity : 0,
				lies: { colour: faceOf(seen), sideways: false },
				rest: this.#seen.lastRest(marker)
			};
		});
	}

	watchedCards(): WatchedCard[] {
		return this.#holders
			.filter(({ sitsOut }) => !sitsOut)
			.map((holder) => {
				const markers = this.#seen.inView(holder.marker);
				const source = this.#around.sources.chosenFor(holder.id);
				const isFollowedElsewhere =
					source !== undefined && source.id !== CAMERA && source.isUp && !source.isUnseen;
				return { holder, marker: markers[0], isTwice: markers.length > 1, isFollowedElsewhere };
			});
	}

	/** Frames are no change of state, as ten come each second. Returns a function that stops it. */
	onFrame(listener: (frame: Frame) => void): () => void {
		return this.#frames.on('frame', listener);
	}

	/** Keeps the camera open for its picture, until the returned function is called. */
	aim(): () => void {
		this.#isAimed = true;
		if (this.problem) this.reopen();
		else this.#update();
		return () => {
			this.#isAimed = false;
			this.#update();
		};
	}

	/** A card that has not been found lies here in the picture. */
	pointAt(point: Point): void {
		this.#pointer = point;
	}

	/** After a problem, or with another lens. */
	reopen(lens = this.lens): void {
		this.#shut();
		this.lens = lens;
		this.#remember();
		this.#update();
	}

	/** The cards in the picture lie straight. Returns the colours that the heroes' cards show. */
	start(): [hero: string, colour: Colour][] {
		const { table } = this.#around;
		const watched = this.watchedCards();
		this.#late.clear();
		for (const { holder, marker } of watched) {
			if (marker) continue;
			this.#seen.forget(holder.marker);
			this.#late.set(holder.marker, 'missing');
		}
		// Letting go of every card first makes the fight forget how they lay.
		this.isFollowing = false;
		this.changed();
		this.#follow(true);

		const fight = table.view?.fight;
		return watched.flatMap(({ holder: { id: hero }, marker }) => {
			if (!marker) return [];
			if (fight && (hero === GM || findHero(fight, hero))) table.say({ do: 'straight', hero });
			return hero === GM ? [] : [[hero, faceOf(marker)] as [string, Colour]];
		});
	}

	/** The cards that are being read, but are not followed until somebody says that they lie straight. */
	turnedUp(): Holder[] {
		return this.watchedCards()
			.filter(({ marker, isFollowedElsewhere }) => marker && !isFollowedElsewhere)
			.filter(({ holder }) => this.#late.get(holder.marker) === 'turned-up')
			.map(({ holder }) => holder);
	}

	followAsStraight(holders: Holder[]): void {
		const { table } = this.#around;
		for (const { id, marker } of holders) {
			this.#late.delete(marker);
			const [hero, seen] = [
				table.view && findHero(table.view.fight, id),
				this.#seen.lastSeen(marker)
			];
			if (hero && seen && hero.colour !== faceOf(seen))
				table.say({ do: 'set', hero: id, colour: faceOf(seen) });
		}
		this.#update();
	}

	/** Follows the cards as they lie, without a word on which are straight. */
	resume(): void {
		this.#follow(true);
	}

	stop(): void {
		this.#follow(false);
	}

	#follow(isFollowing: boolean): void {
		this.isFollowing = isFollowing;
		this.#remember();
		this.#update();
	}

	#remember(): void {
		this.#memory.write({ lens: this.lens, isOn: this.isFollowing });
	}

	/** Brings the camera in line with the party, and with whether anybody wants it. */
	#update(): void {
		const { current, isActive, gm } = this.#around.pairings;
		const heroes = numberCards(current).members;
		this.#holders = gm ? [...heroes, { ...gm, marker: GM_MARKER }] : heroes;
		if (current.id !== this.#party) this.#seen.forgetAll();
		this.#party = current.id;

		if (isActive && (this.isFollowing || this.#isAimed)) {
			this.#close ??= this.#camera.watch(
				this.lens,
				(event) => this.#hear(event),
				() => this.#wanted()
			);
		} else {
			this.#shut();
			this.#seen.forgetAll();
		}
		this.#tell();
	}

	#shut(): void {
		this.#close?.();
		this.#close = this.#pointer = this.stream = this.problem = undefined;
		this.isSeeing = this.seemsFrozen = false;
	}

	#wanted(): Wanted {
		// The card of one who sits out is followed if it is there, as it may lie sideways when they return.
		const sought = this.#holders.filter(
			({ sitsOut, marker }) => !sitsOut || this.#seen.isFresh || this.#seen.lastSeen(marker)
		);
		return { cards: sought.map(({ marker }) => marker), pointer: this.#pointer };
	}

	#hear(event: CameraEvent): void {
		if (event.kind === 'frame') return this.#see(event.frame);
		if (event.kind === 'open') {
			({ stream: this.stream, lens: this.lens, lenses: this.lenses } = event);
		} else if (event.problem === this.problem) return;
		else this.problem = event.problem;
		this.isSeeing = false;
		this.#tell();
	}

	#noteLate(): void {
		for (const [card, state] of this.#late) {
			if (state !== 'missing' || !this.#seen.lastSeen(card)) continue;
			if (this.#around.table.view) this.#late.set(card, 'turned-up');
			else this.#late.delete(card);
		}
	}

	#describe(): unknown {
		return [this.offers(), this.turnedUp(), this.isSeeing, this.seemsFrozen];
	}

	#tell(): void {
		this.#told = this.#describe();
		this.changed();
	}

	#see(frame: Frame): void {
		const { width, height, markers } = frame;
		const cards = this.#holders.map(({ marker }) => marker);
		this.#seen.note(frame, cards, this.#clock.now(), !this.isSeeing);
		Object.assign(this, {
			isSeeing: true,
			seemsFrozen: this.#seen.seemsFrozen,
			problem: undefined
		});
		this.#noteLate();
		// Any frame may bring a card, or be the one by which a card has long been missing.
		if (!dequal(this.#told, this.#describe())) this.#tell();
		const corners = markers.map(({ id, corners }) => ({ id, corners }));
		this.#around.sources.feed(CAMERA, {
			kind: 'seen',
			markers: corners,
			camera: { width, height }
		});
		this.#frames.emit('frame', frame);
	}
}
