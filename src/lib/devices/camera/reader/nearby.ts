/** Searches for one card about a place: where it lay before it was moved, or where the user has pointed. */
import { vec2 } from 'gl-matrix';
import { COLOURS } from '#lib/pose.ts';
import type { PictureSize, Point } from '#lib/sight/markers.ts';
import { cardNumber, markerId } from '#lib/sight/numbers.ts';
import { darkSquares, stripedStreaks } from './candidates.ts';
import { cellsFrom, type Oval, regionOf } from './placement.ts';
import { DOUBTS, type Place, type Reading, type Search } from './search.ts';

/** One try, small enough for a frame. */
export type Attempt = (search: Search) => Reading | undefined;

/** In cells, of which ten are 55 mm on a poker card. */
const NEIGHBOURHOOD: Point = [24, 30];
const SHIFT: Point = [4, 5];

export function facesOf(card: number): number[] {
	return COLOURS.map((colour) => markerId(card, colour));
}

/** The cheapest first. A card that is not flat leans another way once it is turned, and so changes its height. */
export function attemptsNear(card: number, lay: Oval, picture: PictureSize): Attempt[] {
	const ids = facesOf(card);
	const region = regionOf(lay, NEIGHBOURHOOD, picture);
	const nearest = (ovals: Oval[], count: number): Oval[] =>
		ovals
			.filter(({ long }) => Math.abs(Math.log(vec2.length(long) / vec2.length(lay.long))) < 0.3)
			.sort((a, b) => cellsFrom(lay, a.centre) - cellsFrom(lay, b.centre))
			.slice(0, count);
	const asTall = (height: number, leans: number[]): Place => ({
		oval: { ...lay, short: vec2.scale([0, 0], lay.short, height) as Point },
		doubt: {
			shift: [SHIFT[0], SHIFT[1] / Math.min(height, Math.sqrt(height))],
			widths: [1],
			heights: [1],
			leans: leans.map((lean) => lean / height)
		}
	});
	const flatness = vec2.length(lay.short) / vec2.length(lay.long);
	// What a tilt of about 7° does to a cell's height and lean, as a share of its height.
	const tilt = Math.min(0.5, 0.12 / flatness);
	const [near, wide] = [
		[-tilt, 0, tilt],
		[-2 * tilt, -tilt, 0, tilt, 2 * tilt]
	];
	const heightAt = (steps: number): number => (1 + 0.8 * tilt) ** steps;
	const places = (heights: number[], leans: number[]): Place[] =>
		heights.map((steps) => asTall(heightAt(steps), leans));
	// However it leant before, a card that is tipped straight away from the camera looks level.
	const tippedAway = (steps: number): Place => {
		const { oval, doubt } = asTall(heightAt(steps), []);
		return {
			oval: {
				centre: lay.centre,
				long: [vec2.length(oval.long), 0],
				short: [0, vec2.length(oval.short)]
			},
			doubt: { ...doubt, leans: [-0.4, 0, 0.4] }
		};
	};

	return [
		(search) => {
			for (const square of nearest(darkSquares(search.survey(region)), 3)) {
				const reading = search.decode(square);
				if (reading && cardNumber(reading) === card) return reading;
			}
			return undefined;
		},
		(search) => search.among(ids, places([-1, 0, 1], near)),
		(search) => {
			const streaks = nearest(stripedStreaks(search.survey(region)), 4);
			return streaks.length > 0
				? search.among(
						ids,
						streaks.map((oval) => ({ oval, doubt: DOUBTS.streak }))
					)
				: undefined;
		},
		(search) => search.among(ids, [-3, -2].map(tippedAway)),
		(search) => search.among(ids, places([-2, -1], wide)),
		(search) => search.among(ids, places([0, 1, 2], wide))
	];
}

/** How far a finger misses, as a share of the picture's width. */
const TOUCH_SHARE = 0.025;
const FLATNESSES = [0.13, 0.18, 0.25, 0.35, 0.5, 0.7, 0.95];
const CELL_PX = { least: 3, step: 1.14, mostShare: 0.02, leastTall: 0.45 };

/** Every size and flatness that a marker can have. It needs no outline, so it works on a busy map. */
export function attemptsAt(ids: number[], centre: Point, { width }: PictureSize): Attempt[] {
	const attempts: Attempt[] = [];
	const reachPx = TOUCH_SHARE * width;
	for (let long = CELL_PX.least; long < CELL_PX.mostShare * width; long *= CELL_PX.step) {
		for (const short of FLATNESSES.map((flatness) => flatness * long)) {
			if (short < CELL_PX.leastTall) continue;
			const oval: Oval = { centre, long: [long, 0], short: [0, short] };
			const shift: Point = [Math.max(4, reachPx / long), Math.max(4, (0.7 * reachPx) / short)];
			const doubt = { shift, widths: [1], heights: [1], leans: [0] };
			attempts.push((search) => search.among(ids, [{ oval, doubt }]));
		}
	}
	return attempts;
}
