/** What keeps a camera from reading a card well, now or after its next move. */
import { vec2 } from 'gl-matrix';
import { type Marker, type PictureSize, spanOf } from './markers.ts';
import { fitPlane, type Spot, spotOf } from './plane.ts';

export const FLAWS = ['too-flat', 'tilted', 'too-small', 'crowded', 'unclear', 'at-edge'] as const;
export type Flaw = (typeof FLAWS)[number];

/** From here on, a card's other face and its other turns can be read too. */
const GOOD_CLARITY = 0.5;
/** In pixels. Below `tall` or `area` some faces are missed, and below `roomy` its height is what hampers a poor reading. */
const SPAN_PX = { tall: 4.5, area: 170, roomy: 9, wide: 30 };
/** Less skew is only how well the table is known. */
const LEAST_TILT = 0.045;
/** Between the middles of two cards, in widths of a marker. A card is two of them long. */
const LEAST_GAP = 1.7;
/** A card never lands quite where it lay, but the reader can do without a strip of its marker. */
const LEAST_ROOM_SHARE = 0.1;
/** Of the picture's brightest part, which should be the cards' white. */
const LEAST_BRIGHTNESS = 0.2;

/** For each of these markers, its worst flaw. */
export function flawsOf(
	markers: (Marker & { clarity: number })[],
	picture: PictureSize
): (Flaw | undefined)[] {
	if (markers.length === 0) return [];
	const plane = fitPlane(
		markers.map(({ corners }) => corners),
		picture
	);
	const cards = markers.map((marker) => ({
		...marker,
		spot: spotOf(marker.corners, plane, picture)
	}));
	return cards.map(({ corners, clarity, spot }) => {
		const { widest, narrowest } = spanOf(corners);
		const tilt = Math.hypot(...spot.skew);
		const leastTall = Math.max(SPAN_PX.tall, SPAN_PX.area / widest);
		// Some turn of a tilted card tips it straight away from the camera.
		if (tilt > LEAST_TILT && widest * (spot.flatness - tilt) < leastTall) return 'tilted';
		if (narrowest < leastTall) return 'too-flat';
		if (cards.some((other) => other.spot !== spot && areCrowded(spot, other.spot)))
			return 'crowded';
		const room = Math.min(
			...corners.flatMap(([x, y]) => [x, y, picture.width - x, picture.height - y])
		);
		if (room < LEAST_ROOM_SHARE * narrowest) return 'at-edge';
		if (clarity >= GOOD_CLARITY) return undefined;
		if (isThin({ widest, narrowest })) return 'too-flat';
		return widest < SPAN_PX.wide ? 'too-small' : 'unclear';
	});
}

function areCrowded(a: Spot, b: Spot): boolean {
	return vec2.distance(a.centre, b.centre) < (LEAST_GAP * (a.size + b.size)) / 2;
}

/** Whether the cards that were found lie so flat that a further one is likely to be lost to that. */
export function isLowView(markers: Marker[]): boolean {
	return markers.some(({ corners }) => isThin(spanOf(corners)));
}

function isThin({ widest, narrowest }: ReturnType<typeof spanOf>): boolean {
	return narrowest < SPAN_PX.roomy && narrowest < widest / 3;
}

export function isTooDark(brightness: number): boolean {
	return brightness < LEAST_BRIGHTNESS;
}
