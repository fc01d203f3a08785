/** The motion sensors of one table: packets and samples in, what the cards did out. */
import type { Driver, Packet } from '#lib/drivers/driver.ts';
import { driverNamed } from '#lib/drivers/index.ts';
import { createKnocks, feel, type Knocks, sharesKnock } from '#lib/motion/knocks.ts';
import { isPlausible, seesTurns } from '#lib/motion/movement.ts';
import {
	assumeHeading,
	createTracker,
	interruptTracker,
	track,
	type Tracker
} from '#lib/motion/tracker.ts';
import type { Mounting, Sample } from '#lib/motion/types.ts';
import type { Colour, Pose } from '#lib/pose.ts';

export interface SensorSetup extends Mounting {
	/** `motion` for decoded samples, or a driver's name. */
	input: string;
}

export type Signal = { hero: string } & (
	| /** The first rest, also after an interruption, and then each changed rest. */
	  { kind: 'pose'; pose: Pose }
	  /** A double knock or the device's button, with the colour that is up. */
	| { kind: 'scan'; colour: Colour }
	/** The sensor cannot see turns, for too few samples or for want of a gyro; or it can again. */
	| { kind: 'sight'; seesTurns: boolean }
);

interface Sensor {
	hero: string;
	input: string;
	/** The driver's state; null without a driver. */
	decoder: unknown;
	tracker: Tracker;
	knocks: Knocks;
}

/** Plain JSON. */
export type SensorsState = Sensor[];

export class Sensors {
	readonly #sensors = new Map<string, Sensor>();
	/** No knock is due before this. */
	#nextDueAt = -Infinity;

	constructor(saved: SensorsState = []) {
		for (const sensor of structuredClone(saved)) this.#sensors.set(sensor.hero, sensor);
	}

	/** `card` is what the first rest is taken to be; a known `greenUp` overrides its colour. */
	attach(hero: string, setup: SensorSetup, card: Pose): void {
		this.#sensors.set(hero, {
			hero,
			input: setup.input,
			decoder: freshDecoder(driverNamed(setup.input)),
			tracker: createTracker(setup, card),
			knocks: createKnocks()
		});
	}

	detach(hero: string): void {
		this.#sensors.delete(hero);
	}

	packet(hero: string, packet: Packet): Signal[] {
		const signals: Signal[] = [];
		const sensor = this.#sensors.get(hero);
		const driver = sensor && driverNamed(sensor.input);
		if (!driver || !Number.isFinite(packet.t)) return signals;
		for (const reading of driver.decode(sensor.decoder, packet)) {
			if (reading.kind === 'sample') this.#take(sensor, reading.sample, packet.t, signals);
			else if (reading.kind === 'button') signals.push(scanOf(sensor));
			else if (reading.kind === 'pose') {
				sensor.tracker.colour = reading.pose.colour;
				signals.push({ hero, kind: 'pose', pose: reading.pose });
			}
		}
		return signals;
	}

	sample(hero: string, sample: Sample): Signal[] {
		const signals: Signal[] = [];
		const sensor = this.#sensors.get(hero);
		if (sensor) this.#take(sensor, sample, sample.t, signals);
		return signals;
	}

	/** Time passes: a double knock counts once no third has followed and no other card has felt it. */
	advance(t: number): Signal[] {
		const signals: Signal[] = [];
		if (t < this.#nextDueAt) return signals;
		this.#nextDueAt = Infinity;
		for (const sensor of this.#sensors.values()) {
			const { dueAt } = sensor.knocks;
			if (dueAt === null) continue;
			if (t >= dueAt) {
				sensor.knocks.dueAt = null;
				if (this.#wasKnocked(sensor)) signals.push(scanOf(sensor));
			} else this.#nextDueAt = Math.min(this.#nextDueAt, dueAt);
		}
		return signals;
	}

	/** The link was lost or samples were missed. The heading stays; the colour is read afresh. */
	interrupt(hero: string): void {
		const sensor = this.#sensors.get(hero);
		if (!sensor) return;
		sensor.decoder = freshDecoder(driverNamed(sensor.input));
		sensor.knocks = createKnocks();
		interruptTracker(sensor.tracker);
	}

	/** "This card is straight", or sideways. */
	assume(hero: string, sideways: boolean): void {
		const sensor = this.#sensors.get(hero);
		if (sensor) assumeHeading(sensor.tracker, sideways);
	}

	checkpoint(): SensorsState {
		return structuredClone([...this.#sensors.values()]);
	}

	#take(sensor: Sensor, sample: Sample, arrivedAt: number, signals: Signal[]): void {
		if (!isPlausible(sample)) return;
		const { hero, tracker, knocks } = sensor;
		const sawTurns = seesTurns(tracker.movement);
		feel(knocks, tracker, sample, arrivedAt);
		if (knocks.dueAt !== null) this.#nextDueAt = Math.min(this.#nextDueAt, knocks.dueAt);
		const pose = track(tracker, sample);
		if (seesTurns(tracker.movement) !== sawTurns)
			signals.push({ hero, kind: 'sight', seesTurns: !sawTurns });
		if (pose) signals.push({ hero, kind: 'pose', pose });
	}

	/** A card with a gyro is turned, not knocked; it only bears witness to the table's knocks. */
	#wasKnocked(sensor: Sensor): boolean {
		if (sensor.tracker.movement.hasGyro) return false;
		return [...this.#sensors.values()].every(
			(other) => other === sensor || !sharesKnock(sensor.knocks, other.knocks)
		);
	}
}

function freshDecoder(driver: Driver | undefined): unknown {
	return driver ? driver.createState() : null;
}

function scanOf({ hero, tracker }: Sensor): Signal {
	return { hero, kind: 'scan', colour: tracker.colour };
}
