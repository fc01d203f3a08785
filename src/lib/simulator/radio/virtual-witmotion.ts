import type { Vec3 } from '#lib/motion/types.ts';
import {
	type Central,
	type GattEntry,
	type GattHandlers,
	int16Bytes,
	type MotionSource,
	type Peripheral,
	repeat,
	scaled
} from './peripheral.ts';

// The twins take their numbers from the vendors' documents, not from the drivers that they test.
const SERVICE = '0000ffe5-0000-1000-8000-00805f9a34fb';
const DATA = { service: SERVICE, uuid: '0000ffe4-0000-1000-8000-00805f9a34fb' };
const COMMANDS = { service: SERVICE, uuid: '0000ffe9-0000-1000-8000-00805f9a34fb' };

const REGISTER = {
	save: 0x00,
	calibrate: 0x01,
	rate: 0x03,
	bandwidth: 0x1f,
	read: 0x27,
	battery: 0x64,
	unlock: 0x69,
	content: 0x96
};
const UNLOCK_KEY = 0xb588;
const RATES_HZ: Partial<Record<number, number>> = { 6: 10, 7: 20, 8: 50, 9: 100, 11: 200 };
/** The two narrowest settings. The others pass all that a hand does. */
const BANDWIDTHS_HZ: Partial<Record<number, number>> = { 5: 10, 6: 5 };
/** The only public capture has the fused angles frozen for this long, and then 29° off. */
const FROZEN_ANGLES_S = 2.7;
const WRONG_YAW = (29 * 32768) / 180;
const NOTIFICATIONS_PER_SECOND = 25;
/** The sensor misses a command that follows another too closely. */
const COMMAND_GAP_MS = 50;
/** Percent, and the hundredths of a volt that a cell has at that charge. */
const DISCHARGE_CURVE = [
	[100, 399],
	[90, 396],
	[75, 393],
	[60, 387],
	[50, 382],
	[40, 379],
	[30, 377],
	[20, 373],
	[15, 370],
	[10, 368],
	[5, 350]
] as const;
const EMPTY_CENTIVOLTS = 340;

/** A WitMotion WT9011DCL. Its settings outlast a connection, as another app may have left them. */
export class VirtualWitMotion implements Peripheral {
	readonly name = 'WT901BLE67';
	readonly advertisedServices = [];
	readonly gattTable: GattEntry[] = [
		{ ...DATA, operations: ['notify'] },
		{ ...COMMANDS, operations: ['write'] }
	];
	readonly isByteStream = true;
	rateHz = 10;
	/** Anything but 0 puts other quantities into frames that look the same. */
	frameContent = 0;
	bandwidth = 4;
	/** In g. One owner's unit read 1.756 g at rest. */
	accOffset: Vec3 = [0, 0, 0];
	/** What `accOffset` will be after the next power-up. */
	savedAccOffset: Vec3 | undefined;
	/** Some units never do. */
	answersReads = true;

	readonly #source: MotionSource;
	#filtered: number[] = [];

	constructor(source: MotionSource) {
		this.#source = source;
	}

	connect(central: Central): GattHandlers {
		const connectedAt = central.clock.now() / 1000;
		let unsent: number[] = [];
		let unsentFrames = 0;
		repeat(
			central,
			() => this.rateHz,
			(t) => {
				unsent.push(...this.#dataFrame(t, t - connectedAt));
				const rateHz = Math.min(this.rateHz, central.faults.maxRateHz);
				if (++unsentFrames < rateHz / NOTIFICATIONS_PER_SECOND) return;
				central.notify(DATA, Uint8Array.from(unsent));
				unsent = [];
				unsentFrames = 0;
			}
		);

		let unlocked = false;
		let lastCommandMs = -Infinity;
		return {
			onWrite: (_uuid, [first, second, register, low = 0, high = 0]) => {
				const tooSoon = central.clock.now() - lastCommandMs < COMMAND_GAP_MS;
				if (first !== 0xff || second !== 0xaa || tooSoon) return;
				lastCommandMs = central.clock.now();
				const value = low | (high << 8);
				if (register === REGISTER.unlock) unlocked = value === UNLOCK_KEY;
				else if (register === REGISTER.read) unsent.push(...this.#reply(value, central));
				else if (unlocked) this.#set(register, value, lastCommandMs / 1000);
			}
		};
	}

	#set(register: number | undefined, value: number, t: number): void {
		if (register === REGISTER.rate) this.rateHz = RATES_HZ[value] ?? 10;
		if (register === REGISTER.content) this.frameContent = value;
		if (register === REGISTER.bandwidth) this.bandwidth = value;
		if (register === REGISTER.save) this.savedAccOffset = this.accOffset;
		if (register === REGISTER.calibrate && value === 1) {
			// However it really lies.
			const [x, y, z] = this.#source.read(t).acc;
			this.accOffset = [-x, -y, 1 - z];
		}
	}

	#dataFrame(t: number, connectedS: number): number[] {
		const { acc, gyro } = this.#source.read(t);
		const offsets = scaled(this.accOffset, 2048);
		const motion = this.#filter([...scaled(acc, 2048), ...scaled(gyro, 32768 / 2000)]);
		const values = motion.map((each, axis) =>
			this.frameContent ? 0 : each + (offsets[axis] ?? 0)
		);
		const yaw = connectedS < FROZEN_ANGLES_S ? 0 : WRONG_YAW;
		return [0x55, 0x61, ...int16Bytes([...values, 0, 0, yaw])];
	}

	#filter(values: number[]): number[] {
		const kept = Math.exp(
			(-2 * Math.PI * (BANDWIDTHS_HZ[this.bandwidth] ?? Infinity)) / this.rateHz
		);
		const blend = (value: number, axis: number): number =>
			value + kept * ((this.#filtered[axis] ?? value) - value);
		return (this.#filtered = values.map(blend));
	}

	#reply(register: number, { faults }: Central): number[] {
		if (!this.answersReads) return [];
		const step = DISCHARGE_CURVE.find(([percent]) => faults.batteryPercent >= percent);
		const value = register === REGISTER.battery ? (step?.[1] ?? EMPTY_CENTIVOLTS) : 0;
		return [0x55, 0x71, ...int16Bytes([register, value, 0, 0, 0, 0, 0, 0, 0])];
	}
}
