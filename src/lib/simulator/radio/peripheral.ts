import { clamp } from '#lib/clamp.ts';
import type { Clock } from '#lib/clock.ts';
import type { Characteristic } from '#lib/drivers/driver.ts';
import type { Vec3 } from '#lib/motion/types.ts';
import type { Faults } from './faults.ts';

/** What a sensor is stuck to, such as a `VirtualCard`. `t` is the clock's time in seconds. */
export interface MotionSource {
	read(t: number): { acc: Vec3; gyro: Vec3 };
}

export type Operation = 'read' | 'write' | 'notify';

export interface GattEntry extends Characteristic {
	operations: Operation[];
}

/** One connection, as the device's firmware sees it. */
export interface Central {
	readonly clock: Clock;
	/** Aborts at the disconnect. */
	readonly signal: AbortSignal;
	readonly faults: Readonly<Faults>;
	/** Goes nowhere unless the central has subscribed. */
	notify(characteristic: Pick<Characteristic, 'uuid'>, bytes: Uint8Array): void;
}

export interface GattHandlers {
	onSubscribe?(uuid: string): void;
	onRead?(uuid: string): Uint8Array;
	onWrite?(uuid: string, bytes: Uint8Array): void;
}

/** A device's firmware. It knows nothing of what carries its bytes, or of what goes wrong there. */
export interface Peripheral {
	readonly name: string;
	readonly advertisedServices: string[];
	readonly gattTable: GattEntry[];
	/** Whether its notifications are pieces of one stream, so that two can arrive as one. */
	readonly isByteStream?: boolean;
	connect(central: Central): GattHandlers;
	/** Whether its light is on at that time. */
	isLit?(nowMs: number): boolean;
}

export const BATTERY_LEVEL: GattEntry = {
	service: '0000180f-0000-1000-8000-00805f9b34fb',
	uuid: '00002a19-0000-1000-8000-00805f9b34fb',
	operations: ['read']
};

/** Runs `task` until the disconnect. Like a crystal, and unlike a chain of timers, it never lags. */
export function repeat(
	{ clock, signal, faults }: Central,
	rateHz: () => number,
	task: (t: number) => void
): void {
	let dueMs = clock.now();
	const schedule = (): (() => void) => {
		dueMs += 1000 / Math.min(rateHz(), faults.maxRateHz);
		// After a sleep there is no catching up on what was missed.
		if (dueMs < clock.now() - 1000) dueMs = clock.now();
		return clock.after(dueMs - clock.now(), () => {
			task(dueMs / 1000);
			if (!signal.aborted) cancel = schedule();
		});
	};
	let cancel = schedule();
	signal.addEventListener('abort', () => cancel());
}

/** Little-endian, rounded, and held within range as a saturated sensor's values are. */
export function int16Bytes(values: number[]): Uint8Array {
	const view = new DataView(new ArrayBuffer(2 * values.length));
	values.forEach((value, index) =>
		view.setInt16(2 * index, clamp(Math.round(value), -32768, 32767), true)
	);
	return new Uint8Array(view.buffer);
}

export function scaled(vector: Vec3, factor: number): number[] {
	return vector.map((value) => value * factor);
}
