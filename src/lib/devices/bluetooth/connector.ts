import type { Clock } from '#lib/clock.ts';
import type { Gatt } from '#lib/drivers/driver.ts';
import { Queue, unlessAborted } from './queue.ts';
import {
	type Connection,
	type ConnectionListener,
	isSameCharacteristic,
	type RadioDevice
} from './radio.ts';

/** Includes service discovery, which alone takes seconds on some phones. */
const CONNECT_TIMEOUT_MS = 12_000;
const OPERATION_TIMEOUT_MS = 4000;

/** One connection to one device. */
export interface Session extends Gatt {
	offers(service: string): boolean;
}

export interface SessionOptions {
	/** Aborting it disconnects. A lost link and a timeout abort it. */
	life: AbortController;
	/** May still be called after `life` has ended. */
	onValue: ConnectionListener['onValue'];
	/** Among the connects that wait, the lowest goes first. */
	rank?: number;
}

/** Makes a radio safe to use: Android fails connects that overlap, and GATT operations that do. */
export class Connector {
	readonly #clock: Clock;
	readonly #connects: Queue;
	readonly #operations: Queue;
	/** The devices that a session is using, by id. */
	readonly #inUse = new Set<string>();

	constructor(clock: Clock) {
		this.#clock = clock;
		this.#connects = new Queue(clock, CONNECT_TIMEOUT_MS);
		this.#operations = new Queue(clock, OPERATION_TIMEOUT_MS);
	}

	/** Rejects if the device cannot be reached in time. */
	async open(device: RadioDevice, options: SessionOptions): Promise<Session> {
		const { life, rank } = options;
		const connection = await this.#connects.run(() => this.#connect(device, options), life, rank);
		const { characteristics } = connection;
		const inTurn = <Value>(operation: () => Promise<Value>): Promise<Value> =>
			this.#operations.run(operation, life);
		return {
			offers: (service) => characteristics.some((each) => each.service === service),
			has: (wanted) =>
				Promise.resolve(characteristics.some((each) => isSameCharacteristic(each, wanted))),
			subscribe: (characteristic) => inTurn(() => connection.subscribe(characteristic)),
			read: (characteristic) => inTurn(() => connection.read(characteristic)),
			write: (characteristic, bytes) => inTurn(() => connection.write(characteristic, bytes)),
			pause: (delayMs) =>
				unlessAborted(new Promise<void>((done) => this.#clock.after(delayMs, done)), life.signal)
		};
	}

	async #connect(device: RadioDevice, { life, onValue }: SessionOptions): Promise<Connection> {
		this.#inUse.add(device.id);
		life.signal.addEventListener('abort', () => {
			this.#inUse.delete(device.id);
			device.disconnect();
		});
		const connection = await device.connect({ onValue, onLost: () => life.abort() });
		// Before Chrome 140 a disconnect does not cancel a connect. A device that is left connected
		// stops advertising, so nobody could choose it again.
		if (!this.#inUse.has(device.id)) device.disconnect();
		return connection;
	}
}
