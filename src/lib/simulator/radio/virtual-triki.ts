import type { Vec3 } from '#lib/motion/types.ts';
import {
	BATTERY_LEVEL,
	type Central,
	type GattEntry,
	type GattHandlers,
	int16Bytes,
	type MotionSource,
	type Peripheral,
	repeat,
	scaled
} from './peripheral.ts';

const service = '6e400001-b5a3-f393-e0a9-e50e24dcca9e';
const COMMANDS = { service, uuid: '6e400002-b5a3-f393-e0a9-e50e24dcca9e' };
const STREAM = { service, uuid: '6e400003-b5a3-f393-e0a9-e50e24dcca9e' };
const LIGHT = { service, uuid: '6e400004-b5a3-f393-e0a9-e50e24dcca9e' };

/** A start command, without its two bytes of rate. */
const START = [0x20, 0x10, 0x00, 0xd0, 0x07, 0x03];
const RATES_HZ = [26, 52, 104, 208];
const NOISY_FRAMES = 20;
const FRAMES_PER_BURST = 3;
const NOTIFICATION_BYTES = 20;

/** A Żabka Triki. It is silent until told to start, and cuts its frames anywhere. */
export class VirtualTriki implements Peripheral {
	name = 'Triki 308531';
	readonly advertisedServices = [];
	readonly gattTable: GattEntry[] = [
		{ ...COMMANDS, operations: ['write'] },
		{ ...STREAM, operations: ['notify'] },
		{ ...LIGHT, operations: ['write'] },
		BATTERY_LEVEL
	];
	readonly isByteStream = true;

	readonly #source: MotionSource;
	#isLit = false;

	constructor(source: MotionSource) {
		this.#source = source;
	}

	isLit(): boolean {
		return this.#isLit;
	}

	connect(central: Central): GattHandlers {
		central.signal.addEventListener('abort', () => (this.#isLit = false));
		return {
			onRead: () => Uint8Array.of(central.faults.batteryPercent),
			onWrite: (uuid, bytes) => {
				if (uuid === LIGHT.uuid) return void (this.#isLit = bytes[0] !== 0);
				const command = [...bytes];
				const [low = 0, high = 0] = command.splice(5, 2);
				const rateHz = low | (high << 8);
				if (command.join() === START.join() && RATES_HZ.includes(rateHz))
					this.#stream(central, rateHz);
			}
		};
	}

	#stream(central: Central, rateHz: number): void {
		const unsent: number[] = [];
		let frames = 0;
		const sendSample = (t: number): void => {
			const noise: Vec3 = [frames % 3, -(frames % 5), frames % 2];
			const { acc, gyro } =
				frames++ < NOISY_FRAMES ? { acc: noise, gyro: noise } : this.#source.read(t);
			unsent.push(0x22, 0, ...int16Bytes([...scaled(gyro, 1 / 0.07), ...scaled(acc, 2048)]));
			while (frames % FRAMES_PER_BURST === 0 && unsent.length > 0) {
				central.notify(STREAM, Uint8Array.from(unsent.splice(0, NOTIFICATION_BYTES)));
			}
		};
		repeat(central, () => rateHz, sendSample);
	}
}
