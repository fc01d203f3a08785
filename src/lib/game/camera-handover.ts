/**
 * Lets one camera take a card from another without missing a move or counting one twice. Each camera
 * has its own 0°, so this learns how they differ, and puts how the card last lay into each one's terms.
 */
import { dequal } from 'dequal/lite';
import { wrapped } from '#lib/angle.ts';
import type { Bearing, Colour } from '#lib/pose.ts';
import type { Offer } from './arbiter.ts';

/** Two cameras tell of one move within this time of each other. */
const SETTLING_MS = 3000;
/** A camera that has missed a move is found blind or silent sooner, so by then both are right. */
const AGREED_MS = 12_000;
/** Two cameras measure one rest more alike than this. */
const SAME_DEG = 5;

/** What one camera has of the card. */
interface Witness {
	colour: Colour;
	bearing: Bearing;
	/** When it told of that rest, and since when it has had the card in view lying so. */
	atMs: number;
	steadySinceMs: number;
	/** Its bearing of a card that lies at the common 0°. */
	zeroDeg?: number;
}

/** The last rest that the table was told of, from the common 0°. */
interface Told {
	colour: Colour;
	degrees: number;
	atMs: number;
}

/** For one card. */
export class CameraHandover {
	/** By the id of their offers. */
	#witnesses = new Map<string, Witness>();
	#told: Told | undefined;

	/** Takes the card's offers and the one that has spoken for it so far. Returns them ready to take over. */
	align(offers: readonly Offer[], speaker: Offer | undefined, nowMs: number): Offer[] {
		this.#witnesses = new Map(
			offers.flatMap((offer) => {
				const witness = witnessOf(offer, this.#witnesses.get(offer.id), nowMs);
				return witness ? [[offer.id, witness]] : [];
			})
		);
		this.#follow(speaker);
		const current = offers.find(({ id }) => id === speaker?.id);
		if (current && isInView(current)) this.#compare(offers.filter(isInView), current, nowMs);
		return offers.map((offer) => this.#aligned(offer, nowMs));
	}

	#follow(speaker: Offer | undefined): void {
		if (!speaker?.isUp || speaker.clarity === undefined) return void (this.#told = undefined);
		const witness = this.#witnesses.get(speaker.id);
		if (!witness) return;
		if (witness.zeroDeg === undefined) {
			for (const other of this.#witnesses.values()) other.zeroDeg = undefined;
			witness.zeroDeg = 0;
		} else if (this.#told && this.#told.atMs > witness.atMs) return;
		const { colour, bearing, zeroDeg, atMs } = witness;
		this.#told = { colour, degrees: bearing.degrees - zeroDeg, atMs };
	}

	/** A newcomer is taken to see the same rest as the speaker. After that, only a long agreement counts. */
	#compare(offers: Offer[], speaker: Offer, nowMs: number): void {
		const lead = this.#witnesses.get(speaker.id);
		for (const { id } of offers) {
			const witness = this.#witnesses.get(id);
			if (!lead || !witness || witness === lead || witness.colour !== this.#told?.colour) continue;
			const isAgreed = nowMs - Math.max(lead.steadySinceMs, witness.steadySinceMs) >= AGREED_MS;
			if (isAgreed || witness.zeroDeg === undefined)
				witness.zeroDeg = witness.bearing.degrees - this.#told.degrees;
		}
	}

	#aligned(offer: Offer, nowMs: number): Offer {
		const [witness, told] = [this.#witnesses.get(offer.id), this.#told];
		if (!witness) return offer;
		const isSettling = nowMs - witness.atMs < SETTLING_MS;
		if (!told || witness.zeroDeg === undefined) return { ...offer, isSettling };

		const { colour, bearing, zeroDeg, atMs } = witness;
		const degrees = wrapped(told.degrees + zeroDeg, 180);
		if (colour === told.colour && Math.abs(wrapped(bearing.degrees - degrees, 180)) < SAME_DEG)
			return { ...offer, isSettling, restBefore: offer.rest };
		const restBefore = {
			colour: told.colour,
			bearing: { degrees, run: bearing.run, layS: 0, movedS: 0 }
		};
		// A camera that has yet to see the last move must not take it back.
		return { ...offer, isSettling, restBefore, rest: atMs < told.atMs ? restBefore : offer.rest };
	}
}

function isInView({ isUp, isUnseen }: Offer): boolean {
	return isUp && !isUnseen;
}

function witnessOf(offer: Offer, last: Witness | undefined, nowMs: number): Witness | undefined {
	const { rest, clarity } = offer;
	if (clarity === undefined || !rest || !('bearing' in rest) || !rest.bearing) return undefined;
	const { colour, bearing } = rest;
	if (last?.colour === colour && dequal(last.bearing, bearing))
		return isInView(offer) ? last : { ...last, steadySinceMs: nowMs };
	const zeroDeg = last?.bearing.run === bearing.run ? last.zeroDeg : undefined;
	return { colour, bearing, atMs: nowMs, steadySinceMs: nowMs, zeroDeg };
}
