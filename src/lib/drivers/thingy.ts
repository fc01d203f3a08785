/** Nordic's Thingy:52, through its raw data characteristic. */
import { int16Vector, viewOf } from './bytes.ts';
import type { Driver } from './driver.ts';
import {
	createSampleClock,
	type SampleClock,
	sampleClockSchema,
	timeSamples
} from './sample-clock.ts';

const thingyUuid = (id: string): string => `ef68${id}-9b35-4933-9b10-52ffa9740042`;
const ADVERTISED_SERVICE = thingyUuid('0100');
const MOTION_SERVICE = thingyUuid('0400');
const CONFIGURATION = { service: MOTION_SERVICE, uuid: thingyUuid('0401') };
const RAW_DATA = { service: MOTION_SERVICE, uuid: thingyUuid('0406') };
const BATTERY_LEVEL = {
	service: '0000180f-0000-1000-8000-00805f9b34fb',
	uuid: '00002a19-0000-1000-8000-00805f9b34fb'
};

const RATE_HZ = 50;
const RAW_DATA_BYTES = 18;
// These are the firmware's. Nordic's own web library divides by other numbers, which are wrong.
const COUNTS_PER_G = 1024;
const COUNTS_PER_DEGREE_PER_SECOND = 32;

/** The Thingy takes all nine bytes or none, so the other settings go along at their defaults. */
function configuration(): Uint8Array {
	const [stepMs, temperatureMs, compassMs, wakeOnMotion] = [1000, 500, 500, 1];
	const words = [stepMs, temperatureMs, compassMs, RATE_HZ];
	return Uint8Array.of(...words.flatMap((word) => [word & 0xff, word >> 8]), wakeOnMotion);
}

export const thingy: Driver<SampleClock> = {
	name: 'thingy',
	// Its owner can change its name.
	filters: [{ services: [ADVERTISED_SERVICE] }],
	services: [MOTION_SERVICE, BATTERY_LEVEL.service],

	async start(gatt) {
		await gatt.write(CONFIGURATION, configuration());
		await gatt.subscribe(RAW_DATA);
	},

	askBattery: (gatt) => gatt.read(BATTERY_LEVEL),

	createState: () => createSampleClock(RATE_HZ),
	stateSchema: sampleClockSchema,

	decode(clock, { t: arrival, bytes, characteristic = RAW_DATA.uuid }) {
		if (characteristic === BATTERY_LEVEL.uuid) {
			const [percent = Infinity] = bytes;
			return bytes.length === 1 && percent <= 100 ? [{ kind: 'battery', percent }] : [];
		}
		if (characteristic !== RAW_DATA.uuid || bytes.length % RAW_DATA_BYTES !== 0) return [];
		const view = viewOf(bytes);
		return timeSamples(clock, arrival, bytes.length / RAW_DATA_BYTES).map((t, index) => {
			const acc = int16Vector(view, index * RAW_DATA_BYTES, COUNTS_PER_G);
			const gyro = int16Vector(view, index * RAW_DATA_BYTES + 6, COUNTS_PER_DEGREE_PER_SECOND);
			return { kind: 'sample', sample: { t, acc, gyro } };
		});
	}
};
