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

const MOTION_SERVICE = 'ef680400-9b35-4933-9b10-52ffa9740042';
const CONFIGURATION = { service: MOTION_SERVICE, uuid: 'ef680401-9b35-4933-9b10-52ffa9740042' };
const RAW_DATA = { service: MOTION_SERVICE, uuid: 'ef680406-9b35-4933-9b10-52ffa9740042' };
const MAGNETIC_FIELD = [320, 0, -704];

/** A Nordic Thingy:52. */
export class VirtualThingy implements Peripheral {
	readonly advertisedServices = ['ef680100-9b35-4933-9b10-52ffa9740042'];
	readonly gattTable: GattEntry[] = [
		{ ...CONFIGURATION, operations: ['read', 'write'] },
		{ ...RAW_DATA, operations: ['notify'] },
		BATTERY_LEVEL
	];
	name = 'Thingy';
	/** Three intervals in ms and the rate in Hz, of two bytes each, and whether it wakes on motion. */
	configuration: Uint8Array = Uint8Array.of(...int16Bytes([1000, 500, 500, 10]), 1);
	/** Each one uses up flash until the next boot. */
	configurationWrites = 0;

	readonly #source: MotionSource;

	constructor(source: MotionSource) {
		this.#source = source;
	}

	connect(central: Central): GattHandlers {
		const sendSample = (t: number): void => {
			const { acc, gyro } = this.#source.read(t);
			const values = [...scaled(acc, 1024), ...scaled(gyro, 32), ...MAGNETIC_FIELD];
			central.notify(RAW_DATA, int16Bytes(values));
		};
		return {
			onSubscribe: () => repeat(central, () => rateOf(this.configuration), sendSample),
			onRead: (uuid) =>
				uuid === CONFIGURATION.uuid
					? this.configuration
					: Uint8Array.of(central.faults.batteryPercent),
			onWrite: (_uuid, bytes) => {
				const rateHz = rateOf(bytes);
				if (bytes.length !== 9 || rateHz < 5 || rateHz > 200)
					throw new Error('Write not permitted');
				this.configuration = bytes;
				this.configurationWrites++;
			}
		};
	}
}

function rateOf(configuration: Uint8Array): number {
	return (configuration[6] ?? 0) | ((configuration[7] ?? 0) << 8);
}
