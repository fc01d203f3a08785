import type { Clock } from '#lib/clock.ts';
import { greenside } from '#lib/drivers/greenside.ts';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import firmware from '../../../../firmware-protocol/puck/greenside.js?raw';
import { Connector, type Session } from '../bluetooth/connector.ts';
import type { BluetoothProblem } from '../bluetooth/problem.ts';
import type { Radio, RadioDevice } from '../bluetooth/radio.ts';
import { EspruinoConsole, UART_SERVICE } from './espruino-console.ts';

const STORAGE = 'require("Storage")';
/** Older versions of Espruino allow eight characters. */
const FIRMWARE_FILE = 'greensde';
const BOOT_FILE = '.bootcde';
const PIECE_BYTES = 384;
/** The Puck restarts its Bluetooth, and Windows may fail a reconnect that comes sooner. */
const RECONNECT_AFTER_MS = 4500;
/** The rest of the progress bar is for the restart. */
const UPLOAD_SHARE = 0.9;

/** After any of these, installing again is safe. */
export type InstallProblem =
	| BluetoothProblem
	/** Its console is locked or stuck: hold its button for ten seconds while inserting the battery. */
	| 'no-answer'
	/** This is a Puck.js v1 or Lite: get a v2. */
	| 'no-motion-sensor'
	/** Erase other programs from it. */
	| 'storage-full'
	/** Bring it closer and try again. */
	| 'interrupted'
	/** What arrived is not what was sent: try again. */
	| 'checksum'
	/** Installed, but its service is not to be seen: switch Bluetooth off and on, and add it. */
	| 'not-started';

/**
 * Lets the user pick a Puck.js and puts the firmware on it, in place of any boot code that it had.
 * Must be called within a user's gesture, and not while a `Link` holds that Puck. Progress runs from
 * 0 to 1. Afterwards the Puck is free to be chosen as a sensor.
 */
export async function installFirmware(
	radio: Pick<Radio, 'choose'>,
	clock: Clock,
	onProgress: (share: number) => void
): Promise<Outcome<void, InstallProblem>> {
	const chosen = await radio.choose({
		filters: [{ namePrefix: 'Puck.js' }],
		optionalServices: [UART_SERVICE, ...greenside.services]
	});
	if (!chosen.ok) return chosen;

	onProgress(0);
	const problem = await connectAndUpload(chosen.value, clock, onProgress);
	if (problem) return fail(problem);
	await new Promise<void>((done) => clock.after(RECONNECT_AFTER_MS, done));
	if (!(await runsFirmware(chosen.value, clock))) return fail('not-started');
	onProgress(1);
	return succeed(undefined);
}

async function connectAndUpload(
	device: RadioDevice,
	clock: Clock,
	onProgress: (share: number) => void
): Promise<InstallProblem | undefined> {
	const life = new AbortController();
	const terminal = new EspruinoConsole(clock, life);
	let session: Session | undefined;
	try {
		const onValue = (_uuid: string, bytes: Uint8Array): void => terminal.receive(bytes);
		session = await new Connector(clock).open(device, { life, onValue });
		if (!session.offers(UART_SERVICE)) return 'no-answer';
		return await upload(terminal, session, onProgress);
	} catch {
		if (life.signal.reason === 'no-answer') return 'no-answer';
		return session ? 'interrupted' : 'connect-failed';
	} finally {
		life.abort();
	}
}

async function upload(
	terminal: EspruinoConsole,
	session: Session,
	onProgress: (share: number) => void
): Promise<InstallProblem | undefined> {
	const holds = (expression: string): Promise<boolean> => terminal.holds(session, expression);
	await terminal.open(session);
	if (!(await holds('Puck.accel()'))) return 'no-motion-sensor';

	for (let offset = 0; offset < firmware.length; offset += PIECE_BYTES) {
		const piece = firmware.slice(offset, offset + PIECE_BYTES);
		const size = offset === 0 ? `,${firmware.length}` : '';
		const write = `${STORAGE}.write("${FIRMWARE_FILE}",atob("${btoa(piece)}"),${offset}${size})`;
		if (!(await holds(write))) return 'storage-full';
		onProgress((UPLOAD_SHARE * (offset + piece.length)) / firmware.length);
	}
	if (!(await holds(isIntact(FIRMWARE_FILE, firmware)))) return 'checksum';

	// The boot code checks the file at each power-up, so one that is half overwritten never runs.
	const boot = `if(${isIntact(FIRMWARE_FILE, firmware)})eval(${read(FIRMWARE_FILE)})`;
	if (!(await holds(`${STORAGE}.write("${BOOT_FILE}",atob("${btoa(boot)}"))`))) {
		return 'storage-full';
	}
	if (!(await holds(isIntact(BOOT_FILE, boot)))) return 'checksum';
	await terminal.restart(session, 'load');
	return undefined;
}

function read(file: string): string {
	return `${STORAGE}.read("${file}")`;
}

function isIntact(file: string, content: string): string {
	return `E.CRC32(${read(file)}||"")==${crc32(content)}`;
}

/** The checksum of zlib, and of Espruino's `E.CRC32`. */
function crc32(text: string): number {
	let crc = ~0;
	for (const byte of new TextEncoder().encode(text)) {
		crc ^= byte;
		for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
	}
	return ~crc >>> 0;
}

async function runsFirmware(device: RadioDevice, clock: Clock): Promise<boolean> {
	const life = new AbortController();
	try {
		const session = await new Connector(clock).open(device, { life, onValue: () => undefined });
		return session.offers(greenside.services[0]);
	} catch {
		return false;
	} finally {
		life.abort();
	}
}
