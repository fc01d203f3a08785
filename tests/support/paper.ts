import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

const PIXELS_PER_MM = 8;
const POINTS_PER_MM = 72 / 25.4;

/** In millimetres, from the sheet's top left corner. */
export interface Box {
	left: number;
	top: number;
	width: number;
	height: number;
}

interface CanvasFactory {
	create(width: number, height: number): { canvas: HTMLCanvasElement };
}

/** One page of a PDF as a printer would put it on paper. */
export class PrintedSheet {
	readonly #ink: CanvasRenderingContext2D;
	readonly size: Box;

	constructor(canvas: HTMLCanvasElement) {
		this.#ink = canvas.getContext('2d') as CanvasRenderingContext2D;
		const [width, height] = [canvas.width / PIXELS_PER_MM, canvas.height / PIXELS_PER_MM];
		this.size = { left: 0, top: 0, width, height };
	}

	/** The smallest box around all the ink of one hue. */
	measure(hue: 'red' | 'green'): Box {
		const { data, width } = this.#pixels(this.size);
		const [own, other] = hue === 'red' ? [0, 1] : [1, 0];
		let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
		for (let pixel = 0; pixel < data.length / 4; pixel++) {
			if ((data[4 * pixel + own] ?? 0) - (data[4 * pixel + other] ?? 0) < 40) continue;
			const [x, y] = [(pixel % width) / PIXELS_PER_MM, Math.floor(pixel / width) / PIXELS_PER_MM];
			[left, top] = [Math.min(left, x), Math.min(top, y)];
			[right, bottom] = [Math.max(right, x), Math.max(bottom, y)];
		}
		const pixelMm = 1 / PIXELS_PER_MM;
		return { left, top, width: right - left + pixelMm, height: bottom - top + pixelMm };
	}

	/** Red, green and blue, from 0 to 255. */
	inkAt(left: number, top: number): number[] {
		return [...this.#pixels({ left, top, width: 1, height: 1 }).data.slice(0, 3)];
	}

	cut(box: Box): Canvas {
		const pixels = this.#pixels(box);
		const piece = createCanvas(pixels.width, pixels.height);
		piece.getContext('2d').putImageData(pixels as never, 0, 0);
		return piece;
	}

	readQrCode(within: Box): string | undefined {
		const { data, width, height } = this.#pixels(within);
		return jsQR(data, width, height)?.data;
	}

	#pixels({ left, top, width, height }: Box): ImageData {
		const px = (mm: number): number => Math.round(mm * PIXELS_PER_MM);
		return this.#ink.getImageData(px(left), px(top), px(width), px(height));
	}
}

/** With the browser's defaults, which leave out backgrounds unless the page insists. */
export async function printToPaper(page: Page): Promise<PrintedSheet[]> {
	const data = new Uint8Array(await page.pdf({ preferCSSPageSize: true }));
	const pdf = await getDocument({ data }).promise;
	const sheets: PrintedSheet[] = [];
	for (let number = 1; number <= pdf.numPages; number++) {
		const pdfPage = await pdf.getPage(number);
		const viewport = pdfPage.getViewport({ scale: PIXELS_PER_MM / POINTS_PER_MM });
		const { canvas } = (pdf.canvasFactory as CanvasFactory).create(viewport.width, viewport.height);
		await pdfPage.render({ canvas, viewport }).promise;
		sheets.push(new PrintedSheet(canvas));
	}
	await pdf.destroy();
	return sheets;
}
