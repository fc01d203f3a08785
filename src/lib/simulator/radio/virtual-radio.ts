import type { Clock } from '#lib/clock.ts';
import type { BluetoothProblem } from '#lib/devices/bluetooth/problem.ts';
import {
	type DeviceRequest,
	ForgottenError,
	type Radio,
	type RadioDevice
} from '#lib/devices/bluetooth/radio.ts';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import type { VirtualDevice } from './virtual-device.ts';

const ADVERTISING_INTERVAL_MS = 375;

/** Gives the user's pick among the devices that it may list, or nothing if they cancel. */
export type Chooser = (
	isListed: (device: VirtualDevice) => boolean
) => Promise<VirtualDevice | undefined>;

/** A browser's Bluetooth, with virtual devices around it. */
export class VirtualRadio implements Radio {
	/** As in WebBLE on iOS. */
	needsNameFilters = false;
	/** Chromium on a Mac has 180 000. A connection does not count as hearing a device. */
	forgetsAfterMs = Infinity;
	/** As in Chromium with its experimental features on. */
	canWatch = false;
	chooser: Chooser | undefined;

	readonly #clock: Clock;
	readonly #permitted = new Map<string, RadioDevice>();
	/** When a scan last heard each device that has been chosen. */
	readonly #heardMs = new Map<VirtualDevice, number>();
	#nextPick: VirtualDevice | undefined;

	constructor(clock: Clock) {
		this.#clock = clock;
	}

	/** What the user will pick next, in place of asking `chooser`. If it is not listed, they cancel. */
	willPick(device: VirtualDevice): void {
		this.#nextPick = device;
	}

	/** Drops the device's link, and refuses to connect to it until a scan has heard it. */
	forget(device: VirtualDevice): void {
		this.#heardMs.set(device, -Infinity);
		device.dropLink();
	}

	async choose(request: DeviceRequest): Promise<Outcome<RadioDevice, BluetoothProblem>> {
		const isListed = (device: VirtualDevice): boolean => this.#lists(request, device);
		const planned = this.#nextPick;
		this.#nextPick = undefined;
		const device = planned ?? (await this.chooser?.(isListed));
		for (const known of this.#heardMs.keys()) this.#hear(known);
		if (!device || !isListed(device)) return fail('cancelled');
		this.#hear(device);
		const permitted = this.#permit(request, device);
		this.#permitted.set(device.id, permitted);
		return succeed(permitted);
	}

	recall(deviceId: string): Promise<RadioDevice | undefined> {
		return Promise.resolve(this.#permitted.get(deviceId));
	}

	#lists({ filters }: DeviceRequest, { isReachable, peripheral }: VirtualDevice): boolean {
		if (!isReachable) return false;
		const advertises = (service: BluetoothServiceUUID): boolean =>
			peripheral.advertisedServices.includes(String(service));
		const scannedFor = this.needsNameFilters ? servicesIn(filters) : [];
		if (scannedFor.length > 0 && !scannedFor.some(advertises)) return false;
		return filters.some(
			({ namePrefix = '', services = [] }) =>
				peripheral.name.startsWith(namePrefix) && services.every(advertises)
		);
	}

	/** Only a device that is not connected advertises. */
	#hear(device: VirtualDevice): boolean {
		const advertises = device.isReachable && !device.isConnected;
		if (advertises) this.#heardMs.set(device, this.#clock.now());
		return advertises;
	}

	/** A page sees only the services that it asked for. */
	#permit({ optionalServices, filters }: DeviceRequest, device: VirtualDevice): RadioDevice {
		const allowed = [...optionalServices, ...servicesIn(filters)];
		return {
			id: device.id,
			name: device.name,
			connect: async (listener) => {
				const unheardMs = this.#clock.now() - (this.#heardMs.get(device) ?? -Infinity);
				if (!device.isConnected && unheardMs >= this.forgetsAfterMs) throw new ForgottenError();
				const connection = await device.connect(listener);
				const characteristics = connection.characteristics.filter(({ service }) =>
					allowed.includes(service)
				);
				return { ...connection, characteristics };
			},
			disconnect: () => device.disconnect(),
			watch: (onHeard, signal) => this.#watch(device, onHeard, signal)
		};
	}

	#watch(device: VirtualDevice, onHeard: () => void, signal: AbortSignal): void {
		if (!this.canWatch) return;
		this.#clock.after(ADVERTISING_INTERVAL_MS, () => {
			if (signal.aborted) return;
			if (this.#hear(device)) onHeard();
			this.#watch(device, onHeard, signal);
		});
	}
}

function servicesIn(filters: BluetoothLEScanFilter[]): BluetoothServiceUUID[] {
	return filters.flatMap(({ services = [] }) => services);
}
