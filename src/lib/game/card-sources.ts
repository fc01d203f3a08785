import { dequal } from 'dequal/lite';
import type { Card } from '#lib/cards/cards.ts';
import type { Clock } from '#lib/clock.ts';
import type { Colour, Pose, Rest } from '#lib/pose.ts';
import type { Untimed } from '#lib/table/input.ts';
import { REPORTED } from '#lib/table/recognisers.ts';
import type { Answer } from '#lib/table/table.ts';
import { chooseSources, type Offer } from './arbiter.ts';
import { CameraHandover } from './camera-handover.ts';

/** Something that follows cards: the sensors, the guests, this phone. */
export interface CardSource {
	offers(): Offer[];
	/** Calls back whenever the offers may have changed. Returns a function that stops it. */
	listen(listener: () => void): () => void;
}

/** A running fight, the break after one, or a guest's relay to one. */
export interface Sink {
	feed(input: Untimed): Answer;
}

/** Every source on this device, and the one way from them into a fight. */
export class CardSources {
	readonly #clock: Clock;
	/** By hero. */
	readonly #handovers = new Map<string, CameraHandover>();
	/** By hero, the last rest that the sink has found in a sensor's present connection. */
	readonly #sensed = new Map<string, Rest | Pose>();
	#sources: CardSource[] = [];
	#chosen = new Map<string, Offer>();
	#sink: Sink | undefined;
	#diverted: (Sink & Pick<Offer, 'hero' | 'id'>) | undefined;

	constructor(clock: Clock) {
		this.#clock = clock;
	}

