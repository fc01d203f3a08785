/**
 * Chromium plays a file as its camera. It reads a `.y4m` afresh for each frame and loops, so a film
 * of one frame that is overwritten in place shows whatever a test wants, when it wants.
 */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Canvas } from '@napi-rs/canvas';
import { test } from './fixtures.ts';

export const FILM = { width: 1280, height: 720 };

export class FakeCamera {
	readonly #folder = mkdtempSync(join(tmpdir(), 'greenside-'));
	readonly #file = join(this.#folder, 'camera.y4m');
	readonly flags = [
		'--use-fake-device-for-media-stream',
		`--use-file-for-fake-video-capture=${this.#file}`
	];
	readonly #size: typeof FILM;

	constructor(size = FILM) {
		this.#size = size;
		this.#write(new Uint8ClampedArray(4 * size.width * size.height), 'w');
	}

	show(picture: Canvas): void {
		this.#write(
			picture.getContext('2d').getImageData(0, 0, picture.width, picture.height).data,
			'r+'
		);
	}

	remove(): void {
		rmSync(this.#folder, { recursive: true });
	}

	/** As BT.601's planes: the brightness, then blue and red at half the size. */
	#write(rgba: Uint8ClampedArray, flag: string): void {
		const { width, height } = this.#size;
		const plane = (step: number, base: number, [r = 0, g = 0, b = 0]: number[]): Uint8Array =>
			new Uint8Array((width * height) / step ** 2).map((_, i) => {
				const at = 4 * step * (Math.floor(i / (width / step)) * width + (i % (width / step)));
				return base + r * (rgba[at] ?? 0) + g * (rgba[at + 1] ?? 0) + b * (rgba[at + 2] ?? 0);
			});
		const parts = [
			Buffer.from(`YUV4MPEG2 W${width} H${height} F10:1 Ip A1:1 C420jpeg\nFRAME\n`),
			plane(1, 16, [0.257, 0.504, 0.098]),
			plane(2, 128, [-0.148, -0.291, 0.439]),
			plane(2, 128, [0.439, -0.368, -0.071])
		];
		writeFileSync(this.#file, Buffer.concat(parts), { flag });
	}
}

/** A page gets the camera only where its context has the permission. */
export const cameraTest = test.extend<object, { camera: FakeCamera }>({
	camera: [
		// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
		async ({}, use) => {
			const camera = new FakeCamera();
			await use(camera);
			camera.remove();
		},
		{ scope: 'worker' }
	],
	launchOptions: [
		({ launchOptions, camera }, use) =>
			use({ ...launchOptions, args: [...(launchOptions.args ?? []), ...camera.flags] }),
		{ scope: 'worker' }
	],
	permissions: ['camera']
});
