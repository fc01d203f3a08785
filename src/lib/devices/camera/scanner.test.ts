import { beforeAll, expect, it } from 'vitest';
import { GM_MARKER } from '#lib/party/markers.ts';
import { distanceBetween } from '#lib/sight/markers.ts';
import { viewpointOf } from '#lib/simulator/camera/viewpoint.ts';
import { byLamplight, createScanner, drawTable } from '../../../../tests/support/pictures.ts';
import { Scanner } from './scanner.ts';

const STAND = { width: 1280, height: 720, distanceM: 0.7, elevationDeg: 50 };
const CARDS = [0, 1, GM_MARKER].map((number, i) => ({
	number,
	colour: i === 1 ? 'red' : 'green',
	spot: { x: 0.25 * (i - 1), y: 0, degrees: 100 * i }
}));
const idsOf = ({ markers }) => markers.map(({ id }) => id).sort((a, b) => a - b);
const draw = (cards = CARDS, stand = STAND) => drawTable(cards, viewpointOf(stand));

let newScanner;
beforeAll(async () => (newScanner = await createScanner()));

it('what is printed is what is read, corner for corner', () => {
	const { picture, truth } = draw();
	const frame = newScanner()(byLamplight(picture, 1));
	expect(idsOf(frame)).toEqual([0, 3, 584]);
	for (const { id, corners } of truth) {
		const read = frame.markers.find((marker) => marker.id === id);
		expect(distanceBetween(read.corners, corners)).toBeLessThan(2);
	}
});

// A large card at 1.7 m looks as a poker card does at 1.2 m.
it('poker cards carry as far as the print page says', () => {
	const stand = { width: 1920, height: 1080, distanceM: 1.2, elevationDeg: 30 };
	expect(idsOf(newScanner()(byLamplight(draw(CARDS, stand).picture, 2)))).toEqual([0, 3, 584]);
});

it('a card that fills half the picture is read', () => {
	const { picture } = draw([CARDS[1]], { ...STAND, distanceM: 0.14, elevationDeg: 80 });
	expect(idsOf(newScanner()(byLamplight(picture, 3)))).toEqual([3]);
});

it('follows a flip and a card that goes, and keeps the others', () => {
	const scan = newScanner();
	for (let frame = 0; frame < 6; frame++) scan(draw().picture);
	const flipped = CARDS.with(0, { ...CARDS[0], colour: 'red' });
	expect(idsOf(scan(draw(flipped).picture))).toEqual([1, 3, 584]);
	expect(idsOf(scan(draw(flipped.slice(0, 2)).picture))).toEqual([1, 3]);
});

it('searches nothing on a still table, and only around a card that moves', () => {
	const searched = [];
	const scan = newScanner(new Scanner(({ width, height }) => (searched.push(width * height), [])));
	for (let frame = 0; frame < 6; frame++) scan(byLamplight(draw().picture, frame));
	searched.length = 0;
	scan(byLamplight(draw().picture, 7));
	expect(searched).toEqual([]);
	scan(byLamplight(draw(CARDS.slice(1)).picture, 8));
	expect(searched).toHaveLength(1);
	expect(searched[0]).toBeLessThan((STAND.width * STAND.height) / 8);
});
