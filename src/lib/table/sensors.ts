/** The motion sensors of one table: packets and samples in, what the cards did out. */
import type { Driver, Packet } from '#lib/drivers/driver.ts';
import { driverNamed, DRIVERS } from '#lib/drivers/index.ts';
import { createKnocks, feel, sharesKnock } from '#lib/motion/knocks.ts';
import { isPlausible, seesTurns } from '#lib/motion/movement.ts';
import { createTracker, interruptTracker, track } from '#lib/motion/tracker.ts';
import type { Sample } from '#lib/motion/types.ts';
import type { Colour } from '#lib/pose.ts';
import type { Input, Setup } from './input.ts';
import { makeSensorsState, parseSensorsState, type Sensor } from './sensors-state.ts';
import type { Recogniser, Signal } from './signals.ts';

export class Sensors implements Recogniser {
	readonly name = 'sensors';
	/** `motion` is for samples that have been decoded already. */
	readonly inputs = ['motion', ...DRIVERS.map(({ name }) => name)];
	readonly sees = 'turns';

	readonly #sensors = new Map<string, Sensor>();
	/** No knock is due before this. */
	#nextDueAt = -Infinity;

	attach(hero: string, setup: Setup, colour: Colour): void {
		this.#sensors.set(hero, {
			hero,
			input: setup.input,
			decoder: freshDecoder(driverNamed(setup.input)),
			tracker: createTracker(setup, colour),
			knocks: createKnocks()
		});
	}

	detach(hero: string): void {
		this.#sensors.delete(hero);
	}

	read(input: Input): Signal[] {
		const signals = this.#advance(input.t);
		const sensor = 'hero' in input && this.#sensors.get(input.hero);
		if (sensor && input.kind === 'packet') this.#decode(sensor, input, signals);
		if (sensor && input.kind === 'sample') this.#take(sensor, input, input.t, signals);
		return signals;
	}

	interrupt(hero: string): void {
		const sensor = this.#sensors.get(hero);
		if (!sensor) return;
		sensor.decoder = freshDecoder(driverNamed(sensor.input));
		sensor.knocks = createKnocks();
		interruptTracker(sensor.tracker);
	}

	checkpoint(): unknown {
		return makeSensorsState([...this.#sensors.values()]);
	}

	resume(saved: unknown): void {
		for (const sensor of parseSensorsState(saved)) this.#sensors.set(sensor.hero, sensor);
	}

	#decode(sensor: Sensor, packet: Packet, signals: Signal[]): void {
		const { hero, input, decoder, tracker } = sensor;
		const readings = Number.isFinite(packet.t) && driverNamed(input)?.decode(decoder, packet);
		if (!readings) return;
		signals.push({ hero, kind: 'decoded', readings });
		for (const reading of readings) {
			if (reading.kind === 'sample') this.#take(sensor, reading.sample, packet.t, signals);
			else if (reading.kind === 'button') signals.push(scanOf(sensor));
			else if (reading.kind === 'pose') {
				tracker.colour = reading.pose.colour;
				signals.push({ hero, kind: 'rest', rest: reading.pose });
			}
		}
	}

	/** Time passes: a double knock counts once no third has followed and no other card has felt it. */
	#advance(t: number): Signal[] {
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

	#take(sensor: Sensor, sample: Sample, arrivedAt: number, signals: Signal[]): void {
		if (!isPlausible(sample)) return;
		const { hero, tracker, knocks } = sensor;
		const sawTurns = seesTurns(tracker.movement);
		feel(knocks, tracker, sample, arrivedAt);
		if (knocks.dueAt !== null) this.#nextDueAt = Math.min(this.#nextDueAt, knocks.dueAt);
		const rest = track(tracker, sample);
		if (seesTurns(tracker.movement) !== sawTurns)
			signals.push({ hero, kind: 'sight', sees: sawTurns ? 'face' : 'turns' });
		if (rest) signals.push({ hero, kind: 'rest', rest });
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
