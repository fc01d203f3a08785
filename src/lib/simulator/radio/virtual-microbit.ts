import { clamp } from '#lib/clamp.ts';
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

const SERVICES = {
	accelerometer: 'e95d0753-251d-470a-a062-fa1922dfa9a8',
	buttons: 'e95d9882-251d-470a-a062-fa1922dfa9a8'
};
const entry = (service: string, id: string, operation: 'notify' | 'write'): GattEntry => ({
	service,
	uuid: `e95d${id}-251d-470a-a062-fa1922dfa9a8`,
	operations: [operation]
});
const ACCELERATION = entry(SERVICES.accelerometer, 'ca4b', 'notify');
const PERIOD = entry(SERVICES.accelerometer, 'fb24', 'write');
const BUTTONS = {
	A: entry(SERVICES.buttons, 'da90', 'notify'),
	B: entry(SERVICES.buttons, 'da91', 'notify')
};

const PERIODS_MS = [10, 20, 40, 100];
const LONGEST_PERIOD_MS = 1000;
const RANGE_MILLI_G = 2040;
const BUTTON = { up: 0, down: 1, held: 2 };

/** A BBC micro:bit v2, whose program has started these `services`. */
export class VirtualMicrobit implements Peripheral {
	readonly name = 'BBC micro:bit [tuvez]';
	readonly advertisedServices = [];
	readonly gattTable: GattEntry[];
	periodMs = 20;

	readonly #source: MotionSource;
	#central: Central | undefined;

	constructor(
		source: MotionSource,
		services: (keyof typeof SERVICES)[] = ['accelerometer', 'buttons']
	) {
		this.#source = source;
		this.gattTable = [ACCELERATION, PERIOD, BUTTONS.A, BUTTONS.B].filter(({ service }) =>
			services.some((name) => SERVICES[name] === service)
		);
	}

	press(button: keyof typeof BUTTONS, { long } = { long: false }): void {
		for (const state of [BUTTON.down, ...(long ? [BUTTON.held] : []), BUTTON.up]) {
			this.#central?.notify(BUTTONS[button], Uint8Array.of(state));
		}
	}

	connect(central: Central): GattHandlers {
		this.#central = central;
		const sendSample = (t: number): void => {
			// With the LEDs up, z reads -1000.
			const milliG = scaled(this.#source.read(t).acc, -1000);
			const clipped = milliG.map((each) => clamp(each, -RANGE_MILLI_G, RANGE_MILLI_G));
			central.notify(ACCELERATION, int16Bytes(clipped));
		};
		return {
			onSubscribe: (uuid) => {
				if (uuid === ACCELERATION.uuid) repeat(central, () => 1000 / this.periodMs, sendSample);
			},
			onWrite: (_uuid, [low = 0, high = 0]) => {
				const wantedMs = low | (high << 8);
				this.periodMs = PERIODS_MS.find((each) => each >= wantedMs) ?? LONGEST_PERIOD_MS;
			}
		};
	}
}
