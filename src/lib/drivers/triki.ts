/** Żabka's Triki, a bottle cap with an LSM6DSL. Its protocol is known from its owners' notes. */
import * as v from 'valibot';
import { BATTERY_LEVEL, readBatteryLevel } from './battery.ts';
import { int16Vector, viewOf } from './bytes.ts';
import type { Driver, Gatt } from './driver.ts';
import {
	createSampleClock,
	type SampleClock,
	sampleClockSchema,
	timeSamples
} from './sample-clock.ts';

const uartUuid = (id: string): string => `6e40${id}-b5a3-f393-e0a9-e50e24dcca9e`;
const SERVICE = uartUuid('0001');
const COMMANDS = { service: SERVICE, uuid: uartUuid('0002') };
const STREAM = { service: SERVICE, uuid: uartUuid('0003') };
const LIGHT = { service: SERVICE, uuid: uartUuid('0004') };

const RATE_HZ = 52;
/** Nobody knows what the other bytes mean. Only a disconnect stops the stream. */
const START = Uint8Array.of(0x20, 0x10, 0x00, 0xd0, 0x07, RATE_HZ, 0x00, 0x03);
const FRAME_BYTES = 14;
const FRAME_START = 0x22;
const COUNTS_PER_DEG_PER_S = 1 / 0.07;
const COUNTS_PER_G = 2048;
const FLASHES = 3;
const FLASH_MS = 200;

interface TrikiState {
	/** The start of a frame whose end has not come yet. */
	pending: number[];
	clock: SampleClock;
}

export const triki: Driver<TrikiState> = {
	name: 'triki',
	// By name alone: a Puck.js has the same service.
	filters: [{ namePrefix: 'Triki' }, { namePrefix: 'TRIKI' }],
	services: [SERVICE, BATTERY_LEVEL.service],
	// Its first twenty frames or so.
	warmUpMs: 700,

	async start(gatt) {
		await gatt.subscribe(STREAM);
		await gatt.write(COMMANDS, START);
	},

	askBattery: (gatt) => gatt.read(BATTERY_LEVEL),
	setTurnLight: setLight,

	async identify(gatt) {
		for (let step = 0; step < 2 * FLASHES; step++) {
			await setLight(gatt, step % 2 === 0);
			await gatt.pause(FLASH_MS);
		}
	},

	createState: () => ({ pending: [], clock: createSampleClock(RATE_HZ) }),
	stateSchema: v.object({
		pending: v.pipe(v.array(v.number()), v.maxLength(FRAME_BYTES)),
		clock: sampleClockSchema
	}),

	decode(state, { t: arrival, bytes, characteristic = STREAM.uuid }) {
		if (characteristic === BATTERY_LEVEL.uuid) return readBatteryLevel(bytes);
		if (characteristic !== STREAM.uuid) return [];
		const frames = takeFrames(state, bytes);
		const times = timeSamples(state.clock, arrival, frames.length);
		return frames.map((frame, index) => {
			const gyro = int16Vector(frame, 2, COUNTS_PER_DEG_PER_S);
			const acc = int16Vector(frame, 8, COUNTS_PER_G);
			return { kind: 'sample', sample: { t: times[index] ?? arrival, acc, gyro } };
		});
	}
};

function setLight(gatt: Gatt, on: boolean): Promise<void> {
	return gatt.write(LIGHT, Uint8Array.of(Number(on)));
}

/**
 * Frames have no checksum, and a gyro at rest may read the same as a header. So a frame counts only
 * if the next one starts where it ends, as far as the bytes so far can tell.
 */
function takeFrames(state: TrikiState, bytes: Uint8Array): DataView[] {
	const stream = Uint8Array.from([...state.pending, ...bytes]);
	const mayStartAt = (at: number): boolean =>
		(stream[at] ?? FRAME_START) === FRAME_START && (stream[at + 1] ?? 0) === 0;
	const frames: DataView[] = [];
	let at = 0;
	while (at + FRAME_BYTES <= stream.length) {
		const isFrame = mayStartAt(at) && mayStartAt(at + FRAME_BYTES);
		if (isFrame) frames.push(viewOf(stream.subarray(at, at + FRAME_BYTES)));
		at += isFrame ? FRAME_BYTES : 1;
	}
	state.pending = [...stream.subarray(at)];
	return frames;
}
