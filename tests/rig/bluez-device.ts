import { setTimeout as sleep } from 'node:timers/promises';
import { unlessAborted } from '#lib/devices/bluetooth/queue.ts';
import type { GattEntry } from '#lib/simulator/radio/peripheral.ts';
import type { VirtualConnection, VirtualDevice } from '#lib/simulator/radio/virtual-device.ts';
import type { PrivateBus } from './private-bus.ts';

export const ADAPTER_PATH = '/org/bluez/hci0';
/** Chromium will not subscribe to a characteristic that lacks this descriptor. */
const CLIENT_CONFIGURATION = '00002902-0000-1000-8000-00805f9b34fb';
/** Before version 140, Chromium cannot cancel a connect, and waits for BlueZ to give it up. */
const CONNECT_TIMEOUT_MS = 15_000;
/** Chromium takes replies and signals by different ways, and may reorder those that come together. */
const MESSAGES_ARRIVE_MS = 100;

/** A virtual device, as BlueZ would show it on D-Bus. Its id is its MAC address. */
export class BluezDevice {
	readonly #bus: PrivateBus;
	readonly #device: VirtualDevice;
	readonly id: string;
	readonly #path: string;
	/** Of the connection, or of the attempt at one. Aborting it fails the calls that still wait. */
	#life = new AbortController();
	#advertisements = 0;
	#tornDown = Promise.resolve();

	constructor(bus: PrivateBus, device: VirtualDevice) {
		this.#bus = bus;
		this.#device = device;
		this.id = device.id;
		this.#path = `${ADAPTER_PATH}/dev_${device.id.replaceAll(':', '_')}`;
	}

	/** A running scan takes notice of a device that is new, or whose signal strength changes. */
	advertise(): void {
		if (!this.#device.isReachable || this.#device.isConnected) return;
		if (this.#advertisements++ === 0) this.#publish();
		this.#bus.set(this.#path, { RSSI: ['n', -50 - (this.#advertisements % 2)] });
	}

	/** Until Chromium has heard the end of a link that is ending. Before that it would join it. */
	async settle(): Promise<void> {
		await this.#tornDown;
		await sleep(MESSAGES_ARRIVE_MS);
	}

	/** Until a scan hears it again. */
	async remove(): Promise<void> {
		await this.#disconnect();
		this.#bus.remove(this.#path);
		this.#advertisements = 0;
	}

	#publish(): void {
		this.#bus.add(this.#path, {
			interface: 'org.bluez.Device1',
			properties: {
				Adapter: ['o', ADAPTER_PATH],
				Address: ['s', this.#device.id],
				Name: ['s', this.#device.name],
				UUIDs: ['as', this.#device.peripheral.advertisedServices],
				Connected: ['b', false],
				ServicesResolved: ['b', false]
			},
			methods: { Connect: () => this.#connect(), Disconnect: () => this.#disconnect() }
		});
	}

	async #connect(): Promise<void> {
		await this.#tornDown;
		const life = (this.#life = new AbortController());
		const values = new Map<string, Buffer>();
		const connecting = this.#device.connect({
			onValue: (uuid, bytes) => {
				// A read goes this way too: Chromium discards one change of Value for each read.
				values.set(uuid, Buffer.from(bytes));
				this.#bus.set(this.#pathOf(uuid), { Value: ['ay', values.get(uuid)] });
			},
			onLost: () => life === this.#life && void this.#disconnect()
		});
		const timeout = setTimeout(() => life.abort(), CONNECT_TIMEOUT_MS);
		const connection = await unlessAborted(connecting, life.signal).finally(() =>
			clearTimeout(timeout)
		);
		this.#bus.set(this.#path, { Connected: ['b', true] });
		for (const service of new Set(connection.characteristics.map((each) => each.service))) {
			this.#bus.add(this.#pathOf(service), {
				interface: 'org.bluez.GattService1',
				properties: { UUID: ['s', service], Device: ['o', this.#path], Primary: ['b', true] }
			});
		}
		for (const entry of connection.characteristics) this.#publishEntry(entry, connection, values);
		// Last, because Chromium takes the objects that exist at this moment to be all.
		this.#bus.set(this.#path, { ServicesResolved: ['b', true] });
	}

	#publishEntry(
		entry: GattEntry,
		connection: VirtualConnection,
		values: Map<string, Buffer>
	): void {
		const { signal } = this.#life;
		const path = this.#pathOf(entry.uuid);
		this.#bus.add(path, {
			interface: 'org.bluez.GattCharacteristic1',
			properties: {
				UUID: ['s', entry.uuid],
				Service: ['o', this.#pathOf(entry.service)],
				Flags: ['as', entry.operations]
			},
			methods: {
				StartNotify: () => unlessAborted(connection.subscribe(entry), signal),
				StopNotify: () => undefined,
				WriteValue: (bytes: Buffer) => unlessAborted(connection.write(entry, bytes), signal),
				async ReadValue() {
					await unlessAborted(connection.read(entry), signal);
					return ['ay', values.get(entry.uuid)];
				}
			}
		});
		this.#bus.add(`${path}/configuration`, {
			interface: 'org.bluez.GattDescriptor1',
			properties: { UUID: ['s', CLIENT_CONFIGURATION], Characteristic: ['o', path] }
		});
	}

	/** Chromium also asks for this when the link is gone already. */
	#disconnect(): Promise<void> {
		return (this.#tornDown = this.#tearDown());
	}

	async #tearDown(): Promise<void> {
		this.#device.disconnect();
		// The waiting calls must fail first. If a characteristic vanishes under a write, Chromium
		// answers no further Bluetooth call from that page.
		this.#life.abort();
		await sleep(MESSAGES_ARRIVE_MS);
		this.#bus.set(this.#path, { ServicesResolved: ['b', false] });
		this.#bus.set(this.#path, { Connected: ['b', false] });
		this.#bus.remove(`${this.#path}/`);
	}

	#pathOf(uuid: string): string {
		return `${this.#path}/${uuid.replaceAll('-', '_')}`;
	}
}
