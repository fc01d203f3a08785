/**
 * Lets a camera take a card over without missing a move or counting one twice. Each source has its
 * own 0°, so this learns how they differ, and puts how the card last lay into each camera's terms.
 */
import { dequal } from 'dequal/lite';
import { wrapped } from '#lib/angle.ts';
import type { Colour, Pose, Rest } from '#lib/pose.ts';
import type { Offer } from './arbiter.ts';

/** Two cameras tell of one move within this time of each other. */
const SETTLING_MS = 3000;
/** A source that has missed a move is found blind or silent sooner, so by then both are right. */
const AGREED_MS = 12_000;
/** After the network was down, phones come back within this time of each other. */
const RETURNING_MS = 6000;
/** Two cameras measure one rest more alike than this. */
const SAME_DEG = 5;

/** How the card lies, and when that was told. */
interface Lying {
	colour: Colour;
	degrees: number;
	atMs: number;
}

/** What one source has of the card. */
interface Witness extends Lying {
	rest: Rest | Pose;
	run: number;
	/** Since when it has been up, and has had the card in view lying so. Infinite while it has not. */
	upSinceMs: number;
	steadySinceMs: number;
	/** Its bearing of a card that lies at the common 0°. */
	zeroDeg?: number;
}

/** For one card. */
export class CameraHandover {
	/** By the id of their offers. */
	#witnesses = new Map<string, Witness>();
	/** The last rest that the table knows of, from the common 0°. */
	#known: Lying | undefined;

	/** Takes the card's offers and the one that has spoken for it so far. Returns them ready to take over. */
	align(offers: readonly Offer[], speaker: Offer | undefined, nowMs: number): Offer[] {
		// Nothing announces that a card has lain still, so that is noticed when the next thing happens.
		this.#learnZeros(speaker, nowMs);
		this.#witnesses = new Map(
			offers.flatMap((offer) => {
				const witness = witnessOf(offer, this.#witnesses.get(offer.id), nowMs);
				return witness ? [[offer.id, witness]] : [];
			})
		);
		if (speaker?.isUp) this.#follow(speaker, offers);
		else this.#known = undefined;
		this.#learnZeros(speaker, nowMs);
		return offers.map((offer) =>
			this.#waits(offer, speaker, nowMs) ? { ...offer, isUp: false } : this.#aligned(offer, nowMs)
		);
	}

	/** When every camera has been away, only the one that had the card can tell what it did meanwhile. */
	#waits({ id, clarity }: Offer, speaker: Offer | undefined, nowMs: number): boolean {
		if (clarity === undefined || speaker?.clarity === undefined || speaker.isUp) return false;
		const upSinceMs = this.#witnesses.get(id)?.upSinceMs ?? -Infinity;
		return id !== speaker.id && this.#witnesses.has(speaker.id) && nowMs - upSinceMs < RETURNING_MS;
	}

	#follow(speaker: Offer, offers: readonly Offer[]): void {
		const witness = this.#witnesses.get(speaker.id);
		if (!witness) {
			// A speaker that stays on and measures no bearing may turn the card at any time.
			if (offers.some(({ id, isUp }) => id === speaker.id && isUp)) this.#known = undefined;
			return;
		}
		if (witness.zeroDeg === undefined) {
			for (const other of this.#witnesses.values()) other.zeroDeg = undefined;
			witness.zeroDeg = 0;
		} else if (this.#known && this.#known.atMs > witness.atMs) return;
		const { colour, degrees, zeroDeg, atMs } = witness;
		this.#known = { colour, degrees: degrees - zeroDeg, atMs };
	}

	/** A newcomer is taken to see the same rest as the speaker. After that, only a long agreement counts. */
	#learnZeros(speaker: Offer | undefined, nowMs: number): void {
		const lead = speaker && this.#witnesses.get(speaker.id);
		if (lead?.zeroDeg === undefined) return;
		for (const witness of this.#witnesses.values()) {
			if (witness === lead || witness.colour !== this.#known?.colour) continue;
			const agreedMs = nowMs - Math.max(lead.steadySinceMs, witness.steadySinceMs);
			if (agreedMs >= (witness.zeroDeg === undefined ? 0 : AGREED_MS))
				witness.zeroDeg = witness.degrees - this.#known.degrees;
		}
	}

	#aligned(offer: Offer, nowMs: number): Offer {
		const [witness, known] = [this.#witnesses.get(offer.id), this.#known];
		if (!witness || offer.clarity === undefined) return offer;
		const { colour, rest, run, zeroDeg, atMs } = witness;
		const isSettling = nowMs - atMs < SETTLING_MS;
		// A camera that decides for itself what is sideways needs no rest to start from.
		if (!known || zeroDeg === undefined || 'sideways' in rest) return { ...offer, isSettling };

		const degrees = wrapped(known.degrees + zeroDeg, 180);
		if (colour === known.colour && Math.abs(wrapped(witness.degrees - degrees, 180)) < SAME_DEG)
			return { ...offer, isSettling, restBefore: offer.rest };
		const restBefore = { colour: known.colour, bearing: { degrees, run, layS: 0, movedS: 0 } };
		// A camera that has yet to see the last move must not take it back.
		return { ...offer, isSettling, restBefore, rest: atMs < known.atMs ? restBefore : offer.rest };
	}
}

function witnessOf(offer: Offer, last: Witness | undefined, nowMs: number): Witness | undefined {
	const { rest, isUp, isUnseen } = offer;
	const bearing =
		rest && ('sideways' in rest ? { degrees: rest.sideways ? 90 : 0, run: 0 } : rest.bearing);
	if (!bearing) return undefined;
	const isSame = last !== undefined && dequal(last.rest, rest);
	const steadySinceMs =
		isUp && !isUnseen ? Math.min(nowMs, isSame ? last.steadySinceMs : nowMs) : Infinity;
	const upSinceMs = isUp ? Math.min(nowMs, last?.upSinceMs ?? nowMs) : Infinity;
	if (isSame) return { ...last, upSinceMs, steadySinceMs };
	const { degrees, run } = bearing;
	const zeroDeg = last?.run === run ? last.zeroDeg : undefined;
	return {
		rest,
		colour: rest.colour,
		degrees,
		run,
		atMs: nowMs,
		upSinceMs,
		steadySinceMs,
		zeroDeg
	};
}
