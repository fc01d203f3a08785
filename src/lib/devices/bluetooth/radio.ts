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
	/** Given any filter by service, its chooser lists no device that matches by name alone. */
	readonly needsNameFilters: boolean;
	/** Opens the chooser. Must be called within a user's gesture. */
	choose(request: DeviceRequest): Promise<Outcome<RadioDevice, BluetoothProblem>>;
	/** A device chosen before this page was loaded, if the browser remembers those. */
	recall(deviceId: string): Promise<RadioDevice | undefined>;
}

/**
 * Chromium forgets an unconnected device that it last heard advertise over three minutes ago, which
 * on a Mac is nearly any whose link drops. No connect then works until a scan has heard it again.
 */
export class ForgottenError extends Error {}

export interface RadioDevice {
	readonly id: string;
	readonly name: string;
	/** Connects and discovers. May reject, never settle, or succeed long after `disconnect`. */
	connect(listener: ConnectionListener): Promise<Connection>;
	disconnect(): void;
	/** Scans for the device until `signal` aborts, in the few browsers that let a page do so. */
	watch?(onHeard: () => void, signal: AbortSignal): void;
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
	read(characteristic: Characteristic): Promise<Uint8Array>;
	write(characteristic: Characteristic, bytes: Uint8Array): Promise<void>;
}

export function isSameCharacteristic(a: Characteristic, b: Characteristic): boolean {
	return a.service === b.service && a.uuid === b.uuid;
}
