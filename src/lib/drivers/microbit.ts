/**
 * The BBC micro:bit, as a tilt-only sensor with buttons. Its compass is left alone: the raw field
 * overflows, and no bearing comes before a calibration game has been played.
 */
import { int16Vector, viewOf } from './bytes.ts';
import type { Driver } from './driver.ts';
import {
	createSampleClock,
	type SampleClock,
	sampleClockSchema,
	timeSamples
} from './sample-clock.ts';

const microbitUuid = (id: string): string => `e95d${id}-251d-470a-a062-fa1922dfa9a8`;
const ACCELEROMETER_SERVICE = microbitUuid('0753');
const ACCELERATION = { service: ACCELEROMETER_SERVICE, uuid: microbitUuid('ca4b') };
const PERIOD = { service: ACCELEROMETER_SERVICE, uuid: microbitUuid('fb24') };
const BUTTON_SERVICE = microbitUuid('9882');
const BUTTONS = ['da90', 'da91'].map((id) => ({ service: BUTTON_SERVICE, uuid: microbitUuid(id) }));

const PERIOD_MS = 20;
const ACCELERATION_BYTES = 6;
/** Negative, because it reports the pull of gravity where other sensors report the table's push. */
const COUNTS_PER_G = -1000;
/** A long press goes on to report 2, which is no second press. */
const BUTTON_DOWN = 1;

export const microbit: Driver<SampleClock> = {
	name: 'microbit',
	filters: [{ namePrefix: 'BBC micro:bit' }, { namePrefix: 'uBit' }],
	services: [ACCELEROMETER_SERVICE, BUTTON_SERVICE],
	withoutService: 'needs-program',
	isTiltOnly: true,

	async start(gatt) {
		await gatt.write(PERIOD, Uint8Array.of(PERIOD_MS, 0));
		await gatt.subscribe(ACCELERATION);
		// The user's program decides which services exist.
		for (const button of BUTTONS) if (await gatt.has(button)) await gatt.subscribe(button);
	},

	createState: () => createSampleClock(1000 / PERIOD_MS),
	stateSchema: sampleClockSchema,

	decode(clock, { t: arrival, bytes, characteristic = ACCELERATION.uuid }) {
		if (BUTTONS.some(({ uuid }) => uuid === characteristic)) {
			return bytes.length === 1 && bytes[0] === BUTTON_DOWN ? [{ kind: 'button' }] : [];
		}
		if (characteristic !== ACCELERATION.uuid || bytes.length % ACCELERATION_BYTES !== 0) return [];
		const view = viewOf(bytes);
		return timeSamples(clock, arrival, bytes.length / ACCELERATION_BYTES).map((t, index) => ({
			kind: 'sample',
			sample: { t, acc: int16Vector(view, index * ACCELERATION_BYTES, COUNTS_PER_G) }
		}));
	}
};
