import type { Characteristic } from '#lib/drivers/driver.ts';
import type { Outcome } from '#lib/outcome.ts';
import type { BluetoothProblem } from './problem.ts';

export interface DeviceRequest {
	filters: BluetoothLEScanFilter[];
	/** A service that is neither here nor in a filter stays hidden. */
	optionalServices: string[];
}

/** The part of Web Bluetooth that Greenside uses. It has no queues, timeouts or retries. */
export interface Radio {
	/** Opens the chooser. Must be called within a user's gesture. */
	choose(request: DeviceRequest): Promise<Outcome<RadioDevice, BluetoothProblem>>;
	/** A device chosen before this page was loaded, if the browser remembers those. */
	recall(deviceId: string): Promise<RadioDevice | undefined>;
}

export interface RadioDevice {
	readonly id: string;
	readonly name: string;
	/** Connects and discovers. May reject, never settle, or succeed long after `disconnect`. */
	connect(listener: ConnectionListener): Promise<Connection>;
	disconnect(): void;
}

export interface ConnectionListener {
	/** A notification, or the answer to a read. */
	onValue(characteristicUuid: string, bytes: Uint8Array): void;
	onLost(): void;
}

/** Dies with the link. An operation may reject or never settle, and must not overlap another. */
export interface Connection {
	readonly characteristics: readonly Characteristic[];
	subscribe(characteristic: Characteristic): Promise<void>;
	read(characteristic: Characteristic): Promise<void>;
	write(characteristic: Characteristic, bytes: Uint8Array): Promise<void>;
}

export function isSameCharacteristic(a: Characteristic, b: Characteristic): boolean {
	return a.service === b.service && a.uuid === b.uuid;
}
