import { type Clock, realClock } from '#lib/clock.ts';
import type { Links } from '#lib/devices/bluetooth/links.ts';
import { type BluetoothProblem, bluetoothProblem } from '#lib/devices/bluetooth/problem.ts';
import type { Radio } from '#lib/devices/bluetooth/radio.ts';
import { type NfcProblem, nfcProblem } from '#lib/devices/nfc/problem.ts';
import type { TagReader } from '#lib/devices/nfc/tag-reader.ts';

/** The hardware of one table, real or simulated. Its code is loaded when it is first needed. */
export interface Devices {
	clock: Clock;
	/** Why this browser has no Bluetooth or no NFC at all. */
	bluetoothProblem?: BluetoothProblem;
	nfcProblem?: NfcProblem;
	loadLinks(): Promise<Links>;
	/** For installing firmware, where there is a real radio to do it with. */
	loadRadio?: () => Promise<Radio>;
	loadTagReader(): Promise<TagReader>;
}

export function realDevices(): Devices {
	return {
		clock: realClock,
		bluetoothProblem: bluetoothProblem(),
		nfcProblem: nfcProblem(),
		async loadLinks() {
			const [{ Links }, { webRadio }] = await Promise.all([
				import('#lib/devices/bluetooth/links.ts'),
				import('#lib/devices/bluetooth/web-radio.ts')
			]);
			return new Links(webRadio, realClock);
		},
		loadRadio: async () => (await import('#lib/devices/bluetooth/web-radio.ts')).webRadio,
		loadTagReader: async () => (await import('#lib/devices/nfc/web-tag-reader.ts')).webTagReader
	};
}
