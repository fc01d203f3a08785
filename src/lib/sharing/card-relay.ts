import { cardOf } from '#lib/cards/cards.ts';
import type { Clock } from '#lib/clock.ts';
import type { Packet } from '#lib/drivers/driver.ts';
import type { Sample } from '#lib/motion/types.ts';
import type { Colour, Pose } from '#lib/pose.ts';
import { Sensors, type SensorSetup, type Signal } from '#lib/table/sensors.ts';
import { type CardReport, type FightView, nextSeq } from './messages.ts';

export interface RelayListener {
	onChange(): void;
	/** A double knock, or a sensor's button. */
	onScan(hero: string, colour: Colour): void;
}

/** A guest's end of the cards that it follows: samples stay here, and only rests go to the host. */
export class CardRelay {
	readonly #sensors = new Sensors();
	readonly #cards = new Map<string, CardReport>();
	readonly #clock: Clock;
	readonly #listener: RelayListener;
	#seq = 0;

	constructor(clock: Clock, listener: RelayListener) {
		this.#clock = clock;
		this.#listener = listener;
	}

	get reports(): CardReport[] {
		return [...this.#cards.values()];
	}

	attach(hero: string, setup: SensorSetup, lying: Pose): void {
		this.#sensors.attach(hero, setup, { ...lying });
		this.#cards.set(hero, { hero, link: 'up', blind: false });
		this.#listener.onChange();
	}

	detach(hero: string): void {
		this.#sensors.detach(hero);
		this.#change(hero, { link: 'removed', rest: undefined });
	}

	setLink(hero: string, up: boolean): void {
		this.#sensors.interrupt(hero);
		if (this.#cards.get(hero)?.link !== 'removed') this.#change(hero, { link: up ? 'up' : 'lost' });
	}

	/** Samples may have been missed, so every colour is read afresh. */
	reread(): void {
		for (const hero of this.#cards.keys()) this.#sensors.interrupt(hero);
	}

	packet(hero: string, packet: Omit<Packet, 't'>, arrivedMs?: number): void {
		this.#read((t) => this.#sensors.packet(hero, { ...packet, t }), arrivedMs);
	}

	sample(hero: string, sample: Omit<Sample, 't'>): void {
		this.#read((t) => this.#sensors.sample(hero, { ...sample, t }));
	}

	/** Lets a double knock count after its sensor has fallen silent. */
	advance(): void {
		this.#read(() => []);
	}

	/** The host may know better how a card lies, as after "This card is straight". */
	follow({ cards, rests }: FightView): void {
		for (const { hero, seq } of rests) {
			const mine = this.#cards.get(hero);
			const { pose, linkLost } = cardOf(cards, hero);
			if (!pose || mine?.rest?.seq !== seq || pose.sideways === mine.rest.pose.sideways) continue;
			// It was only the network that failed, and the host has yet to hear what we saw.
			if (linkLost && mine.link === 'up') continue;
			this.#sensors.assume(hero, pose.sideways);
			this.#change(hero, { rest: { seq, pose: { ...mine.rest.pose, sideways: pose.sideways } } });
		}
	}

	#read(take: (t: number) => Signal[], nowMs = this.#clock.now()): void {
		for (const signal of [...this.#sensors.advance(nowMs / 1000), ...take(nowMs / 1000)]) {
			const { hero } = signal;
			if (signal.kind === 'scan') this.#listener.onScan(hero, signal.colour);
			else if (signal.kind === 'sight') this.#change(hero, { blind: !signal.seesTurns });
			else {
				this.#seq = nextSeq(this.#seq, nowMs);
				this.#change(hero, { rest: { seq: this.#seq, pose: signal.pose } });
			}
		}
	}

	#change(hero: string, change: Partial<CardReport>): void {
		const card = this.#cards.get(hero);
		if (!card) return;
		this.#cards.set(hero, { ...card, ...change });
		this.#listener.onChange();
	}
}
