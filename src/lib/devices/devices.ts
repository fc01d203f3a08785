import { type Clock, realClock } from '#lib/clock.ts';
import type { Links } from './bluetooth/links.ts';
import { type BluetoothProblem, bluetoothProblem } from './bluetooth/problem.ts';
import type { Radio } from './bluetooth/radio.ts';
import type { Camera } from './camera/camera.ts';
import { type CameraMemory, storedCameraMemory } from './camera/memory.ts';
import { type NfcProblem, nfcProblem } from './nfc/problem.ts';
import type { TagReader } from './nfc/tag-reader.ts';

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
	camera?: { memory: CameraMemory; load(): Promise<Camera> };
}

export function realDevices(): Devices {
	return {
		clock: realClock,
		bluetoothProblem: bluetoothProblem(),
		nfcProblem: nfcProblem(),
		async loadLinks() {
			const [{ Links }, { webRadio }] = await Promise.all([
				import('./bluetooth/links.ts'),
				import('./bluetooth/web-radio.ts')
			]);
			return new Links(webRadio, realClock);
		},
		loadRadio: async () => (await import('./bluetooth/web-radio.ts')).webRadio,
		loadTagReader: async () => (await import('./nfc/web-tag-reader.ts')).webTagReader,
		camera: {
			memory: storedCameraMemory,
			load: async () => (await import('./camera/web-camera.ts')).webCamera()
		}
	};
}
