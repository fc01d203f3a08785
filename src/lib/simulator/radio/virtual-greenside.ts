import type { Vec3 } from '#lib/motion/types.ts';
import type { Pose } from '#lib/pose.ts';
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

const SERVICE = '7c3a0001-5e1f-4b6d-9a42-67a1d0c8e2f5';
const MESSAGES = { service: SERVICE, uuid: '7c3a0002-5e1f-4b6d-9a42-67a1d0c8e2f5' };
const COMMANDS = { service: SERVICE, uuid: '7c3a0003-5e1f-4b6d-9a42-67a1d0c8e2f5' };

const TYPE = { sample: 0x01, heartbeat: 0x02, state: 0x03 };
const COMMAND = { identify: 0x01, turnLight: 0x02 };
const SAMPLE_RATE_HZ = 50;
const LEAD_IN_SECONDS = 0.3;
const LEAD_OUT_SECONDS = 0.5;
const REPEAT_SECONDS = 1;
const FLASH_MS = 200;
const IDENTIFY_MS = 6 * FLASH_MS;
/** A card is still while no axis leaves these bounds. */
const STILL = { accChange: 0.05, gyroChange: 4, gyro: 8 };

interface Measurement {
	t: number;
	acc: Vec3;
	gyro: Vec3;
}

type Send = (type: number, t: number, body: Iterable<number>) => void;

/** What both profiles of the Greenside card protocol share. */
abstract class VirtualGreenside implements Peripheral {
	readonly name = 'Greenside card';
	readonly advertisedServices = [SERVICE];
	readonly gattTable: GattEntry[] = [
		{ ...MESSAGES, operations: ['notify'] },
		{ ...COMMANDS, operations: ['write'] }
	];
	turnLight = false;
	timesIdentified = 0;
	#identifiedMs = -Infinity;

	protected abstract report(central: Central, send: Send): void;

	isLit(nowMs: number): boolean {
		const sinceMs = nowMs - this.#identifiedMs;
		return sinceMs < IDENTIFY_MS ? sinceMs % (2 * FLASH_MS) < FLASH_MS : this.turnLight;
	}

	connect(central: Central): GattHandlers {
		const connectedMs = central.clock.now();
		let sequence = 0;
		const send: Send = (type, t, body) => {
			const bytes = Uint8Array.of(type, sequence++, 0, 0, 0, 0, ...body);
			new DataView(bytes.buffer).setUint32(2, Math.round(t * 1000 - connectedMs), true);
			central.notify(MESSAGES, bytes);
		};
		central.signal.addEventListener('abort', () => (this.turnLight = false));
		return {
			onSubscribe: () => this.report(central, send),
			onWrite: (_uuid, [command, value]) => {
				if (command === COMMAND.turnLight) this.turnLight = value === 1;
				if (command !== COMMAND.identify) return;
				this.timesIdentified++;
				this.#identifiedMs = central.clock.now();
			}
		};
	}
}

/** A card of the State profile: a tilt switch and a button. */
export class VirtualStateCard extends VirtualGreenside {
	#pose: Pose = { colour: 'green', sideways: false };
	#sendState: (() => void) | undefined;

	set(change: Partial<Pose>): void {
		this.#pose = { ...this.#pose, ...change };
		this.#sendState?.();
	}

	protected report(central: Central, send: Send): void {
		this.#sendState = () => {
			const flags = (this.#pose.colour === 'red' ? 0x01 : 0) | (this.#pose.sideways ? 0x02 : 0);
			send(TYPE.state, central.clock.now() / 1000, [flags, central.faults.batteryPercent]);
		};
		this.#sendState();
		repeat(central, () => 1 / REPEAT_SECONDS, this.#sendState);
	}
}

/** A card of the Motion profile: samples around each move, and a heartbeat at rest. */
export class VirtualMotionCard extends VirtualGreenside {
	readonly #source: MotionSource;

	constructor(source: MotionSource) {
		super();
		this.#source = source;
	}

	protected report(central: Central, send: Send): void {
		let lastMove: Measurement | undefined;
		const leadIn: Measurement[] = [];
		let rest: Measurement[] = [];
		let lastSentAt = 0;

		const onTick = (t: number): void => {
			const measurement = { t, ...this.#source.read(t) };
			if (!lastMove || hasMoved(measurement, lastMove)) lastMove = measurement;
			leadIn.push(measurement);
			if (t - lastMove.t <= LEAD_OUT_SECONDS) {
				for (const each of leadIn.splice(0)) send(TYPE.sample, each.t, meanBytes([each]));
			} else {
				while (leadIn[0] && t - leadIn[0].t >= LEAD_IN_SECONDS) rest.push(...leadIn.splice(0, 1));
				if (t - lastSentAt < REPEAT_SECONDS || rest.length === 0) return;
				send(TYPE.heartbeat, t, [...meanBytes(rest), central.faults.batteryPercent]);
			}
			rest = [];
			lastSentAt = t;
		};
		repeat(central, () => SAMPLE_RATE_HZ, onTick);
	}
}

function hasMoved(now: Measurement, before: Measurement): boolean {
	return ([0, 1, 2] as const).some(
		(axis) =>
			Math.abs(now.acc[axis] - before.acc[axis]) > STILL.accChange ||
			Math.abs(now.gyro[axis] - before.gyro[axis]) > STILL.gyroChange ||
			Math.abs(now.gyro[axis]) > STILL.gyro
	);
}

function meanBytes(measurements: Measurement[]): Uint8Array {
	const mean = (quantity: 'acc' | 'gyro'): Vec3 => {
		const along = (axis: 0 | 1 | 2): number =>
			measurements.reduce((sum, each) => sum + each[quantity][axis], 0) / measurements.length;
		return [along(0), along(1), along(2)];
	};
	return int16Bytes([...scaled(mean('acc'), 4096), ...scaled(mean('gyro'), 16)]);
}
