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

const REGISTER = { rate: 0x03, read: 0x27, battery: 0x64, unlock: 0x69, content: 0x96 };
const UNLOCK_KEY = 0xb588;
const RATES_HZ: Partial<Record<number, number>> = { 6: 10, 7: 20, 8: 50, 9: 100, 11: 200 };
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
	/** Some units never do. */
	answersReads = true;

	readonly #source: MotionSource;

	constructor(source: MotionSource) {
		this.#source = source;
	}

	connect(central: Central): GattHandlers {
		let unsent: number[] = [];
		let unsentFrames = 0;
		repeat(
			central,
			() => this.rateHz,
			(t) => {
				unsent.push(...this.#dataFrame(t));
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
				else if (unlocked && register === REGISTER.rate) this.rateHz = RATES_HZ[value] ?? 10;
				else if (unlocked && register === REGISTER.content) this.frameContent = value;
			}
		};
	}

	/** The angles stay at zero, as a real unit's have been seen to do for seconds. */
	#dataFrame(t: number): number[] {
		const { acc, gyro } = this.#source.read(t);
		const motion = [...scaled(acc, 2048), ...scaled(gyro, 32768 / 2000)];
		const values = this.frameContent === 0 ? motion : motion.map(() => 0);
		return [0x55, 0x61, ...int16Bytes([...values, 0, 0, 0])];
	}

	#reply(register: number, { faults }: Central): number[] {
		if (!this.answersReads) return [];
		const step = DISCHARGE_CURVE.find(([percent]) => faults.batteryPercent >= percent);
		const value = register === REGISTER.battery ? (step?.[1] ?? EMPTY_CENTIVOLTS) : 0;
		return [0x55, 0x71, ...int16Bytes([register, value, 0, 0, 0, 0, 0, 0, 0])];
	}
}
