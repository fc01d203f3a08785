import type { Central, GattEntry } from '#lib/simulator/radio/peripheral.ts';

const SERVICE = '6e400001-b5a3-f393-e0a9-e50e24dcca9e';
const INPUT = { service: SERVICE, uuid: '6e400002-b5a3-f393-e0a9-e50e24dcca9e' };
const OUTPUT = { service: SERVICE, uuid: '6e400003-b5a3-f393-e0a9-e50e24dcca9e' };
export const UART_TABLE: GattEntry[] = [
	{ ...INPUT, operations: ['write'] },
	{ ...OUTPUT, operations: ['notify'] }
];

const CONTROL = { clearLine: '\x03', noEcho: '\x10', resume: '\x11', pause: '\x13' };
/** Now and then the interpreter is busy. It asks for a pause, and loses what overflows its buffer. */
const STALL = { everyBytes: 500, forMs: 80, bufferBytes: 60 };
/** Small and odd, so that every answer arrives in pieces. */
const OUTPUT_PIECE_BYTES = 3;

/** The console of a virtual Puck.js. A half-typed line outlasts a connection. */
export class PuckConsole {
	/** As with a password set: it runs and prints nothing. */
	locked = false;

	readonly #run: (line: string) => void;
	#central: Central | undefined;
	#line = '';

	constructor(run: (line: string) => void) {
		this.#run = run;
	}

	/** Returns the function that takes what is typed. */
	connect(central: Central): (bytes: Uint8Array) => void {
		this.#central = central;
		let sinceStall = 0;
		let buffered: string | undefined;
		return (bytes) => {
			const text = String.fromCharCode(...bytes);
			if (buffered !== undefined) {
				buffered = (buffered + text).slice(0, STALL.bufferBytes);
			} else if ((sinceStall += text.length) < STALL.everyBytes) {
				this.#take(text);
			} else {
				[sinceStall, buffered] = [0, text];
				this.#send(CONTROL.pause);
				central.clock.after(STALL.forMs, () => {
					this.#take(buffered ?? '');
					buffered = undefined;
					this.#send(CONTROL.resume);
				});
			}
		};
	}

	print(text: string): void {
		this.#send(`${text}\r\n`);
	}

	#take(text: string): void {
		for (const character of this.locked ? '' : text) {
			const line = this.#line;
			this.#line = character === CONTROL.clearLine || character === '\n' ? '' : line + character;
			if (character !== '\n') continue;
			if (!line.startsWith(CONTROL.noEcho)) this.print(line);
			this.#run(line.startsWith(CONTROL.noEcho) ? line.slice(1) : line);
		}
	}

	#send(text: string): void {
		const bytes = Buffer.from(text, 'latin1');
		for (let from = 0; from < bytes.length; from += OUTPUT_PIECE_BYTES) {
			this.#central?.notify(OUTPUT, bytes.subarray(from, from + OUTPUT_PIECE_BYTES));
		}
	}
}
