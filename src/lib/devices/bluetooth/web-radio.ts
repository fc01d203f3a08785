import type { Characteristic } from '#lib/drivers/driver.ts';
import { fail, succeed } from '#lib/outcome.ts';
import { platformOf } from '../platform.ts';
import { type BluetoothProblem, bluetoothProblem } from './problem.ts';
import {
	type Connection,
	type ConnectionListener,
	ForgottenError,
	isSameCharacteristic,
	type Radio,
	type RadioDevice
} from './radio.ts';

/** A device that this page has chosen can be connected again without the chooser. */
const chosenHere = new Map<string, BluetoothDevice>();

export const webRadio: Radio = {
	// On iOS only apps such as WebBLE have Bluetooth, and that one scans for the listed services alone.
	get needsNameFilters() {
		return platformOf(navigator).system === 'ios';
	},

	async choose(request) {
		const problem = bluetoothProblem();
		if (problem) return fail(problem);
		try {
			const device = await navigator.bluetooth.requestDevice(request);
			chosenHere.set(device.id, device);
			return succeed(new WebDevice(device));
		} catch (error) {
			return fail(chooserProblem(error));
		}
	},

	async recall(deviceId) {
		try {
			const device =
				chosenHere.get(deviceId) ??
				(await navigator.bluetooth.getDevices()).find(({ id }) => id === deviceId);
			return device && new WebDevice(device);
		} catch {
			// Most browsers keep getDevices behind a flag.
			return undefined;
		}
	}
};

/** Chromium names nearly every failure of the chooser NotFoundError; only the message differs. */
export function chooserProblem(error: unknown): BluetoothProblem {
	const description = String(error);
	if (/SecurityError|NotAllowedError|denied|disabled/i.test(description)) return 'refused';
	if (/NotSupportedError|Low Energy not available/i.test(description)) return 'unsupported';
	if (/adapter|powered off/i.test(description)) return 'radio-off';
	return /NotFoundError|cancel/i.test(description) ? 'cancelled' : 'connect-failed';
}

class WebDevice implements RadioDevice {
	readonly id: string;
	readonly name: string;
	readonly #device: BluetoothDevice;
	#listening = new AbortController();

	constructor(device: BluetoothDevice) {
		this.id = device.id;
		this.name = device.name ?? '';
		this.#device = device;
	}

	async connect(listener: ConnectionListener): Promise<Connection> {
		this.#listening.abort();
		const { signal } = (this.#listening = new AbortController());
		const server = await this.#device.gatt?.connect().catch(explainConnectError);
		if (!server) throw new Error('The browser does not allow a connection to this device');
		// A late success belongs to an attempt that was given up, and must not start a discovery.
		if (signal.aborted) return connectionTo([]);

		const target: EventTarget = this.#device;
		target.addEventListener('gattserverdisconnected', () => listener.onLost(), { signal });
		const characteristics: BluetoothRemoteGATTCharacteristic[] = [];
		for (const service of await server.getPrimaryServices().catch(noneIfNotFound)) {
			characteristics.push(...(await service.getCharacteristics().catch(noneIfNotFound)));
		}
		for (const characteristic of characteristics) forwardValues(characteristic, listener, signal);
		return connectionTo(characteristics);
	}

	disconnect(): void {
		this.#listening.abort();
		this.#device.gatt?.disconnect();
	}

	watch(onHeard: () => void, signal: AbortSignal): void {
		const device: EventTarget & Partial<Pick<BluetoothDevice, 'watchAdvertisements'>> =
			this.#device;
		device.addEventListener('advertisementreceived', onHeard, { signal });
		device.watchAdvertisements?.({ signal }).catch(() => {
			// The user is asked to pick the sensor in any case.
		});
	}
}

/** Every failed connect is a NetworkError; only the message differs. */
function explainConnectError(error: unknown): never {
	throw String(error).includes('no longer in range') ? new ForgottenError() : error;
}

function bytesIn({ buffer, byteOffset, byteLength }: DataView): Uint8Array {
	return new Uint8Array(buffer, byteOffset, byteLength);
}

function noneIfNotFound(error: unknown): never[] {
	if (error instanceof DOMException && error.name === 'NotFoundError') return [];
	throw error;
}

/** The Bluetooth browsers for iOS spell UUIDs in upper case. */
function addressOf({ service, uuid }: BluetoothRemoteGATTCharacteristic): Characteristic {
	return { service: service.uuid.toLowerCase(), uuid: uuid.toLowerCase() };
}

function forwardValues(
	characteristic: BluetoothRemoteGATTCharacteristic,
	listener: ConnectionListener,
	signal: AbortSignal
): void {
	const { uuid } = addressOf(characteristic);
	const forward = (): void => {
		const { value } = characteristic;
		if (value) listener.onValue(uuid, bytesIn(value));
	};
	const target: EventTarget = characteristic;
	target.addEventListener('characteristicvaluechanged', forward, { signal });
}

function connectionTo(characteristics: BluetoothRemoteGATTCharacteristic[]): Connection {
	function find(wanted: Characteristic): BluetoothRemoteGATTCharacteristic {
		const found = characteristics.find((each) => isSameCharacteristic(addressOf(each), wanted));
		if (!found) throw new Error(`The device has no characteristic ${wanted.uuid}`);
		return found;
	}
	return {
		characteristics: characteristics.map(addressOf),
		async subscribe(characteristic) {
			await find(characteristic).startNotifications();
		},
		async read(characteristic) {
			return bytesIn(await find(characteristic).readValue());
		},
		async write(characteristic, bytes) {
			// Unlike its two successors, this one uses whichever kind of write the device offers.
			await find(characteristic).writeValue(bytes.slice());
		}
	};
}
