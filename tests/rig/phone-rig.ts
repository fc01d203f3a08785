import { setTimeout } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';

const G = 9.81;
/** Slow, so that a late message from a busy machine adds little to the angle. */
const RADIANS_PER_S = { flip: 2, turn: 0.8 };

/** Moves a phone through Chromium's own sensor overrides. It starts flat, with its screen up. */
export class PhoneRig {
	readonly #devtools: CDPSession;
	readonly #gravitySign: number;
	#tilt = 0;

	private constructor(devtools: CDPSession, gravitySign: number) {
		this.#devtools = devtools;
		this.#gravitySign = gravitySign;
	}

	/** Has to come before the page listens. A `gravitySign` of -1 is Safari's. */
	static async install(page: Page, gravitySign = 1): Promise<PhoneRig> {
		const rig = new PhoneRig(await page.context().newCDPSession(page), gravitySign);
		for (const type of ['accelerometer', 'linear-acceleration', 'gyroscope'] as const) {
			await rig.#devtools.send('Emulation.setSensorOverrideEnabled', { type, enabled: true });
			await rig.#set(type, 0, 0, 0);
		}
		await rig.#tiltTo(0);
		return rig;
	}

	/** Over its short edge. */
	async flip(): Promise<void> {
		const from = this.#tilt;
		await this.#set('gyroscope', RADIANS_PER_S.flip, 0, 0);
		const startedMs = performance.now();
		for (let angle = 0; angle < Math.PI; await setTimeout(20)) {
			angle = Math.min(Math.PI, (RADIANS_PER_S.flip * (performance.now() - startedMs)) / 1000);
			await this.#tiltTo(from + angle);
		}
		await this.#set('gyroscope', 0, 0, 0);
	}

	/** A quarter turn, flat on the table. */
	async turn(): Promise<void> {
		await this.#set('gyroscope', 0, 0, RADIANS_PER_S.turn);
		await setTimeout((1000 * (Math.PI / 2)) / RADIANS_PER_S.turn);
		await this.#set('gyroscope', 0, 0, 0);
	}

	#tiltTo(tilt: number): Promise<unknown> {
		this.#tilt = tilt;
		const g = G * this.#gravitySign;
		return this.#set('accelerometer', 0, g * Math.sin(tilt), g * Math.cos(tilt));
	}

	#set(
		type: 'accelerometer' | 'linear-acceleration' | 'gyroscope',
		x: number,
		y: number,
		z: number
	): Promise<unknown> {
		const reading = { xyz: { x, y, z } };
		return this.#devtools.send('Emulation.setSensorOverrideReadings', { type, reading });
	}
}
