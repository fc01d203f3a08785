/** WitMotion's BLE 5.0 sensors: WT9011DCL, WT901BLECL and BWT901BLE5.0. */
import * as v from 'valibot';
import { int16Vector, viewOf } from './bytes.ts';
import type { Characteristic, Driver, Gatt, Reading } from './driver.ts';
import {
	createSampleClock,
	type SampleClock,
	sampleClockSchema,
	timeSamples
} from './sample-clock.ts';

// These end in 9a34fb, not in the standard 9b34fb, so the 16-bit shorthand names something else.
const SERVICE = '0000ffe5-0000-1000-8000-00805f9a34fb';
const NOTIFY: Characteristic = { service: SERVICE, uuid: '0000ffe4-0000-1000-8000-00805f9a34fb' };
const WRITE: Characteristic = { service: SERVICE, uuid: '0000ffe9-0000-1000-8000-00805f9a34fb' };

const FRAME_BYTES = 20;
const FRAME_START = 0x55;
const MOTION_FRAME = 0x61;
const REGISTER_FRAME = 0x71;
const COUNTS_PER_G = 2048;
const COUNTS_PER_DEG_PER_S = 32768 / 2000;

const RATE_HZ = 50;
const BATTERY_REGISTER = 0x64;
const COMMAND_GAP_MS = 100;
const UNLOCK = command(0x69, 0xb588);
const READ_BATTERY = command(0x27, BATTERY_REGISTER);
const CALIBRATE = command(0x01, 1);
const CALIBRATION_MS = 5000;
const SAVE = command(0x00, 0);
/** Another app's settings persist, so these are written at each connect. */
const SETTINGS = [
	command(0x96, 0), // frames carry acceleration and turn rate
	command(0x24, 1), // yaw from the gyro alone
	command(0x1f, 4), // a bandwidth of 20 Hz, as from the factory
	command(0x03, 0x08) // 50 Hz
];

/** The vendor's rough discharge curve. */
const CHARGE: [volts: number, percent: number][] = [
	[3.4, 0],
	[3.5, 5],
	[3.68, 10],
	[3.7, 15],
	[3.73, 20],
	[3.77, 30],
	[3.79, 40],
	[3.82, 50],
	[3.87, 60],
	[3.93, 75],
	[3.96, 90],
	[3.99, 100]
];

interface WitmotionState {
	/** The start of a frame whose end has not come yet. */
	pending: number[];
	clock: SampleClock;
}

export const witmotion: Driver<WitmotionState> = {
	name: 'witmotion',
	filters: [{ namePrefix: 'WT' }, { services: [SERVICE] }],
	services: [SERVICE],

	async start(gatt) {
		for (const setting of SETTINGS) await writeUnlocked(gatt, setting);
		// Last, so that no frame comes with the old rate or meaning.
		await gatt.subscribe(NOTIFY);
	},

	askBattery: (gatt) => gatt.write(WRITE, READ_BATTERY),

	async calibrate(gatt) {
		await writeUnlocked(gatt, CALIBRATE);
		await gatt.pause(CALIBRATION_MS);
		await writeUnlocked(gatt, SAVE);
	},

	createState: () => ({ pending: [], clock: createSampleClock(RATE_HZ) }),
	stateSchema: v.object({
		pending: v.pipe(v.array(v.number()), v.maxLength(FRAME_BYTES)),
		clock: sampleClockSchema
	}),

	decode(state, { t, bytes, characteristic = NOTIFY.uuid }) {
		if (characteristic !== NOTIFY.uuid) return [];
		// Whole frames after a part of one: its end was lost.
		const standsAlone = isHeader(bytes, 0) && bytes.length % FRAME_BYTES === 0;
		const stream =
			standsAlone || !state.pending.length ? bytes : Uint8Array.from([...state.pending, ...bytes]);
		const { starts, restFrom } = findFrames(stream);
		state.pending = restFrom < stream.length ? [...stream.subarray(restFrom)] : [];

		const motionCount = starts.filter((at) => stream[at + 1] === MOTION_FRAME).length;
		const times = timeSamples(state.clock, t, motionCount);
		const readings: Reading[] = [];
		const view = viewOf(stream);
		let timed = 0;
		for (const at of starts) {
			const reading =
				stream[at + 1] === MOTION_FRAME
					? readMotion(view, at, times[timed++] ?? t)
					: readRegisters(view, at);
			if (reading) readings.push(reading);
		}
		return readings;
	}
};

function command(register: number, value: number): Uint8Array {
	return Uint8Array.of(0xff, 0xaa, register, value & 0xff, value >> 8);
}

async function writeUnlocked(gatt: Gatt, setting: Uint8Array): Promise<void> {
	for (const bytes of [UNLOCK, setting]) {
		await gatt.write(WRITE, bytes);
		await gatt.pause(COMMAND_GAP_MS);
	}
}

/** A first byte at the very end counts: the second may be in the next packet. */
function isHeader(bytes: Uint8Array, at: number): boolean {
	const kind = bytes[at + 1] ?? MOTION_FRAME;
	return bytes[at] === FRAME_START && (kind === MOTION_FRAME || kind === REGISTER_FRAME);
}

function nextHeader(bytes: Uint8Array, from: number): number {
	let at = from;
	while (at < bytes.length && !isHeader(bytes, at)) at++;
	return at;
}

/**
 * Frames have no length or checksum, and a payload may contain a header. A frame is taken to be
 * cut short only if it contains one and no frame starts where it ends.
 */
function findFrames(bytes: Uint8Array): { starts: number[]; restFrom: number } {
	const starts: number[] = [];
	let at = nextHeader(bytes, 0);
	while (at + FRAME_BYTES <= bytes.length) {
		const end = at + FRAME_BYTES;
		const next = end === bytes.length || isHeader(bytes, end) ? end : nextHeader(bytes, at + 2);
		if (next >= end) starts.push(at);
		at = next;
	}
	return { starts, restFrom: at };
}

/** The frame's fused angles are left out: they can freeze for seconds and then jump. */
function readMotion(view: DataView, at: number, t: number): Reading {
	const acc = int16Vector(view, at + 2, COUNTS_PER_G);
	const gyro = int16Vector(view, at + 8, COUNTS_PER_DEG_PER_S);
	return { kind: 'sample', sample: { t, acc, gyro } };
}

function readRegisters(view: DataView, at: number): Reading | undefined {
	const volts = view.getInt16(at + 4, true) / 100;
	// The register reads 0 for a moment after a save to flash.
	if (view.getInt16(at + 2, true) !== BATTERY_REGISTER || volts <= 0) return undefined;
	return { kind: 'battery', percent: chargePercent(volts) };
}

function chargePercent(volts: number): number {
	const below = CHARGE.findLast(([at]) => at <= volts);
	const above = CHARGE.find(([at]) => at > volts);
	if (!below || !above) return below ? 100 : 0;
	const share = (volts - below[0]) / (above[0] - below[0]);
	return Math.round(below[1] + share * (above[1] - below[1]));
}
