import type { Link } from '#lib/devices/bluetooth/link.ts';
import type { BluetoothProblem } from '#lib/devices/bluetooth/problem.ts';
import type { Reading } from '#lib/drivers/driver.ts';
import type { Sensor, SensorHub } from '#lib/game/sensor-hub.ts';
import {
	createPairing,
	feedPairing,
	type Pairing,
	type PairingProblem
} from '#lib/motion/pairing.ts';
import type { Mounting } from '#lib/motion/types.ts';
import { Wiggle } from './wiggle.svelte.ts';

export type PairingStep =
	| 'choose'
	| 'connecting'
	| 'place'
	| 'lay'
	| 'flip'
	| 'flip-back'
	| 'done'
	/** A detour for a sensor that misreads gravity. */
	| 'level'
	| 'calibrating';

/** The guided pairing of one hero's sensor. The hero keeps their old sensor until it is done. */
export class SensorPairing {
	step = $state<PairingStep>('choose');
	#link = $state.raw<Link>();
	wiggle = $state.raw(new Wiggle());
	linkProblem = $state<BluetoothProblem>();
	moveProblem = $state<PairingProblem>();

	readonly #hub: SensorHub;
	readonly #hero: string;
	#pairing: Pairing | undefined;
	#stopListening: (() => void) | undefined;
	#isClosed = false;

	constructor(hub: SensorHub, hero: string) {
		this.#hub = hub;
		this.#hero = hero;
	}

	get sensor(): Sensor | undefined {
		return this.#link && this.#hub.stateOf(this.#link);
	}

	/** An offset may also pass for a card that leans. */
	get mayCalibrate(): boolean {
		const isSuspect = this.moveProblem === 'wrong-gravity' || this.moveProblem === 'not-flat';
		return isSuspect && this.#link?.driver.calibrate !== undefined;
	}

	/** Opens the chooser, unless the device is one that has been chosen already. */
	async choose(deviceId?: string): Promise<void> {
		this.#release();
		this.step = 'connecting';
		this.linkProblem = undefined;
		const chosen = await (deviceId ? this.#hub.recall(deviceId) : this.#hub.choose());
		if (!chosen.ok) {
			this.linkProblem = chosen.problem;
			this.step = 'choose';
			return;
		}
		const link = (this.#link = chosen.value);
		if (this.#isClosed) return this.#release();
		this.#startOver('place');
		link.identify();
		this.wiggle = new Wiggle();
		this.#stopListening = link.listen((event) => {
			if (event.kind === 'packet') event.readings.forEach((reading) => this.#read(reading));
		});
	}

	/** The user says that the card lies straight with green up. */
	confirmPlaced(): void {
		// A card that tells its pose without a mounting has nothing to learn.
		if (this.#link?.lyingPose({})) return this.#finish({});
		this.#pairing = createPairing();
		this.step = 'lay';
	}

	beginCalibration(): void {
		this.#startOver('level');
	}

	/** The user says that the sensor itself lies level, with its label up. */
	async confirmLevel(): Promise<void> {
		this.step = 'calibrating';
		this.step = (await this.#link?.calibrate()) ? 'place' : 'level';
	}

	close(): void {
		this.#isClosed = true;
		this.#release();
	}

	#startOver(step: PairingStep): void {
		this.step = step;
		this.#pairing = this.moveProblem = undefined;
	}

	#read(reading: Reading): void {
		// The user may confirm before the first pose comes.
		if (reading.kind === 'pose' && this.step === 'lay') return this.#finish({});
		this.wiggle.read(reading);
		if (reading.kind !== 'sample' || !this.#pairing) return;
		const progress = feedPairing(this.#pairing, reading.sample);
		if (progress.step === 'done') {
			this.#finish(progress.mounting);
		} else {
			this.step = progress.step;
			this.moveProblem = progress.problem;
		}
	}

	#finish(mounting: Mounting): void {
		this.#pairing = undefined;
		this.step = 'done';
		if (this.#link) this.#hub.pair(this.#hero, this.#link, mounting);
	}

	#release(): void {
		this.#stopListening?.();
		if (this.#link) this.#hub.giveBack(this.#link);
		this.#link = undefined;
	}
}
