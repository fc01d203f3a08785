/** Paints what a camera would see of printed cards and the hands that move them. */
import { centreOf, type Point, spanOf } from '#lib/sight/markers.ts';
import { BLACK_SHARE, MARKER_CELLS, markerPath } from '#lib/sight/pattern.ts';
import { type CardInView, POKER_M } from './scene.ts';

export interface Print {
	id: number;
	name: string;
	paper: string;
	ink: string;
}

const PX_PER_M = 3000;

export function paintFace({ id, name, paper, ink }: Print): OffscreenCanvas {
	const face = new OffscreenCanvas(POKER_M.width * PX_PER_M, POKER_M.height * PX_PER_M);
	const { width, height } = face;
	const pen = face.getContext('2d');
	if (!pen) return face;
	const side = (POKER_M.marker / BLACK_SHARE) * PX_PER_M;
	pen.fillStyle = paper;
	pen.roundRect(0, 0, width, height, width / 16);
	pen.fill();
	Object.assign(pen, { fillStyle: ink, font: `bold ${width / 6}px serif`, textAlign: 'center' });
	pen.fillText(name, width / 2, height / 7, width * 0.9);

	pen.translate((width - side) / 2, (height - side) / 2);
	pen.scale(side / MARKER_CELLS, side / MARKER_CELLS);
	pen.fillStyle = '#fff';
	pen.fillRect(0, 0, MARKER_CELLS, MARKER_CELLS);
	pen.fillStyle = '#000';
	pen.fill(new Path2D(markerPath(id)));
	return face;
}

/** It comes in from the nearer long side of the picture. At a `reach` of 1 it is on the card. */
export function paintHand(pen: CanvasRenderingContext2D, card: CardInView, reach: number): void {
	const outline = card.outline(POKER_M.width, POKER_M.width);
	const [x, y] = centreOf(outline);
	const size = Math.max(spanOf(outline).widest, 1);
	const isFar = y < pen.canvas.height / 2;
	const away = (isFar ? y : pen.canvas.height - y) / size + 1;
	const limb = (from: Point, to: Point, width: number, colour = '#d9a47e'): void => {
		Object.assign(pen, { lineWidth: width, strokeStyle: colour, lineCap: 'round' });
		pen.stroke(new Path2D(`M${from.join()}L${to.join()}`));
	};

	pen.setTransform(size, 0, 0, isFar ? -size : size, x, y);
	pen.translate(0.15, (1 - reach) * away);
	limb([0.2, 1.2], [0.7, 6], 0.65);
	for (const across of [-0.3, -0.1, 0.1, 0.3]) {
		limb([across, 0.7], [1.25 * across - 0.05, Math.abs(across) / 2 - 0.2], 0.19);
	}
	limb([-0.2, 0.95], [-0.65, 0.45], 0.22);
	limb([0, 0.7], [0.1, 0.95], 0.82);
	limb([0.33, 2.3], [0.7, 6], 0.85, '#4a3f63');
	pen.resetTransform();
}
