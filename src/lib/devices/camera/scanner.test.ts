import { createCanvas } from '@napi-rs/canvas';
import { expect, it } from 'vitest';
import { GM_MARKER } from '#lib/party/markers.ts';
import { centreOf, distanceBetween, spanOf } from '#lib/sight/markers.ts';
import { markerId } from '#lib/sight/numbers.ts';
import { viewpointOf } from '#lib/simulator/camera/viewpoint.ts';
import { byLamplight, createScanner, drawTable } from '../../../../tests/support/pictures.ts';
import { RealTable } from '../../../../tests/support/real-table.ts';

const STAND = { width: 1280, height: 720, distanceM: 0.7, elevationDeg: 50 };
/** A marker is about 35 by 6 pixels from here. */
const LOW = { ...STAND, distanceM: 1.25, elevationDeg: 10 };
const CARDS = [0, 1, GM_MARKER].map((number, i) => ({
	number,
	colour: i === 1 ? 'red' : 'green',
	spot: { x: 0.25 * (i - 1), y: 0, degrees: 100 * i }
}));
const WANTED = { cards: CARDS.map(({ number }) => number) };
const idsOf = ({ markers }) => markers.map(({ id }) => id).sort((a, b) => a - b);
const draw = (cards = CARDS, stand = STAND) => drawTable(cards, viewpointOf(stand));
const film = (cards, stand, light) => byLamplight(draw(cards, stand).picture, 1, light);

/** Shows a picture for a few frames, and for as long as the scanner says that it is searching. */
function watcher() {
	const scan = createScanner();
	return (picture, wanted = WANTED) => {
		for (let count = 1; ; count++) {
			const frame = scan(picture, wanted);
			if (count >= 6 && !frame.isSearching) return frame;
		}
	};
}

it.each([
	['above', STAND],
	['10° above the table', LOW]
])('what is printed is what is read from %s, corner for corner', (_, stand) => {
	const { picture, truth } = draw(CARDS, stand);
	const frame = watcher()(byLamplight(picture, 1));
	expect(idsOf(frame)).toEqual([0, 3, 584]);
	for (const { id, corners } of truth) {
		const read = frame.markers.find((marker) => marker.id === id);
		expect(distanceBetween(read.corners, corners)).toBeLessThan(1);
	}
});

it('a card that fills half the picture is read', () => {
	const close = { ...STAND, distanceM: 0.14, elevationDeg: 80 };
	expect(idsOf(watcher()(film([CARDS[1]], close), { cards: [1] }))).toEqual([3]);
});

it('a card reads the worse, the flatter it looks', () => {
	const [high, low] = [STAND, LOW].map((stand) =>
		watcher()(film([CARDS[1]], stand), { cards: [1] })
	);
	expect(high.markers[0].clarity).toBe(1);
	expect(low.markers[0].clarity).toBeLessThan(1);
});

it.each([STAND, LOW])('follows a flip and a card that goes, from $elevationDeg°', (stand) => {
	const watch = watcher();
	watch(film(CARDS, stand));
	const flipped = CARDS.with(0, { ...CARDS[0], colour: 'red' });
	expect(idsOf(watch(film(flipped, stand)))).toEqual([1, 3, 584]);
	expect(idsOf(watch(film(flipped.slice(0, 2), stand)))).toEqual([1, 3]);
});

it('never takes another party’s card for the one in whose place it lies', () => {
	const watch = watcher();
	const wanted = { cards: [1] };
	expect(idsOf(watch(film([CARDS[1]], LOW), wanted))).toEqual([3]);
	for (let number = 2; number < 6; number++) {
		const spot = { x: 0, y: 0, degrees: 47 * number };
		const stranger = { number, colour: number % 2 ? 'red' : 'green', spot };
		expect(idsOf(watch(film([stranger], LOW), wanted)).filter((id) => id < 4)).toEqual([]);
	}
});

it('reads a marker that is under four pixels tall', () => {
	const lowest = { ...STAND, distanceM: 1.5, elevationDeg: 6.5 };
	const { picture, truth } = draw([CARDS[1]], lowest);
	expect(spanOf(truth[0].corners).narrowest).toBeLessThan(3.5);
	expect(idsOf(watcher()(byLamplight(picture, 1), { cards: [1] }))).toEqual([3]);
});

it('reads a card whose corner lies under another', () => {
	const over = { ...CARDS[2], spot: { x: 0.05, y: -0.045, degrees: 20 } };
	expect(idsOf(watcher()(film([CARDS[1], over]), { cards: [1, GM_MARKER] }))).toEqual([3, 584]);
});

it('finds a large card whose corner is out of the picture, also where that has a black rim', () => {
	const near = { ...STAND, distanceM: 0.3, elevationDeg: 35 };
	const { picture, truth } = draw([{ ...CARDS[0], spot: { x: -0.168, y: 0, degrees: 0 } }], near);
	expect(Math.min(...truth[0].corners.map(([x]) => x))).toBeLessThan(-10);
	Object.assign(picture.getContext('2d'), { fillStyle: '#000' }).fillRect(0, 0, 2, STAND.height);
	expect(idsOf(watcher()(byLamplight(picture, 1), { cards: [0] }))).toEqual([0]);
});

