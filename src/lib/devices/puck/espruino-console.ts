import type { Clock } from '#lib/clock.ts';
import type { Gatt } from '#lib/drivers/driver.ts';
import { unlessAborted } from '../bluetooth/queue.ts';

export const UART_SERVICE = '6e400001-b5a3-f393-e0a9-e50e24dcca9e';
const INPUT = { service: UART_SERVICE, uuid: '6e400002-b5a3-f393-e0a9-e50e24dcca9e' };
const OUTPUT = { service: UART_SERVICE, uuid: '6e400003-b5a3-f393-e0a9-e50e24dcca9e' };

const CLEAR_LINE = '\x03';
const NO_ECHO = '\x10';
const RESUME = '\x11';
const PAUSE = '\x13';
const WRITE_BYTES = 20;
const PATIENCE_MS = 10_000;
const RESTART_MS = 1000;
/** Enough for any answer, however much another program prints. */
const OUTPUT_KEPT = 1000;

/** The JavaScript console of an Espruino device, over the Nordic UART service. */
export class EspruinoConsole {
	readonly #clock: Clock;
	readonly #life: AbortController;
	#output = '';
	#paused = false;
	#questions = 0;
	#onOutput: (() => void) | undefined;

	/** Aborts `life` with the reason `no-answer` if the device keeps it waiting. */
	constructor(clock: Clock, life: AbortController) {
		this.#clock = clock;
		this.#life = life;
	}

	/** Takes what the device prints, in whatever pieces it comes. */
	receive(bytes: Uint8Array): void {
		for (const character of String.fromCharCode(...bytes)) {
			if (character === PAUSE || character === RESUME) this.#paused = character === PAUSE;
			else this.#output += character;
		}
		this.#onOutput?.();
		this.#output = this.#output.slice(-OUTPUT_KEPT);
	}

	/** Stops the running program, and clears what an interrupted upload left on the line. */
	async open(gatt: Gatt): Promise<void> {
		await gatt.subscribe(OUTPUT);
		await this.#type(gatt, CLEAR_LINE);
		await this.restart(gatt, 'reset');
	}

	/** `load` runs the boot code afterwards, and `reset` does not. */
	async restart(gatt: Gatt, how: 'reset' | 'load'): Promise<void> {
		await this.#type(gatt, `${NO_ECHO}${how}()\n`);
		await gatt.pause(RESTART_MS);
	}

	/** Whether `expression` is truthy on the device. One that throws is not. */
	async holds(gatt: Gatt, expression: string): Promise<boolean> {
		const tag = `#${++this.#questions}:`;
		const line = `try{print("${tag}"+((${expression})?1:0))}catch(e){print("${tag}"+0)}`;
		await this.#type(gatt, `${NO_ECHO}${line}\n`);
		await this.#until(() => new RegExp(`${tag}[01]`).test(this.#output));
		return this.#output.includes(`${tag}1`);
	}

	async #type(gatt: Gatt, text: string): Promise<void> {
		const bytes = new TextEncoder().encode(text);
		for (let from = 0; from < bytes.length; from += WRITE_BYTES) {
			await this.#until(() => !this.#paused);
			await gatt.write(INPUT, bytes.subarray(from, from + WRITE_BYTES));
		}
	}

	async #until(condition: () => boolean): Promise<void> {
		if (condition()) return;
		const cancelTimeout = this.#clock.after(PATIENCE_MS, () => this.#life.abort('no-answer'));
		const met = new Promise<void>((resolve) => {
			this.#onOutput = () => condition() && resolve();
		});
		await unlessAborted(met, this.#life.signal).finally(cancelTimeout);
	}
}
