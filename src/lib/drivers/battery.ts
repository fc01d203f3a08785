/** Bluetooth's standard battery service. */
import type { Characteristic, Reading } from './driver.ts';

export const BATTERY_LEVEL: Characteristic = {
	service: '0000180f-0000-1000-8000-00805f9b34fb',
	uuid: '00002a19-0000-1000-8000-00805f9b34fb'
};

export function readBatteryLevel(bytes: Uint8Array): Reading[] {
	const [percent = Infinity] = bytes;
	return bytes.length === 1 && percent <= 100 ? [{ kind: 'battery', percent }] : [];
}
