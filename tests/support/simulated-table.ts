/** Virtual cards, their sensors' real bytes, the real links and drivers, and a real table. */
import { setImmediate } from 'node:timers/promises';
import type { Link } from '#lib/devices/bluetooth/link.ts';
import { Links } from '#lib/devices/bluetooth/links.ts';
import { createPairing, feedPairing } from '#lib/motion/pairing.ts';
import type { Mounting } from '#lib/motion/types.ts';
import type { Fight } from '#lib/rules/fight.ts';
import type { Manner } from '#lib/simulator/physics/hand.ts';
import { Random } from '#lib/simulator/physics/random.ts';
import { VirtualCard } from '#lib/simulator/physics/virtual-card.ts';
import type { Faults } from '#lib/simulator/radio/faults.ts';
import type { MotionSource, Peripheral } from '#lib/simulator/radio/peripheral.ts';
import { VirtualClock } from '#lib/simulator/radio/virtual-clock.ts';
import { VirtualDevice } from '#lib/simulator/radio/virtual-device.ts';
import { VirtualMotionCard } from '#lib/simulator/radio/virtual-greenside.ts';
import { VirtualRadio } from '#lib/simulator/radio/virtual-radio.ts';
import { VirtualThingy } from '#lib/simulator/radio/virtual-thingy.ts';
import { VirtualWitMotion } from '#lib/simulator/radio/virtual-witmotion.ts';
import type { Input } from '#lib/table/input.ts';
import { Table } from '#lib/table/table.ts';

interface SensorKind {
	create(source: MotionSource): Peripheral;
	faults?: Partial<Faults>;
}

export const SENSOR_KINDS = {
	witmotion: { create: (source) => new VirtualWitMotion(source) },
	slowWitmotion: { create: (source) => new VirtualWitMotion(source), faults: { maxRateHz: 25 } },
	greenside: { create: (source) => new VirtualMotionCard(source) },
	thingy: { create: (source) => new VirtualThingy(source) }
} satisfies Record<string, SensorKind>;

/** Bluetooth repeats a damaged packet, so far more come late than never. */
export const BUSY_AIR: Partial<Faults> = { lateMs: 40, glueShare: 0.02, dropShare: 0.002 };
const SLICE_S = 0.5;
const RECONNECT_S = 3;
const LONGEST_RETRY_S = 16;
const PAIRING_TRIES = 12;

export interface Carelessness {
	/** Every hand misses evenly by up to this. */
	missDeg: number;
	/** In play alone, in the pairing too, or even when the cards are laid out for the fight. */
	when: 'play' | 'pairing' | 'always';
}

export interface TableOptions {
	seed: number;
	start: Fight;
	manner: Manner;
	/** Each hero gets one of these. Default: any. */
	sensors?: SensorKind[];
	/** How far each hero taps, where that is less than a quarter turn. */
	tapDeg?: Record<string, number>;
	careless?: Carelessness;
	onInput?: (input: Input) => void;
}

interface Player {
	hero: string;
	link: Link;
	mounting: Mounting;
}

export class SimulatedTable {
	readonly table: Table;
	/** Their time is the clock's, `t`. */
	readonly cards = new Map<string, VirtualCard>();
	readonly #devices = new Map<string, VirtualDevice>();
	readonly #clock = new VirtualClock();
	readonly #radio = new VirtualRadio(this.#clock);
	readonly #links = new Links(this.#radio, this.#clock);
	readonly #options: TableOptions;
	readonly #random: Random;

	private constructor(options: TableOptions) {
		this.#options = options;
		this.#random = new Random(options.seed);
		this.table = Table.start(options.start);
	}

