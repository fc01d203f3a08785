import { EventEmitter } from 'node:events';
import { type Context, createContext, runInContext } from 'node:vm';
import { crc32 } from 'node:zlib';
import type { Vec3 } from '#lib/motion/types.ts';
import {
	type Central,
	type GattEntry,
	type GattHandlers,
	type MotionSource,
	type Peripheral,
	repeat
} from '#lib/simulator/radio/peripheral.ts';
import { PuckConsole, UART_TABLE } from './puck-console.ts';
import { PuckStorage } from './puck-storage.ts';

interface CharacteristicOptions {
	value: ArrayLike<number>;
	maxLen?: number;
	notify?: boolean;
	onWrite?(event: { data: ArrayBuffer }): void;
}
type Services = Record<string, Record<string, CharacteristicOptions>>;

const RATE_BITS: Partial<Record<number, number>> = {
	1.6: 0,
	12.5: 0x10,
	26: 0x20,
	52: 0x30,
	104: 0x40
};
const GYRO_CONTROL_REGISTER = 0x11;
/** For the range bits 250, 500, 1000 and 2000 °/s. */
const DEGREES_PER_SECOND_PER_COUNT = [0.00875, 0.0175, 0.035, 0.07];
/** Nordic's stack asks for this after each connect, whatever was set before it. */
const FIRST_INTERVAL_MS = 7.5;
const ACC_COUNTS_PER_G = 8192;
/** Notifications beyond these, sent at one moment, are dropped without a word. */
const TRANSMIT_BUFFERS = 3;

/**
 * A Puck.js as it comes from the shop. It really runs what is typed into its console or stored as
 * boot code, in Node's JavaScript, against stand-ins for the parts of Espruino that we use.
 */
export class VirtualPuck implements Peripheral {
	readonly name = 'Puck.js 1a2b';
	readonly advertisedServices = [];
	readonly storage = new PuckStorage();
	readonly console = new PuckConsole((line) => this.#run(line));
	/** Uncaught ones, of boot code and of console lines. */
	readonly errors: unknown[] = [];
	/** The LED of each pulse train so far. */
	readonly flashes: string[] = [];
	/** A Puck.js v1 or Lite has none. */
	hasMotionChip = true;
	/** 0 while the motion chip is off. */
	sampleRateHz = 0;
	/** The shortest that it has asked for in this connection. */
	connectionIntervalMs = FIRST_INTERVAL_MS;
	/** The radio's stack refuses a new interval, as it does while it negotiates one. */
	isNegotiating = false;
	/** Adding to it spares a test the wait for hours of samples. */
	uptimeS = 0;

	readonly #source: MotionSource;
	#central: Central | undefined;
	#services: Services = {};
	/** Services change only while nobody is connected. */
	#nextServices: Services | undefined;
	#gyroControl = 0;
	#burst = { atMs: 0, count: 0 };
	#events = new EventEmitter();
	#timers = new Set<AbortController>();
	#context: Context;

	constructor(source: MotionSource) {
		this.#source = source;
		this.#context = this.#createInterpreter();
	}

	get gattTable(): GattEntry[] {
		const own = Object.entries(this.#services).flatMap(([service, characteristics]) =>
			Object.entries(characteristics).map(([uuid, { notify }]): GattEntry => ({
				service,
				uuid,
				operations: [notify ? 'notify' : 'write']
			}))
		);
		return [...UART_TABLE, ...own];
	}

	/** As when the battery is put in. */
	boot(): void {
		this.#reset();
		this.#run(this.storage.read('.bootcde') ?? '');
	}

	connect(central: Central): GattHandlers {
		this.#central = central;
		this.connectionIntervalMs = FIRST_INTERVAL_MS;
		central.signal.addEventListener('abort', () => {
			this.#central = undefined;
			this.#setServices(this.#nextServices ?? this.#services);
			this.#events.emit('disconnect');
		});
		const typeIntoConsole = this.console.connect(central);
		this.#events.emit('connect');
		repeat(
			central,
			() => this.sampleRateHz || 1,
			(t) => this.sampleRateHz && this.#events.emit('accel', this.#measure(t))
		);
		return {
			onWrite: (uuid, bytes) => {
				const own = Object.values(this.#services).find((service) => uuid in service)?.[uuid];
				if (own) own.onWrite?.({ data: Uint8Array.from(bytes).buffer });
				else typeIntoConsole(bytes);
			}
		};
	}

	#run(code: string): void {
		try {
			runInContext(code, this.#context);
		} catch (error) {
			this.errors.push(error);
			this.console.print(`Uncaught ${error}`);
		}
	}

	#reset(): void {
		for (const timer of this.#timers) timer.abort();
		this.#timers.clear();
		this.#events = new EventEmitter();
		this.sampleRateHz = 0;
		this.#setServices({});
		this.#context = this.#createInterpreter();
	}

	#createInterpreter(): Context {
		const on = (event: string, listener: () => void): unknown => this.#events.on(event, listener);
		return createContext({
			NRF: {
				on,
				setServices: (services: Services) => this.#setServices(services),
				updateServices: (update: Services) => this.#updateServices(update),
				setConnectionInterval: ({ minInterval }: { minInterval: number }) => {
					if (this.isNegotiating) throw new Error('ERR 0x11 (BUSY)');
					this.connectionIntervalMs = minInterval;
				}
			},
			Puck: {
				on,
				accel: () => this.#measure(this.#seconds()),
				accelOn: (rateHz: number) => this.#startSampling(rateHz),
				accelOff: () => (this.sampleRateHz = 0),
				accelWr: (register: number, value: number) => {
					if (register === GYRO_CONTROL_REGISTER) this.#gyroControl = value;
				}
			},
			E: {
				clip,
				CRC32: (text: string) => crc32(Buffer.from(text, 'latin1')),
				getBattery: () => this.#central?.faults.batteryPercent
			},
			LED2: 'green',
			LED3: 'blue',
			digitalPulse: (led: string) => this.flashes.push(led),
			getTime: () => this.uptimeS + this.#seconds(),
			setInterval: (task: () => void, periodMs: number) => this.#setInterval(task, periodMs),
			clearInterval: (timer: AbortController) => timer.abort(),
			require: (name: string) => (name === 'Storage' ? this.storage : undefined),
			print: (text: string) => this.console.print(text),
			reset: () => this.#reset(),
			load: () => this.boot(),
			atob
		});
	}

	#seconds(): number {
		return (this.#central?.clock.now() ?? 0) / 1000;
	}

	#setInterval(task: () => void, periodMs: number): AbortController {
		const timer = new AbortController();
		this.#timers.add(timer);
		const central = this.#central;
		if (central) repeat({ ...central, signal: timer.signal }, () => 1000 / periodMs, task);
		return timer;
	}

