import type { Clock } from '#lib/clock.ts';
import type { Offer } from '#lib/game/arbiter.ts';
import type { CardSource } from '#lib/game/card-sources.ts';
import type { Game } from '#lib/game/game.ts';
import { findHero } from '#lib/rules/fight.ts';
import { CAMERA } from '#lib/table/input.ts';
import { REPORTED } from '#lib/table/recognisers.ts';
import { Watchable } from '#lib/watchable.ts';
import { SILENCE_MS } from '../wire/limits.ts';
import type { CardReport, Seat } from '../wire/messages.ts';
import { mayActFor } from '../wire/rights.ts';
import type { Room } from './room.ts';

interface Feed {
	seat: Seat;
	tab: string;
	card: CardReport;
	heardAtMs: number;
}

/** The guests as a source of cards: the host's end of their relays. */
export class GuestCards extends Watchable implements CardSource {
	readonly #room: Room;
	readonly #game: Game;
	readonly #clock: Clock;
	#feeds: Feed[] = [];

	constructor(room: Room, game: Game, clock: Clock) {
		super();
		this.#room = room;
		this.#game = game;
		this.#clock = clock;
	}

	hear(seat: Seat, tab: string, card: CardReport): void {
		const heard = { seat, tab, card, heardAtMs: this.#clock.now() };
		const feed = this.#feeds.find((each) => each.seat === seat && each.card.hero === card.hero);
		if (!feed) this.#feeds.push(heard);
		else if (feed.tab === tab) Object.assign(feed, heard);
		// Tabs share a seat but not its sensors, so only one that has the link takes a card over.
		else if (card.link === 'up' && !this.#isUp(feed)) Object.assign(feed, heard);
		this.dropStale();
	}

	/** Lets go of the cards whose guests have left their seats, and notices those that fell silent. */
	dropStale(): void {
		const { seats, isFor } = this.#room;
		this.#feeds = this.#feeds.filter(
			({ seat, card }) =>
				card.link !== 'removed' &&
				seats.includes(seat) &&
				(isFor === 'cameras' || mayActFor(seat, card.hero))
		);
		this.changed();
	}

	offers(): Offer[] {
		return this.#feeds.map((feed) => this.#offerOf(feed));
	}

	offersOf(seat: Seat): Offer[] {
		return this.#feeds.filter((feed) => feed.seat === seat).map((feed) => this.#offerOf(feed));
	}

	#offerOf(feed: Feed): Offer {
		const { hero, blind, unseen, clarity, rest } = feed.card;
		return {
			hero,
			id: `${clarity === undefined ? REPORTED : CAMERA}/${feed.seat.guest}/${feed.tab}`,
			setup: { input: REPORTED },
			sees: blind ? 'face' : 'pose',
			isUp: this.#isUp(feed),
			isUnseen: unseen && this.#isUp(feed),
			clarity,
			lies: rest && {
				colour: rest.colour,
				sideways: 'sideways' in rest ? rest.sideways : this.#startsSideways(hero)
			},
			rest
		};
	}

	/** A player starts their device on a straight card. A camera phone asks nobody, and finds the cards as the game left them. */
	#startsSideways(hero: string): boolean {
		const fight = this.#game.live?.fight;
		return this.#room.isFor === 'cameras' && !!fight && findHero(fight, hero)?.tapped === true;
	}

	#isUp({ card, heardAtMs }: Feed): boolean {
		return card.link === 'up' && this.#clock.now() - heardAtMs < SILENCE_MS;
	}
}
