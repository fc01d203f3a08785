import type { BluetoothProblem } from '#lib/devices/bluetooth/problem.ts';
import { m } from '#lib/messages/messages.js';

export function describeBluetoothProblem(problem: BluetoothProblem): string {
	return {
		unsupported: m.bluetooth_unsupported,
		'insecure-origin': m.radios_insecure,
		'radio-off': m.bluetooth_off,
		refused: m.bluetooth_refused,
		cancelled: m.bluetooth_cancelled,
		'unknown-device': m.bluetooth_unknown_device,
		'needs-firmware': m.bluetooth_needs_firmware,
		'needs-program': m.bluetooth_needs_program,
		'connect-failed': m.bluetooth_connect_failed,
		silent: m.bluetooth_silent
	}[problem]();
}