	/** Earlier sources win a tie. Returns a function that takes it away. */
	add(source: CardSource): () => void {
		this.#sources = [...this.#sources, source];
		const stopListening = source.listen(() => this.#review());
		this.#review();
		return () => {
			stopListening();
			this.#sources = this.#sources.filter((other) => other !== source);
			this.#review();
		};
	}

	/** Introduces every source to a new sink, which may know its `cards` from before a reload. */
	connect(sink: Sink | undefined, cards: readonly Card[] = []): void {
		this.#sink = sink;
		this.#chosen = new Map();
		this.#review();
		for (const { hero, source } of cards) {
			if (!source || this.#chosen.has(hero)) continue;
			// Whoever reports a card's pose from elsewhere has yet to be heard again.
			const isAwaited = source.sees === 'pose';
			sink?.feed(isAwaited ? { kind: 'link', hero, up: false } : unpair(hero));
		}
	}

	/** For a sink that has been told all that the last one knew. */
	redirect(sink: Sink): void {
		this.#sink = sink;
	}

	/**
	 * Takes a card out of the fight, and passes what its source `id` sends to another sink. The
	 * returned function puts the card back, and how it then `lies` is no move.
	 */
	divert(hero: string, id: string, feed: Sink['feed']): (lies?: Pose) => void {
		this.#diverted = { hero, id, feed };
		this.#review();
		return (lies) => {
			if (this.#diverted?.hero === hero) this.#diverted = undefined;
			const chosen = this.#choose();
			const offer = chosen.get(hero);
			if (offer && lies) chosen.set(hero, { ...offer, lies });
			this.#review(chosen);
		};
	}

	/** Takes a card out of the fight. The returned function puts it back, with whichever face is then up. */
	setAside(hero: string, sideways: boolean): () => void {
		const putBack = this.divert(hero, '', () => ({}));
		return () => {
			const offers = this.#sources.flatMap((source) => source.offers());
			const lies = chooseSources(offers).get(hero)?.lies;
			putBack(lies && { colour: lies.colour, sideways });
		};
	}

	#review(chosen = this.#choose()): void {
		const before = this.#chosen;
		this.#chosen = chosen;
		const inputs = [
			...[...before.keys()].filter((hero) => !chosen.has(hero)).map(unpair),
			...[...chosen.values()].flatMap((offer) => newsOf(offer, before.get(offer.hero)))
		];
		for (const input of inputs) {
			if (input.kind === 'link') this.#sensed.delete(input.hero);
			this.#sink?.feed(input);
		}
	}

	/** Passes raw input on, if the source `id` speaks for its card or, where it names none, for any. */
	feed(id: string, input: Untimed): Answer | undefined {
		if (id === this.#diverted?.id) return this.#diverted.feed(input);
		const offers = 'hero' in input ? [this.#chosen.get(input.hero)] : [...this.#chosen.values()];
		const speaks = offers.some((offer) => offer?.id === id && offer.isUp);
		const answer = speaks ? this.#sink?.feed(input) : undefined;
		if (answer?.rest && 'hero' in input) {
			this.#sensed.set(input.hero, answer.rest);
			this.#review();
		}
		return answer;
	}

	/** Inputs may have been missed, so every colour is read afresh. Returns whether there is any to read. */
	reread(): boolean {
		if (this.#chosen.size > 0) this.#sink?.feed({ kind: 'command', command: { do: 'reread' } });
		return this.#chosen.size > 0;
	}

	/** The offer that speaks for a card. */
	chosenFor(hero: string): Offer | undefined {
		return this.#chosen.get(hero);
	}

	/** The colours that the cards show at this moment, by hero. */
	colours(): [hero: string, colour: Colour][] {
		return [...this.#choose().values()].flatMap(({ hero, isUp, lies }) =>
			isUp && lies ? [[hero, lies.colour] as [string, Colour]] : []
		);
	}

	#choose(): Map<string, Offer> {
		const offers = this.#sources.flatMap((source) => source.offers());
		const aligned = [...new Set(offers.map(({ hero }) => hero))]
			.filter((hero) => hero !== this.#diverted?.hero)
			.flatMap((hero) => this.#alignedFor(hero, offers));
		return chooseSources(aligned, this.#chosen);
	}

	#alignedFor(hero: string, offers: Offer[]): Offer[] {
		const handover = this.#handovers.get(hero) ?? new CameraHandover();
		this.#handovers.set(hero, handover);
		const [speaker, rest] = [this.#chosen.get(hero), this.#sensed.get(hero)];
		const own = offers
			.filter((offer) => offer.hero === hero)
			.map((offer) => (rest && offer.id === speaker?.id ? { ...offer, rest } : offer));
		return handover.align(own, speaker, this.#clock.now());
	}
}

function newsOf(offer: Offer, before: Offer | undefined): Untimed[] {
	const { hero, id, setup, sees, isUp, isUnseen, lies, rest, restBefore } = offer;
	const isNew = !dequal([id, setup, sees], [before?.id, before?.setup, before?.sees]);
	const isRelinked = isNew || isUp !== before?.isUp || !isUnseen !== !before.isUnseen;
	const inputs: Untimed[] = [];
	// A card that is handed to a camera goes unwatched for no time at all, which the fight has to know.
	const isHandedOver =
		isUp && before?.isUp && (restBefore ?? (before.clarity !== undefined && !before.isUnseen));
	if (isNew && isHandedOver) inputs.push({ kind: 'link', hero, up: false });
	if (isNew) {
		const blind = sees === 'face' || undefined;
		inputs.push({ kind: 'command', command: { do: 'pair', hero, id, setup, blind, lies } });
	}
	if (isRelinked) inputs.push({ kind: 'link', hero, up: isUp, ...(isUnseen && { unseen: true }) });
	// From any other source the table works the rests out itself.
	if (!isUp || !rest || setup.input !== REPORTED) return inputs;
	if (isNew && restBefore && restBefore !== rest)
		inputs.push({ kind: 'rest', hero, rest: restBefore });
	if (isRelinked || !dequal(rest, before.rest)) inputs.push({ kind: 'rest', hero, rest });
	return inputs;
}

function unpair(hero: string): Untimed {
	return { kind: 'command', command: { do: 'unpair', hero } };
}