it('finds a card of which a third is out of the picture, and follows its turn', () => {
	const near = { ...STAND, distanceM: 0.4, elevationDeg: 30 };
	const watch = watcher();
	for (const degrees of [0, 95]) {
		const { picture, truth } = draw([{ ...CARDS[0], spot: { x: -0.246, y: 0, degrees } }], near);
		const [{ corners }] = truth;
		expect(Math.min(...corners.map(([x]) => x))).toBeLessThan(-50);
		const { markers } = watch(byLamplight(picture, 1), { cards: [0] });
		expect(markers).toHaveLength(1);
		expect(distanceBetween(markers[0].corners, corners)).toBeLessThan(5);
	}
});

it('keeps its cards, to the tenth of a pixel, when the light sinks to half', () => {
	const watch = watcher();
	const { markers } = watch(film(CARDS, LOW));
	expect(watch(film(CARDS, LOW, 0.5)).markers).toEqual(markers);
});

it('reads a mirrored picture, and gives its markers as they truly lie', () => {
	const { picture, truth } = draw();
	const mirrored = createCanvas(STAND.width, STAND.height);
	const ink = mirrored.getContext('2d');
	ink.setTransform(-1, 0, 0, 1, STAND.width, 0);
	ink.drawImage(picture, 0, 0);
	const frame = watcher()(byLamplight(mirrored, 1));
	expect([frame.isMirrored, idsOf(frame)]).toEqual([true, [0, 3, 584]]);
	const read = frame.markers.find(({ id }) => id === truth[0].id);
	expect(distanceBetween(read.corners, truth[0].corners)).toBeLessThan(1);
});

it('finds a far card whose colour does not give it away, once it is pointed at', () => {
	const { picture, truth } = draw([CARDS[1]], LOW);
	const [x, y] = centreOf(truth[0].corners);
	const grey = createCanvas(STAND.width, STAND.height);
	Object.assign(grey.getContext('2d'), { filter: 'grayscale(1)' }).drawImage(picture, 0, 0);
	const [watch, filmed] = [watcher(), byLamplight(grey, 1)];
	expect(idsOf(watch(filmed, { cards: [1] }))).toEqual([]);
	expect(idsOf(watch(filmed, { cards: [1], pointer: [x + 14, y - 9] }))).toEqual([3]);
});

it('tells a picture that repeats from a still table', () => {
	const scan = createScanner();
	const { picture } = draw();
	const [one, other] = [1, 2].map((seed) => byLamplight(picture, seed));
	const repeats = [one, other, other, one].map((each) => scan(each, WANTED).isRepeat);
	expect(repeats).toEqual([false, false, true, false]);
});

it('learns that a camera has grain, but not from a scene that moves or one that repeats', () => {
	const small = { ...STAND, width: 320, height: 180 };
	const { picture } = draw(CARDS, small);
	const hasGrain = (pictures) => {
		const scan = createScanner();
		return Array.from({ length: 40 }, (_, i) => scan(pictures[i % 2], { cards: [] })).at(-1)
			.hasGrain;
	};
	expect(hasGrain([1, 2].map((seed) => byLamplight(picture, seed)))).toBe(true);
	expect(hasGrain([picture, picture])).toBe(false);
	expect(hasGrain([picture, draw(CARDS.slice(1), small).picture])).toBe(false);
});

it('finds each card where it lay when all are turned at once, among busy sheets', () => {
	const table = new RealTable({ table: 'kitchen', stand: 'books', isLarge: true, seed: 1 });
	const [scan, wanted] = [createScanner(), { cards: [0, 1, 2, 3] }];
	const before = table.film({}, 1)();
	while (scan(before, wanted).isSearching);
	for (const seat of wanted.cards) table.move(seat, 'both');
	const after = table.film({}, 1)();
	const frames = wanted.cards.map(() => scan(after, wanted));
	const faces = wanted.cards.map((card) => markerId(card, table.cards[card].colour));
	expect(idsOf(frames.at(-1)).slice(0, 4)).toEqual(faces);
});

it('finds a far card at its first look, whatever is printed on the sheets', () => {
	const { picture } = draw([CARDS[1]], { ...LOW, elevationDeg: 8 });
	const ink = picture.getContext('2d');
	Object.assign(ink, { fillStyle: '#ddd' }).fillRect(0, 420, STAND.width, 300);
	ink.fillStyle = '#111';
	for (let x = 20; x < 1240; x += 36)
		for (let y = 440; y < 690; y += 28) ink.fillRect(x, y, 22, 16);
	expect(idsOf(watcher()(byLamplight(picture, 1), { cards: [1] }))).toEqual([3]);
});

it('follows a gaping card that a tap tips away from the camera, in a dim light', () => {
	const table = new RealTable({ table: 'dining', stand: 'books', isLarge: true, seed: 711 });
	const [scan, wanted] = [createScanner(), { cards: [1] }];
	const before = table.film({}, 1)();
	while (scan(before, wanted).isSearching);
	table.light = 0.62;
	const spot = { x: -0.4785, y: 0.1622, degrees: 269 };
	const after = table.film({ 1: { colour: 'red', spot } }, 1)();
	expect(idsOf(Array.from({ length: 6 }, () => scan(after, wanted)).at(-1))).toContain(3);
});
