/** What to tell somebody whose browser lacks a radio: why, and what does work on their device. */
import type { Devices } from '#lib/devices/devices.ts';
import type { Platform } from '#lib/devices/platform.ts';
import { m } from '#lib/messages/messages.js';

type Lacks = Pick<Devices, 'bluetoothProblem' | 'nfcProblem'>;

const LINUX_FLAG = 'chrome://flags/#enable-experimental-web-platform-features';
const BRAVE_FLAG = 'brave://flags/#brave-web-bluetooth-api';

export interface RadioAdvice {
	reasons: string[];
	alternatives: string[];
}

export function adviseOnRadios(lacks: Lacks, platform: Platform): RadioAdvice | undefined {
	const { bluetoothProblem, nfcProblem } = lacks;
	if (!bluetoothProblem && !nfcProblem) return undefined;
	const isPhone = platform.system === 'ios' || platform.system === 'android';
	const qrCodes = isPhone ? [m.works_qr_codes()] : [];
	if (bluetoothProblem === 'insecure-origin') {
		return {
			reasons: [m.radios_insecure()],
			alternatives: [...qrCodes, m.works_on_localhost(), m.works_buttons()]
		};
	}
	return {
		reasons: [
			...(bluetoothProblem ? [whyNoBluetooth(platform)] : []),
			...(nfcProblem ? [whyNoNfc(platform)] : [])
		],
		alternatives: [m.works_camera(), ...qrCodes, m.works_borrowed_radio(), m.works_buttons()]
	};
}

function whyNoBluetooth({ system, browser }: Platform): string {
	if (system === 'ios') return m.no_bluetooth_ios();
	if (browser === 'in-app') return m.no_bluetooth_in_app();
	if (browser === 'brave') return m.no_bluetooth_flag({ flag: BRAVE_FLAG });
	if (browser === 'chromium') {
		return system === 'linux' ? m.no_bluetooth_flag({ flag: LINUX_FLAG }) : m.no_bluetooth_here();
	}
	return system === 'linux' ? m.no_bluetooth_linux({ flag: LINUX_FLAG }) : m.no_bluetooth_browser();
}

function whyNoNfc({ system }: Platform): string {
	if (system === 'android') return m.no_nfc_browser();
	return system === 'ios' ? m.no_nfc_ios() : m.no_nfc_computer();
}
