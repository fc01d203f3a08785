import { expect, type Page } from '@playwright/test';
import { realClock } from '#lib/clock.ts';
import type { Peripheral } from '#lib/simulator/radio/peripheral.ts';
import { VirtualDevice } from '#lib/simulator/radio/virtual-device.ts';
import { ADAPTER_PATH, BluezDevice } from './bluez-device.ts';
import { PrivateBus } from './private-bus.ts';

const ADVERTISING_INTERVAL_MS = 50;

/** A stand-in BlueZ, and the virtual devices around it. It must run before Chromium starts. */
export class BluetoothRig {
	readonly #bus: PrivateBus;
	readonly #devices: BluezDevice[] = [];
	#everAdded = 0;
	#discovery: NodeJS.Timeout | undefined;

	static async start(daemonPath: string): Promise<BluetoothRig> {
		return new BluetoothRig(await PrivateBus.start(daemonPath, 'org.bluez'));
	}

	private constructor(bus: PrivateBus) {
		this.#bus = bus;
		bus.add(ADAPTER_PATH, {
			interface: 'org.bluez.Adapter1',
			properties: { Address: ['s', '02:00:00:00:00:00'], Powered: ['b', true] },
			methods: {
				SetDiscoveryFilter: () => undefined,
				StartDiscovery: () => this.#discover(true),
				StopDiscovery: () => this.#discover(false)
			}
		});
	}

	get busAddress(): string {
		return this.#bus.address;
	}

	/** Switches a device on. It runs in real time: a card moves at `realClock.now() / 1000`. */
	add<Firmware extends Peripheral>(peripheral: Firmware): VirtualDevice<Firmware> {
		const number = (++this.#everAdded).toString(16).toUpperCase().padStart(4, '0');
		const id = `02:00:00:00:${number.slice(0, 2)}:${number.slice(2)}`;
		const device = new VirtualDevice(peripheral, { id, clock: realClock });
		this.#devices.push(new BluezDevice(this.#bus, device));
		return device;
	}

	/**
	 * Answers the chooser that `open` brings up, by picking a device or cancelling. `open` must make a
	 * real click, since a script's call does not reliably count as a user's gesture.
	 */
	async choose(
		page: Page,
		pick: VirtualDevice | 'cancel',
		open: () => Promise<void>
	): Promise<void> {
		const session = await page.context().newCDPSession(page);
		await session.send('DeviceAccess.enable');
		// The event repeats as the list grows.
		const prompt = new Promise<string>((resolve) =>
			session.on('DeviceAccess.deviceRequestPrompted', ({ id, devices }) => {
				if (pick === 'cancel' || devices.some((device) => device.id === pick.id)) resolve(id);
			})
		);
		await open();
		const id = await prompt;
		if (pick === 'cancel') await session.send('DeviceAccess.cancelPrompt', { id });
		else {
			// The list holds a connected device at once. The scan begins after any earlier disconnect.
			await expect.poll(() => this.#discovery, 'the chooser is scanning').toBeDefined();
			await this.#find(pick)?.settle();
			await session.send('DeviceAccess.selectPrompt', { id, deviceId: pick.id });
		}
		await session.detach();
	}

	/** Has Chromium forget a device, as on a Mac it does with nearly any whose link drops. */
	async forget(device: VirtualDevice): Promise<void> {
		await this.#find(device)?.remove();
	}

	async removeDevices(): Promise<void> {
		for (const device of this.#devices.splice(0)) await device.remove();
	}

	stop(): void {
		this.#discover(false);
		this.#bus.stop();
	}

	#find({ id }: VirtualDevice): BluezDevice | undefined {
		return this.#devices.find((device) => device.id === id);
	}

	#discover(on: boolean): void {
		clearInterval(this.#discovery);
		const advertise = (): void => this.#devices.forEach((device) => device.advertise());
		this.#discovery = on ? setInterval(advertise, ADVERTISING_INTERVAL_MS) : undefined;
	}
}
