// The Greenside card protocol, version 1. firmware-protocol/README.md is its specification.
import * as v from 'valibot';
import type { Sample, Vec3 } from '#lib/motion/types.ts';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import type { Pose } from '#lib/pose.ts';
import { int16Vector, viewOf } from './bytes.ts';
import type { Driver, Reading } from './driver.ts';

const SERVICE = '7c3a0001-5e1f-4b6d-9a42-67a1d0c8e2f5';
const MESSAGES = { service: SERVICE, uuid: '7c3a0002-5e1f-4b6d-9a42-67a1d0c8e2f5' };
const COMMANDS = { service: SERVICE, uuid: '7c3a0003-5e1f-4b6d-9a42-67a1d0c8e2f5' };

const LAYOUTS: Partial<Record<number, { type: Message['type']; length: number }>> = {
	0x01: { type: 'sample', length: 18 },
	0x02: { type: 'heartbeat', length: 19 },
	0x03: { type: 'state', length: 8 }
};
const COMMAND = { identify: 0x01, turnLight: 0x02 };
const FLAG = { redUp: 0x01, tapped: 0x02 };
const COUNTS_PER_G = 4096;
const COUNTS_PER_DEGREE_PER_SECOND = 16;
/** A heartbeat speaks for the rest up to this long ago. What came since may yet be a move's start. */
const LEAD_IN_SECONDS = 0.3;
/** Far more than two crystals differ by. */
const MAX_CLOCK_DRIFT = 0.001;
/** A card's clock that gains this much on ours between two messages has been reset. */
const MAX_CLOCK_LEAP_SECONDS = 5;
/** A lead-in may be older than the heartbeat before it. Further back, the clock has been reset. */
const MAX_STEP_BACK_SECONDS = 1;

export type Message = { sequence: number; timeMs: number } & (
	| { type: 'sample'; acc: Vec3; gyro: Vec3 }
	| { type: 'heartbeat'; acc: Vec3; gyro: Vec3; battery: number | null }
	| { type: 'state'; pose: Pose; battery: number | null }
);

export function parseMessage(bytes: Uint8Array): Outcome<Message, 'too-short' | 'unknown-type'> {
	if (bytes[0] === undefined) return fail('too-short');
	const layout = LAYOUTS[bytes[0]];
	if (!layout) return fail('unknown-type');
	if (bytes.length < layout.length) return fail('too-short');

	const view = viewOf(bytes);
	const header = { sequence: view.getUint8(1), timeMs: view.getUint32(2, true) };
	const batteryAt = (offset: number): number | null =>
		view.getUint8(offset) <= 100 ? view.getUint8(offset) : null;
	if (layout.type === 'state') {
		const flags = view.getUint8(6);
		const colour = flags & FLAG.redUp ? 'red' : 'green';
		const sideways = (flags & FLAG.tapped) !== 0;
		return succeed({ type: 'state', ...header, pose: { colour, sideways }, battery: batteryAt(7) });
	}
	const acc = int16Vector(view, 6, COUNTS_PER_G);
	const gyro = int16Vector(view, 12, COUNTS_PER_DEGREE_PER_SECOND);
	if (layout.type === 'sample') return succeed({ type: 'sample', ...header, acc, gyro });
	return succeed({ type: 'heartbeat', ...header, acc, gyro, battery: batteryAt(18) });
}

interface State {
	/** Times are in seconds. `offset` turns the card's time into ours. */
	last?: { sequence: number; cardTime: number; arrival: number; offset: number };
}

/** Adjusted only at rest, so that the steps between the samples of a move are the card's own. */
function clockOffset({ last }: State, message: Message, arrival: number): number {
	const cardTime = message.timeMs / 1000;
	const observed = arrival - cardTime;
	if (!last) return observed;
	const step = cardTime - last.cardTime;
	const gain = step - (arrival - last.arrival);
	if (step < -MAX_STEP_BACK_SECONDS || gain > MAX_CLOCK_LEAP_SECONDS) return observed;
	// A packet can be late but never early, so the smallest offset is the truest.
	const loosened = last.offset + step * MAX_CLOCK_DRIFT;
	return message.type === 'sample' ? last.offset : Math.min(observed, loosened);
}

function readingsOf(message: Message, t: number): Reading[] {
	if (message.type === 'sample') {
		return [{ kind: 'sample', sample: { t, acc: message.acc, gyro: message.gyro } }];
	}
	const battery: Reading[] =
		message.battery === null ? [] : [{ kind: 'battery', percent: message.battery }];
	if (message.type === 'state') return [{ kind: 'pose', pose: message.pose }, ...battery];
	const sample: Sample = {
		t: t - LEAD_IN_SECONDS,
		acc: message.acc,
		gyro: message.gyro,
		atRest: true
	};
	return [{ kind: 'sample', sample }, ...battery];
}

export const greenside: Driver<State> = {
	name: 'greenside',
	// A Puck.js has no room to advertise our service beside its console's.
	filters: [{ services: [SERVICE] }, { namePrefix: 'Greenside' }, { namePrefix: 'Puck.js' }],
	services: [SERVICE],
	withoutService: 'needs-firmware',

	start: (gatt) => gatt.subscribe(MESSAGES),
	identify: (gatt) => gatt.write(COMMANDS, Uint8Array.of(COMMAND.identify)),
	setTurnLight: (gatt, on) => gatt.write(COMMANDS, Uint8Array.of(COMMAND.turnLight, Number(on))),

	createState: () => ({}),
	stateSchema: v.object({
		last: v.optional(
			v.object({
				sequence: v.number(),
				cardTime: v.number(),
				arrival: v.number(),
				offset: v.number()
			})
		)
	}),

	decode(state, { t: arrival, bytes }) {
		const parsed = parseMessage(bytes);
		if (!parsed.ok) return [];
		const { sequence, timeMs } = parsed.value;
		const cardTime = timeMs / 1000;
		if (state.last?.sequence === sequence && state.last.cardTime === cardTime) return [];
		const offset = clockOffset(state, parsed.value, arrival);
		state.last = { sequence, cardTime, arrival, offset };
		return readingsOf(parsed.value, cardTime + offset);
	}
};
