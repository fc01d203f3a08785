import type { PictureSize } from '#lib/sight/markers.ts';

/** In whole pixels. */
export interface Region extends PictureSize {
	left: number;
	top: number;
}

export type Pixels = Pick<ImageData, 'width' | 'height' | 'data'>;

/** One frame. Reading its pixels is what costs, so a scanner asks only for those that it needs. */
export interface Picture extends PictureSize {
	read(region: Region, scale: number): Pixels;
}

type Sheet = OffscreenCanvasRenderingContext2D;

/** `sheet` is scrap paper, and grows as needed. */
export function pictureOf(image: CanvasImageSource & PictureSize, sheet: Sheet): Picture {
	return {
		width: image.width,
		height: image.height,
		read({ left, top, width, height }, scale) {
			const [across, down] = [Math.round(width * scale), Math.round(height * scale)];
			if (sheet.canvas.width < across) sheet.canvas.width = across;
			if (sheet.canvas.height < down) sheet.canvas.height = down;
			sheet.drawImage(image, left, top, width, height, 0, 0, across, down);
			return sheet.getImageData(0, 0, across, down);
		}
	};
}
