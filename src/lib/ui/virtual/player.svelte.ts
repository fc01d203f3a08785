import { SvelteSet } from 'svelte/reactivity';
import type { Clock } from '#lib/clock.ts';
import type { Pose } from '#lib/pose.ts';
import { type Colour, otherColour } from '#lib/pose.ts';
import type { Handling } from '#lib/simulator/physics/hand.ts';
import type { Random } from '#lib/simulator/physics/random.ts';
import { VirtualCard } from '#lib/simulator/physics/virtual-card.ts';
import { NO_FAULTS } from '#lib/simulator/radio/faults.ts';
import { VirtualDevice } from '#lib/simulator/radio/virtual-device.ts';
import { VirtualMicrobit } from '#lib/simulator/radio/virtual-microbit.ts';
import type { VirtualTag } from '#lib/simulator/radio/virtual-tag-reader.ts';
import type { Role } from './cast.ts';
import { SENSOR_FAULTS, type SensorFault } from './sensor-faults.ts';
import { Signal } from './signal.ts';

const TOUCHES = ['knock', 'scan', 'button'] as const;
/** What a player does to a card without moving it. */
type Touch = (typeof TOUCHES)[number];
export type Gesture = Handling | Touch;

/** A hand takes this long to get from one thing to a touch, and to be done with a touch. */
const REACH_S = 0.6;
const TOUCH_S = 1;
/** Presses beyond this are dropped, or a card would go on moving long after the last one. */
const LONGEST_QUEUE_S = 4;

export interface Surroundings {
	clock: Clock;
	random: Random;
	/** Holds a tag to the phone for a moment. */
	present: (tag: VirtualTag) => void;
}

/** A player at the virtual table: their card, and the hardware on it. */
export class Player {
	/** As it will lie once the hand is done. */
	pose: Pose;
	isHeld = $state(false);
	/** The latest touch, for drawing. Each is a new object. */
	touch = $state.raw<{ kind: Touch }>();
	/** Holds for one scan. */
	wrongSideAnswers = $state(false);
	isReachable = $state(true);

	readonly role: Role;
	readonly card: VirtualCard;
	readonly device: VirtualDevice;
	readonly signal: Signal;
	readonly faults = new SvelteSet<SensorFault>();
	readonly tags: Record<Colour, VirtualTag>;

	readonly #around: Surroundings;
	#freeAt = 0;

	constructor(role: Role, around: Surroundings) {
		const { id, colour, Sensor } = role;
		const { clock, random } = around;
		this.role = role;
		this.#around = around;
		this.card = new VirtualCard({ seed: random.seed(), colour });
		this.pose = $state.raw(this.card.pose);
		this.signal = new Signal(this.card.mounting.greenUp);
		this.tags = { green: { serial: `${id}:green` }, red: { serial: `${id}:red` } };
		this.device = new VirtualDevice(new Sensor(this.card), {
			id,
			clock,
			random: () => random.between(0, 1)
		});
	}

	/** Begins once the hand is free. */
	perform(gesture: Gesture): void {
		const { clock } = this.#around;
		const now = clock.now() / 1000;
		if (this.#freeAt > now + LONGEST_QUEUE_S) return;
		if (isTouch(gesture)) {
			if (gesture === 'knock' && this.isHeld) this.perform('put-down');
			const at = Math.max(now, this.#freeAt + REACH_S);
			const { colour } = this.pose;
			clock.after((at - now) * 1000, () => this.#touch(gesture, colour));
			this.#freeAt = at + TOUCH_S;
		} else {
			this.#freeAt = this.card.perform(gesture, Math.max(now, this.#freeAt));
			this.pose = this.card.pose;
			this.isHeld = this.card.held;
		}
	}

	setFault(fault: SensorFault, isOn: boolean): void {
		if (isOn) this.faults.add(fault);
		else this.faults.delete(fault);
		const all = [...this.faults].map((each) => SENSOR_FAULTS[each]);
		this.device.setFaults(all.reduce((sum, each) => ({ ...sum, ...each }), NO_FAULTS));
		this.isReachable = this.device.isReachable;
		// A connect can only hang when there is one to make.
		if (fault === 'hangs' && isOn) this.device.dropLink();
	}

	#touch(kind: Touch, up: Colour): void {
		const { clock, present } = this.#around;
		const firmware = this.device.peripheral;
		this.touch = { kind };
		if (kind === 'knock') this.card.perform('double-knock', clock.now() / 1000);
		else if (kind === 'scan') {
			present(this.tags[this.wrongSideAnswers ? otherColour(up) : up]);
			this.wrongSideAnswers = false;
		} else if (firmware instanceof VirtualMicrobit) firmware.press('A');
	}
}

function isTouch(gesture: Gesture): gesture is Touch {
	return TOUCHES.some((touch) => touch === gesture);
}