	#setServices(services: Services): void {
		this.#nextServices = this.#central ? services : undefined;
		if (!this.#central) this.#services = services;
	}

	#updateServices(update: Services): void {
		if (this.#nextServices) throw new Error("Can't update services until BLE restart");
		for (const [service, characteristics] of Object.entries(update)) {
			for (const [uuid, { value, notify }] of Object.entries(characteristics)) {
				const declared = this.#services[service]?.[uuid];
				if (!declared) throw new Error(`Unable to find service with UUID ${uuid}`);
				const bytes = Uint8Array.from(value).slice(0, declared.maxLen ?? declared.value.length);
				if (notify && this.#takeTransmitBuffer()) this.#central?.notify({ uuid }, bytes);
			}
		}
	}

	#takeTransmitBuffer(): boolean {
		const atMs = this.#central?.clock.now() ?? 0;
		this.#burst = { atMs, count: atMs === this.#burst.atMs ? this.#burst.count + 1 : 1 };
		return this.#burst.count <= TRANSMIT_BUFFERS;
	}

	/** Each call puts the gyro back to its narrowest range. */
	#startSampling(rateHz: number): void {
		const rateBits = RATE_BITS[rateHz];
		if (rateBits === undefined) throw new Error('Invalid sample rate');
		this.sampleRateHz = rateHz;
		this.#gyroControl = rateBits;
	}

	#measure(t: number): object {
		if (!this.hasMotionChip) throw new Error('Not available on this model');
		const counts = ([x, y, z]: Vec3, perUnit: number): object => {
			const count = (value: number): number => clip(Math.round(value * perUnit), -32768, 32767);
			return { x: count(x), y: count(y), z: count(z) };
		};
		const { acc, gyro } = this.#source.read(t);
		const keepsPace =
			this.sampleRateHz > 1.6 && (this.#gyroControl & 0xf0) === RATE_BITS[this.sampleRateHz];
		const step = DEGREES_PER_SECOND_PER_COUNT[(this.#gyroControl >> 2) & 3] ?? NaN;
		return { acc: counts(acc, ACC_COUNTS_PER_G), gyro: counts(gyro, keepsPace ? 1 / step : 0) };
	}
}

function clip(value: number, least: number, most: number): number {
	return Math.max(least, Math.min(most, value));
}
