/** What one camera has lately seen of each card, by the card's number. */
import type { Frame, ReadMarker } from '#lib/devices/camera/scanner.ts';
import type { Rest } from '#lib/pose.ts';
import { cardNumber } from '#lib/sight/numbers.ts';
import { createSight, forgetTold, look, type Sight, sightOf } from '#lib/sight/sight.ts';

/** An arm hides a card for less than this, and a move takes less. */
const LONG_UNSEEN_MS = 8000;
/** For a camera that has shown no grain, as one that smooths it away may well repeat itself for a while. */
const UNCHANGED_MS = { warn: 20_000, giveUp: 60_000 };
/** A card that was seen this lately is in the picture, whatever one frame says. */
const IN_VIEW_MS = 1500;

export class SeenCards {
	readonly #last = new Map<number, { markers: ReadMarker[]; atMs: number }>();
	readonly #rests = new Map<number, Rest>();
	#sight: Sight | undefined;
	#frameAtMs = 0;
	#firstFrameAtMs = 0;
	#changedAtMs = 0;

	/** The pictures have only just begun to come. */
	get isFresh(): boolean {
		return this.#frameAtMs - this.#firstFrameAtMs < LONG_UNSEEN_MS;
	}

	get seemsFrozen(): boolean {
		return this.#frameAtMs - this.#changedAtMs > UNCHANGED_MS.warn;
	}

	/** `isFirst` since the camera was opened or had a problem. */
	note(frame: Frame, cards: number[], atMs: number, isFirst: boolean): void {
		this.#frameAtMs = atMs;
		const sight = (this.#sight = sightOf(this.#sight ?? createSight(frame), frame));
		if (isFirst) this.#firstFrameAtMs = atMs;
		if (isFirst || !frame.isRepeat) this.#changedAtMs = atMs;
		for (const card of cards) {
			const markers = frame.markers.filter((marker) => cardNumber(marker) === card);
			if (markers.length === 0) continue;
			// A card that is found again tells how it lies, even if that is as before.
			if (isFirst || this.#ageMs(card) > LONG_UNSEEN_MS) forgetTold(sight, card);
			this.#last.set(card, { markers, atMs });
		}
		for (const { card, rest } of look(sight, cards, frame.markers, atMs / 1000))
			this.#rests.set(card, rest);
	}

	/** Known also while another camera speaks for the card, so that this one can take over. */
	lastRest(card: number): Rest | undefined {
		return this.#rests.get(card);
	}

	/** However long ago that was. */
	lastSeen(card: number): ReadMarker | undefined {
		return this.#last.get(card)?.markers[0];
	}

	/** More than one, if a spare print lies about. */
	inView(card: number): ReadMarker[] {
		return this.#ageMs(card) <= IN_VIEW_MS ? (this.#last.get(card)?.markers ?? []) : [];
	}

	isLongUnseen(card: number): boolean {
		const isStale = this.#frameAtMs - this.#changedAtMs > UNCHANGED_MS.giveUp;
		return isStale || this.#ageMs(card) > LONG_UNSEEN_MS;
	}

	forget(card: number): void {
		this.#last.delete(card);
	}

	forgetAll(): void {
		this.#last.clear();
		this.#rests.clear();
		this.#sight &&= createSight(this.#sight.picture, this.#sight.run + 1);
	}

	#ageMs(card: number): number {
		return this.#frameAtMs - (this.#last.get(card)?.atMs ?? -Infinity);
	}
}
