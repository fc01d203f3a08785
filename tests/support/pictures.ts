/** Pictures of printed cards on a table, and the app's own scanner to read them, with no browser. */
import { type Canvas, createCanvas, type Image, Path2D } from '@napi-rs/canvas';
import { loadOpenCV } from '@opencvjs/web';
import { createDetector } from '#lib/devices/camera/detector.ts';
import { pictureOf } from '#lib/devices/camera/picture.ts';
import { Scanner } from '#lib/devices/camera/scanner.ts';
import { rotationAbout } from '#lib/motion/geometry.ts';
import type { Colour } from '#lib/pose.ts';
import { type Marker } from '#lib/sight/markers.ts';
import { markerId } from '#lib/sight/numbers.ts';
import { BLACK_SHARE, MARKER_CELLS, markerPath } from '#lib/sight/pattern.ts';
import { drawCard, POKER_M, type Spot, viewCard } from '#lib/simulator/camera/scene.ts';
import type { Viewpoint } from '#lib/simulator/camera/viewpoint.ts';
import { Random } from '#lib/simulator/physics/random.ts';

const PX_PER_M = 4000;

export interface LyingCard {
	number: number;
	colour: Colour;
	spot: Spot;
	/** Default: a plain card with its marker. */
	face?: Canvas;
}

export async function createScanner() {
	const detect = createDetector(await loadOpenCV());
	const sheet = createCanvas(1, 1).getContext('2d');
	return (scanner = new Scanner(detect)) =>
		(image: Canvas | Image) =>
			scanner.scan(pictureOf(image as never, sheet as never));
}

function plainFace({ number, colour }: LyingCard): Canvas {
	const face = createCanvas(POKER_M.width * PX_PER_M, POKER_M.height * PX_PER_M);
	const ink = face.getContext('2d');
	const side = (POKER_M.marker / BLACK_SHARE) * PX_PER_M;
	ink.fillStyle = colour === 'green' ? '#8fe0a4' : '#a8231c';
	ink.fillRect(0, 0, face.width, face.height);
	ink.translate((face.width - side) / 2, (face.height - side) / 2);
	ink.scale(side / MARKER_CELLS, side / MARKER_CELLS);
	ink.fillStyle = '#fff';
	ink.fillRect(0, 0, MARKER_CELLS, MARKER_CELLS);
	ink.fillStyle = '#000';
	ink.fill(new Path2D(markerPath(markerId(number, colour))));
	return face;
}

/** Sharp and bright, with where its markers truly are. */
export function drawTable(cards: LyingCard[], viewpoint: Viewpoint) {
	const picture = createCanvas(viewpoint.width, viewpoint.height);
	const ink = picture.getContext('2d');
	ink.fillStyle = '#7a5636';
	ink.fillRect(0, 0, picture.width, picture.height);
	ink.imageSmoothingQuality = 'high';
	const truth = cards.map((card): Marker => {
		const flip = rotationAbout([1, 0, 0], card.colour === 'green' ? 0 : 180);
		const view = viewCard({ orientation: flip, heightM: 0 }, card.spot, viewpoint);
		drawCard(ink as never, (card.face ?? plainFace(card)) as never, view);
		const corners = view.outline(POKER_M.marker, POKER_M.marker);
		return { id: markerId(card.number, card.colour), corners };
	});
	return { picture, truth };
}

/** As a cheap camera sees it by lamplight: dim, blurred and noisy. */
export function byLamplight(sharp: Canvas, seed: number): Canvas {
	const picture = createCanvas(sharp.width, sharp.height);
	const ink = picture.getContext('2d');
	ink.filter = 'blur(0.9px)';
	ink.drawImage(sharp, 0, 0);
	const pixels = ink.getImageData(0, 0, picture.width, picture.height);
	const random = new Random(seed);
	const grain = Array.from({ length: 10_007 }, () => random.normal(3));
	const warmth = [0.6, 0.52, 0.4];
	for (let i = 0; i < pixels.data.length; i++) {
		if (i % 4 < 3)
			pixels.data[i] = 12 + pixels.data[i]! * warmth[i % 4]! + grain[(i >> 2) % grain.length]!;
	}
	ink.putImageData(pixels, 0, 0);
	return picture;
}