	/** Every hero has gone through the guided pairing, and their card lies ready. */
	static async set(options: TableOptions): Promise<SimulatedTable> {
		const simulated = new SimulatedTable(options);
		const players: Player[] = [];
		for (const { id } of options.start.heroes) players.push(await simulated.#addPlayer(id));
		await simulated.#begin(players);
		return simulated;
	}

	get t(): number {
		return this.#clock.now() / 1000;
	}

	/** Promises settle between the slices, which is often enough for the links' battery polls. */
	async waitUntil(t: number): Promise<void> {
		for (let leftS = t - this.t; leftS > 0; leftS -= SLICE_S) {
			this.#clock.advanceSync(Math.min(leftS, SLICE_S) * 1000);
			await setImmediate();
		}
	}

	async loseLinkBriefly(hero: string): Promise<void> {
		this.#devices.get(hero)?.dropLink();
		await this.#clock.advance(RECONNECT_S * 1000);
	}

	setFaults(hero: string, faults: Partial<Faults>): void {
		this.#devices.get(hero)?.setFaults(faults);
	}

	async setInRange(hero: string, isInRange: boolean): Promise<void> {
		const device = this.#devices.get(hero);
		device?.setFaults({ ...BUSY_AIR, outOfRange: !isInRange });
		if (isInRange) await this.#clock.advance(LONGEST_RETRY_S * 1000);
		else device?.dropLink();
	}

	async #addPlayer(hero: string): Promise<Player> {
		const random = this.#random;
		const { manner, careless, sensors = Object.values<SensorKind>(SENSOR_KINDS) } = this.#options;
		const kind = random.pick(sensors);
		const card = new VirtualCard({
			seed: random.seed(),
			manner,
			tapDeg: this.#options.tapDeg?.[hero]
		});
		if (careless?.when !== 'play') card.missEvenly(careless?.missDeg);
		const air = new Random(random.seed());
		const device = new VirtualDevice(kind.create(card), {
			id: hero,
			clock: this.#clock,
			random: () => air.between(0, 1)
		});
		device.setFaults({ ...BUSY_AIR, ...kind.faults });
		this.cards.set(hero, card);
		this.#devices.set(hero, device);

		this.#radio.willPick(device);
		const link = await this.#clock.finish(this.#links.choose());
		if (!link.ok) throw new Error(`${hero} did not connect: ${link.problem}`);
		return { hero, link: link.value, mounting: await pairByFlipping(this, card, link.value) };
	}

	async #layOut(missDeg: number): Promise<void> {
		for (const card of this.cards.values()) {
			card.missEvenly();
			card.perform('peek', this.t);
			card.missEvenly(missDeg);
		}
		await this.waitUntil(this.t + 6);
	}

	async #begin(players: Player[]): Promise<void> {
		for (const { id, colour } of this.table.fight.heroes)
			if (colour === 'red') this.cards.get(id)?.perform('flip', this.t);
		await this.waitUntil(this.t + 2);
		const { careless } = this.#options;
		if (careless && careless.when !== 'always') await this.#layOut(careless.missDeg);

		const startedAt = this.t;
		const handle = (input: Input): void => {
			this.#options.onInput?.(input);
			this.table.handle(input);
		};
		for (const { hero, link, mounting } of players) {
			const command = {
				do: 'pair',
				hero,
				setup: { input: link.driver.name, ...mounting }
			} as const;
			handle({ kind: 'command', t: 0, command });
			link.listen((event) => {
				const t = this.t - startedAt;
				if (event.kind === 'packet') handle({ kind: 'packet', hero, ...event.packet, t });
				if (event.kind === 'status') handle({ kind: 'link', t, hero, up: link.status === 'up' });
			});
		}
		await this.waitUntil(this.t + 2);
	}
}

/** The guided pairing, by a player who flips their card until it is done. */
export async function pairByFlipping(
	room: Pick<SimulatedTable, 't' | 'waitUntil'>,
	card: VirtualCard,
	link: Link
): Promise<Mounting> {
	const pairing = createPairing();
	const stop = link.listen((event) => {
		if (event.kind !== 'packet') return;
		for (const reading of event.readings)
			if (reading.kind === 'sample') feedPairing(pairing, reading.sample);
	});
	await room.waitUntil(room.t + 2);
	for (let tries = 0; pairing.step !== 'done'; tries++) {
		if (tries > PAIRING_TRIES) throw new Error(`${link.id} is stuck at ${pairing.step}`);
		await room.waitUntil(card.perform('flip', room.t) + 1);
	}
	stop();
	return pairing.mounting;
}
