import type { BluetoothProblem } from '#lib/devices/bluetooth/problem.ts';
import type { DeviceRequest, Radio, RadioDevice } from '#lib/devices/bluetooth/radio.ts';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import type { VirtualDevice } from './virtual-device.ts';

/** A browser's Bluetooth, with virtual devices around it. */
export class VirtualRadio implements Radio {
	#nextPick: VirtualDevice | undefined;
	readonly #permitted = new Map<string, RadioDevice>();

	/** What the user will pick in the next chooser. Without it, or if it is not listed, they cancel. */
	willPick(device: VirtualDevice): void {
		this.#nextPick = device;
	}

	choose(request: DeviceRequest): Promise<Outcome<RadioDevice, BluetoothProblem>> {
		const device = this.#nextPick;
		this.#nextPick = undefined;
		if (!device?.isReachable || !request.filters.some((filter) => matches(device, filter))) {
			return Promise.resolve(fail('cancelled'));
		}
		const permitted = limitedTo(request, device);
		this.#permitted.set(device.id, permitted);
		return Promise.resolve(succeed(permitted));
	}

	recall(deviceId: string): Promise<RadioDevice | undefined> {
		return Promise.resolve(this.#permitted.get(deviceId));
	}
}

function matches({ peripheral }: VirtualDevice, filter: BluetoothLEScanFilter): boolean {
	const { namePrefix = '', services = [] } = filter;
	return (
		peripheral.name.startsWith(namePrefix) &&
		services.every((service) => peripheral.advertisedServices.includes(String(service)))
	);
}

/** A page sees only the services that it asked for. */
function limitedTo(request: DeviceRequest, device: VirtualDevice): RadioDevice {
	const allowed = [
		...request.optionalServices,
		...request.filters.flatMap(({ services = [] }) => services)
	];
	return {
		id: device.id,
		name: device.name,
		async connect(listener) {
			const connection = await device.connect(listener);
			const characteristics = connection.characteristics.filter(({ service }) =>
				allowed.includes(service)
			);
			return { ...connection, characteristics };
		},
		disconnect: () => device.disconnect()
	};
}
