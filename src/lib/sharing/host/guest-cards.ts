import { dequal } from 'dequal/lite';
import { cardOf } from '#lib/cards/cards.ts';
import type { Clock } from '#lib/clock.ts';
import type { Offer } from '#lib/game/arbiter.ts';
import type { CardSource } from '#lib/game/card-sources.ts';
import type { Game } from '#lib/game/game.ts';
import { findHero } from '#lib/rules/fight.ts';
import { CAMERA } from '#lib/table/input.ts';
import { REPORTED } from '#lib/table/recognisers.ts';
import { Watchable } from '#lib/watchable.ts';
import { HEARTBEAT_MS, SILENCE_MS } from '../wire/limits.ts';
import type { CardReport, Seat } from '../wire/messages.ts';
import { mayActFor } from '../wire/rights.ts';
import type { Room } from './room.ts';

/** Two cameras tell of one move within this time of each other. */
const SETTLING_MS = 3000;
/** Long enough to find a camera silent. An older move has most likely been put right by hand. */
const MISSED_MS = SILENCE_MS + 2 * HEARTBEAT_MS;

interface Lying {
	now: CardReport['rest'];
	before: CardReport['rest'];
	sinceMs: number;
}

interface Feed {
	seat: Seat;
	tab: string;
	card: CardReport;
	heardAtMs: number;
	/** How the card lies, to this guest and to the table. */
	seen?: Lying;
	known?: Lying;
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
		else if (card.link === 'up' && !this.#isUp(feed))
			Object.assign(feed, heard, { seen: undefined });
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
			...(clarity !== undefined && this.#handoverOf(feed)),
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

	/** Notes each move of the card, to this guest's camera and to the table. */
	#handoverOf(feed: Feed): Pick<Offer, 'isSettling' | 'restBefore'> {
		const { live } = this.#game;
		const nowMs = this.#clock.now();
		const pose = live && cardOf(live.cards, feed.card.hero).pose;
		const seen = (feed.seen = follow(feed.seen, feed.card.rest, nowMs));
		const known = (feed.known = follow(feed.known, pose, nowMs));
		const isMissed =
			seen.sinceMs - known.sinceMs >= SETTLING_MS && nowMs - seen.sinceMs < MISSED_MS;
		return {
			isSettling: nowMs - Math.max(seen.sinceMs, known.sinceMs) < SETTLING_MS,
			restBefore: isMissed ? seen.before : undefined
		};
	}

	#isUp({ card, heardAtMs }: Feed): boolean {
		return card.link === 'up' && this.#clock.now() - heardAtMs < SILENCE_MS;
	}
}

function follow(lying: Lying | undefined, now: Lying['now'], nowMs: number): Lying {
	return lying && dequal(lying.now, now) ? lying : { now, before: lying?.now, sinceMs: nowMs };
}
