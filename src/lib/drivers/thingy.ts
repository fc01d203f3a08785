/** Nordic's Thingy:52, through its raw data characteristic. */
import { BATTERY_LEVEL, readBatteryLevel } from './battery.ts';
import { int16Vector, viewOf } from './bytes.ts';
import type { Driver, Gatt } from './driver.ts';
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

const RATE_HZ = 50;
const RATE_OFFSET = 6;
const RAW_DATA_BYTES = 18;
// These are the firmware's. Nordic's own web library divides by other numbers, which are wrong.
const COUNTS_PER_G = 1024;
const COUNTS_PER_DEGREE_PER_SECOND = 32;

/** A write goes to flash, which the Thingy reclaims only when it boots, so none is made in vain. */
async function setRate(gatt: Gatt): Promise<void> {
	const configuration = (await gatt.read(CONFIGURATION)).slice();
	const view = viewOf(configuration);
	if (view.getUint16(RATE_OFFSET, true) === RATE_HZ) return;
	view.setUint16(RATE_OFFSET, RATE_HZ, true);
	await gatt.write(CONFIGURATION, configuration);
}

export const thingy: Driver<SampleClock> = {
	name: 'thingy',
	// Its owner can change its name.
	filters: [{ namePrefix: 'Thingy' }, { services: [ADVERTISED_SERVICE] }],
	services: [MOTION_SERVICE, BATTERY_LEVEL.service],

	async start(gatt) {
		await setRate(gatt);
		await gatt.subscribe(RAW_DATA);
	},

	askBattery: (gatt) => gatt.read(BATTERY_LEVEL),

	createState: () => createSampleClock(RATE_HZ),
	stateSchema: sampleClockSchema,

	decode(clock, { t: arrival, bytes, characteristic = RAW_DATA.uuid }) {
		if (characteristic === BATTERY_LEVEL.uuid) return readBatteryLevel(bytes);
		if (characteristic !== RAW_DATA.uuid || bytes.length % RAW_DATA_BYTES !== 0) return [];
		const view = viewOf(bytes);
		return timeSamples(clock, arrival, bytes.length / RAW_DATA_BYTES).map((t, index) => {
			const acc = int16Vector(view, index * RAW_DATA_BYTES, COUNTS_PER_G);
			const gyro = int16Vector(view, index * RAW_DATA_BYTES + 6, COUNTS_PER_DEGREE_PER_SECOND);
			return { kind: 'sample', sample: { t, acc, gyro } };
		});
	}
};
