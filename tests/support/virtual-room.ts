import type { Link } from '#lib/devices/bluetooth/link.ts';
import { Links } from '#lib/devices/bluetooth/links.ts';
import type { BluetoothProblem } from '#lib/devices/bluetooth/problem.ts';
import type { Reading } from '#lib/drivers/driver.ts';
import type { Sample, Vec3 } from '#lib/motion/types.ts';
import type { Outcome } from '#lib/outcome.ts';
import type { MotionSource, Peripheral } from '#lib/simulator/radio/peripheral.ts';
import { VirtualClock } from '#lib/simulator/radio/virtual-clock.ts';
import { VirtualDevice } from '#lib/simulator/radio/virtual-device.ts';
import { VirtualRadio } from '#lib/simulator/radio/virtual-radio.ts';

export interface LinkedDevice<Firmware extends Peripheral> {
	device: VirtualDevice<Firmware>;
	link: Link;
	/** All that has been decoded since the link was made. */
	readings: Reading[];
}

/** The real link manager and drivers, among virtual devices, on a virtual clock. */
export class VirtualRoom {
	readonly clock = new VirtualClock();
	readonly radio = new VirtualRadio(this.clock);
	readonly links = new Links(this.radio, this.clock);
	#devices = 0;

	/** In seconds. */
	get t(): number {
		return this.clock.now() / 1000;
	}

	switchOn<Firmware extends Peripheral>(
		peripheral: Firmware,
		random?: () => number
	): VirtualDevice<Firmware> {
		return new VirtualDevice(peripheral, { id: `${++this.#devices}`, clock: this.clock, random });
	}

	choose(device: VirtualDevice): Promise<Outcome<Link, BluetoothProblem>> {
		this.radio.willPick(device);
		return this.clock.finish(this.links.choose());
	}

	async link<Firmware extends Peripheral>(
		peripheral: Firmware,
		random?: () => number
	): Promise<LinkedDevice<Firmware>> {
		const device = this.switchOn(peripheral, random);
		const chosen = await this.choose(device);
		if (!chosen.ok) throw new Error(`${peripheral.name} was not linked: ${chosen.problem}`);
		const readings: Reading[] = [];
		chosen.value.listen((event) => event.kind === 'packet' && readings.push(...event.readings));
		return { device, link: chosen.value, readings };
	}
}

/** A source that reads the same until its fields are changed. */
export function steady(acc: Vec3 = [0, 0, 1], gyro: Vec3 = [0, 0, 0]): MotionSource {
	const source = { acc, gyro, read: () => ({ acc: source.acc, gyro: source.gyro }) };
	return source;
}

export function samplesIn(readings: Reading[]): Sample[] {
	return readings.flatMap((reading) => (reading.kind === 'sample' ? [reading.sample] : []));
}

export function bytesOf(hex: string): Uint8Array {
	return Uint8Array.from(Buffer.from(hex, 'hex'));
}
