import { cardOf, createCards } from '#lib/cards/cards.ts';
import { Links } from '#lib/devices/bluetooth/links.ts';
import { Game } from '#lib/game/game.ts';
import { LiveTable } from '#lib/game/live-table.ts';
import { createParty, findMember } from '#lib/party/party.ts';
import type { Mode } from '#lib/rules/fight.ts';
import type { Shock } from '#lib/simulator/physics/jolts.ts';
import { Random } from '#lib/simulator/physics/random.ts';
import { VirtualClock } from '#lib/simulator/radio/virtual-clock.ts';
import { VirtualRadio } from '#lib/simulator/radio/virtual-radio.ts';
import { VirtualTagReader } from '#lib/simulator/radio/virtual-tag-reader.ts';
import { isolate } from '#lib/words/isolate.ts';
import { watch } from '../kit/watch.ts';
import { CAST, createAmbush } from './cast.ts';
import { Seat } from './seat.svelte.ts';
import { WINDOW_S } from './signal.ts';
import { foeNames } from './words.ts';

/** No promise settles within a frame, so in a longer one a link would time out waiting for it. */
const LONGEST_FRAME_MS = 3000;
/** Players straighten their cards one after another. */
const STRAIGHTEN_APART_MS = 350;

/**
 * A game of its own, whose radios hear simulated cards. Every timer in it is on `clock`, which
 * stands still unless `advance` is called.
 */
export class VirtualTable {
	/** The clock's time in seconds, for drawing. */
	t = $state(0);
	/** The latest shock, for drawing. Each is a new object. */
	shock = $state.raw<{ kind: Shock }>();
	/** The seat whose signal and switches are shown. */
	chosen: Seat;

	readonly clock = new VirtualClock();
	readonly game: Game;
	readonly live: LiveTable;
	readonly seats: Seat[];

	readonly #radio = new VirtualRadio(this.clock);
	readonly #tagReader = new VirtualTagReader();

	/** Resolves with every device paired and the fight begun. */
	static async set(mode: Mode, seed = 1): Promise<VirtualTable> {
		const table = new VirtualTable(mode, seed);
		await table.#pairAll();
		return table;
	}

	private constructor(mode: Mode, seed: number) {
		const { clock } = this;
		const around = { clock, random: new Random(seed), tagReader: this.#tagReader };
		this.seats = CAST.map((role) => new Seat(role, around));
		this.chosen = $state.raw(this.seatOf(CAST[0].id));

		const start = createAmbush(mode, foeNames());
		const members = start.heroes.map(({ id, name }) => ({ id, name }));
		this.game = watch(
			new Game(
				{ ...createParty('virtual'), mode, members },
				{
					clock,
					loadLinks: () => Promise.resolve(new Links(this.#radio, clock)),
					loadTagReader: () => Promise.resolve(this.#tagReader)
				}
			)
		);
		const log = { start, steps: [], position: 0 };
		this.live = watch(new LiveTable({ log, cards: createCards(), clock, startedAt: clock.now() }));
	}

	/** Plays one frame. Of a long gap, as in a hidden tab, only the beginning is played. */
	advance(durationMs: number): void {
		this.clock.advanceSync(Math.min(durationMs, LONGEST_FRAME_MS));
		this.t = this.clock.now() / 1000;
	}

	seatOf(hero: string): Seat {
		const seat = this.seats.find(({ role }) => role.id === hero);
		if (!seat) throw new RangeError(`${hero} has no seat at the virtual table`);
		return seat;
	}

	nameOf({ role }: Seat): string {
		return isolate(findMember(this.game.party, role.id)?.name ?? role.id);
	}

	shake(kind: Shock): void {
		this.shock = { kind };
		for (const { card } of this.seats) card.perform(kind, this.clock.now() / 1000);
	}

	straighten(): void {
		for (const [index, seat] of this.seats.filter(({ pose }) => pose.sideways).entries()) {
			this.clock.after(index * STRAIGHTEN_APART_MS, () => {
				if (seat.pose.sideways) seat.perform('turn');
			});
		}
	}

	/** Each enemy's token has a tag, whose serial number is the enemy's id. */
	scanToken(enemy: string): void {
		this.#tagReader.scan({ serial: enemy });
	}

	async #pairAll(): Promise<void> {
		const { game, live, clock } = this;
		game.seat(game.party);
		for (const seat of this.seats) await this.#pair(seat);
		for (const { id, name } of live.fight.enemies) {
			game.hardware.tags.pair({ kind: 'enemy', name }, { any: id });
		}
		await game.hardware.tags.start();
		game.seat(game.party, live);
		// Every card's first rest is read, and the plot starts full.
		for (let second = 0; second < WINDOW_S; second++) {
			this.advance(1000);
			await clock.advance(0);
		}

		const follow = (): void => {
			for (const { role, signal } of this.seats) {
				signal.follow(cardOf(live.cards, role.id), clock.now() / 1000);
			}
		};
		follow();
		live.onRuling(follow);
	}

	async #pair({ role: { id }, device, card, serials, signal }: Seat): Promise<void> {
		const { sensors, tags } = this.game.hardware;
		if (!device) return tags.pair({ kind: 'hero', id }, serials);
		this.#radio.willPick(device);
		const chosen = await this.clock.finish(sensors.choose());
		if (!chosen.ok) throw new Error(`The virtual ${device.name} failed: ${chosen.problem}`);
		sensors.pair(id, chosen.value, card.mounting);
		chosen.value.listen((event) => {
			if (event.kind !== 'packet') return;
			for (const each of event.readings) if (each.kind === 'sample') signal.addSample(each.sample);
		});
	}
}
