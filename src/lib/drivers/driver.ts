import type { GenericSchema } from 'valibot';
import type { Sample } from '#lib/motion/types.ts';
import type { Pose } from '#lib/pose.ts';

/** One notification, or the answer to one read. */
export interface Packet {
	/** Arrival time in seconds. */
	t: number;
	bytes: Uint8Array;
	/** The full UUID. A trace may leave it out for a driver's main characteristic. */
	characteristic?: string;
}

export type Reading =
	| { kind: 'sample'; sample: Sample }
	| { kind: 'pose'; pose: Pose }
	| { kind: 'button' }
	| { kind: 'battery'; percent: number };

/** Full UUIDs. */
export interface Characteristic {
	service: string;
	uuid: string;
}

/** A connected device, as the link lends it to a driver. Values come back as packets, a read's too. */
export interface Gatt {
	has(characteristic: Characteristic): Promise<boolean>;
	subscribe(characteristic: Characteristic): Promise<void>;
	read(characteristic: Characteristic): Promise<Uint8Array>;
	write(characteristic: Characteristic, bytes: Uint8Array): Promise<void>;
	pause(delayMs: number): Promise<void>;
}

/** All that Greenside knows about one kind of sensor. `State` is plain JSON, so a trace can carry it. */
export interface Driver<State = unknown> {
	/** Its `input` in a trace. */
	name: string;
	/** How the browser's chooser finds it. At least one goes by name alone. */
	filters: BluetoothLEScanFilter[];
	/** Every service that it uses. The first one identifies the device. */
	services: [string, ...string[]];
	/** It has no gyro, so a knock or its button stands in for the turn. */
	isTiltOnly?: boolean;
	/** For this long after `start` has subscribed, what it sends is noise. */
	warmUpMs?: number;
	/** Subscribes and configures, after every connect. */
	start(gatt: Gatt): Promise<void>;
	/** Asks for a battery reading, where the device does not volunteer one. */
	askBattery?(gatt: Gatt): Promise<unknown>;
	setTurnLight?(gatt: Gatt, on: boolean): Promise<void>;
	/** Makes the device show which one it is. */
	identify?(gatt: Gatt): Promise<void>;
	/** Has the device take what it now feels for 1 g, while it lies level with its label up. */
	calibrate?(gatt: Gatt): Promise<void>;
	/** What is wrong with a device that has this driver's name but not its first service. */
	withoutService?: 'needs-firmware' | 'needs-program';
	/** A fresh decoder state, for each connection. */
	createState(): State;
	/** Checks a state that comes from a trace. Without it, the trace resumes with a fresh one. */
	stateSchema?: GenericSchema<unknown, State>;
	/** Never throws: bytes that make no sense give no readings. Updates `state` in place. */
	decode(state: State, packet: Packet): Reading[];
}
