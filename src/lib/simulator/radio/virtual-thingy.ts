import {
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
const BATTERY_LEVEL = {
	service: '0000180f-0000-1000-8000-00805f9b34fb',
	uuid: '00002a19-0000-1000-8000-00805f9b34fb'
};
const MAGNETIC_FIELD = [320, 0, -704];

/** A Nordic Thingy:52. */
export class VirtualThingy implements Peripheral {
	readonly advertisedServices = ['ef680100-9b35-4933-9b10-52ffa9740042'];
	readonly gattTable: GattEntry[] = [
		{ ...CONFIGURATION, operations: ['write'] },
		{ ...RAW_DATA, operations: ['notify'] },
		{ ...BATTERY_LEVEL, operations: ['read'] }
	];
	name = 'Thingy';
	rateHz = 10;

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
			onSubscribe: () => repeat(central, () => this.rateHz, sendSample),
			onRead: () => Uint8Array.of(central.faults.batteryPercent),
			onWrite: (_uuid, bytes) => {
				const rateHz = (bytes[6] ?? 0) | ((bytes[7] ?? 0) << 8);
				if (bytes.length !== 9 || rateHz < 5 || rateHz > 200)
					throw new Error('Write not permitted');
				this.rateHz = rateHz;
			}
		};
	}
}
