/** Finds the marker at a place, or makes sure that none is there. */
import { vec2 } from 'gl-matrix';
import type { Point } from '#lib/sight/markers.ts';
import { cornersOfRegion, type Picture, type Region, regionAround } from '../picture.ts';
import { ANY_MARKER } from './face.ts';
import { type Fit, fit, type Guess, USUAL_BLUR_PX } from './fit.ts';
import { type Grey, readGrey } from './grey.ts';
import { type Doubt, glance, type Resemblance } from './guesses.ts';
import { flatPlacement, isFlat, type Oval, ovalOf, regionOf } from './placement.ts';
import { contest } from './rivals.ts';
import { hasOwnPaper } from './tint.ts';

export interface Reading extends Guess {
	misfit: number;
	/** Over the next best account of the same pixels, as a share of its own squared error. */
	lead: number;
	hasOwnPaper: boolean;
}

/** With its paper's colour as a second witness, a face needs less of a lead. */
const LEAST_LEAD = { withPaper: 0.8, alone: 3 };
/** A flat marker that fits worse than this may well be another one, so its lead has to make up for it. */
const FLAT_MISFIT = 0.045;
export const BEYOND_DOUBT = 5;
/** A smaller marker has so few pixels that a speck of anything can be made to fit it. */
const LEAST_CELL_PX = { long: 2.6, short: 0.37 };

export function isSure(reading: Reading | undefined): reading is Reading {
	if (!reading) return false;
	const { placement, lead, misfit } = reading;
	const { long, short } = ovalOf(placement);
	if (vec2.length(long) < LEAST_CELL_PX.long || vec2.length(short) < LEAST_CELL_PX.short)
		return false;
	const doubt = isFlat(placement) ? Math.max(1, (misfit / FLAT_MISFIT) ** 2) : 1;
	return lead >= doubt * (reading.hasOwnPaper ? LEAST_LEAD.withPaper : LEAST_LEAD.alone);
}

export interface Place {
	oval: Oval;
	doubt: Doubt;
}

export const DOUBTS = {
	square: { shift: [0, 0], widths: [1], heights: [1.03], leans: [0] },
	/** A dark square of which up to half is out of the picture. */
	cut: {
		shift: [2.5, 1],
		widths: [1, 1.15, 1.32, 1.5, 1.75],
		heights: [0.95, 1.1],
		leans: [-0.5, -0.25, 0, 0.25, 0.5]
	},
	/** A dark square of which a part is covered. */
	part: {
		shift: [2, 2],
		widths: [0.95, 1.12, 1.3],
		heights: [1, 1.2, 1.45],
		leans: [-0.2, 0, 0.2]
	},
	streak: {
		shift: [1, 1.5],
		widths: [0.84, 0.96, 1.1],
		heights: [0.8, 1.1],
		leans: [-0.3, 0, 0.3]
	},
	/** A streak that has run together with a shadow or a mug. */
	ragged: {
		shift: [2, 3],
		widths: [0.7, 0.83, 0.98, 1.15],
		heights: [0.55, 0.8],
		leans: [-0.9, -0.45, 0, 0.45, 0.9]
	}
} satisfies Record<string, Doubt>;

/** Guesses that are fitted at first, and then how many go on for how many more steps. */
const ROUNDS = [
	{ guesses: 12, steps: 2 },
	{ guesses: 4, steps: 4 },
	{ guesses: 2, steps: 6 }
];
/** A flat marker has few samples, so much resembles it by chance. A tall one may be partly covered. */
const LEAST_LIKENESS = { flat: 0.66, tall: 0.45, borders: 0.4 };
/** A guess that is this much less alike than the best one is not fitted. */
const LIKENESS_SPREAD = 0.12;
/** A fit that is this much worse than the best one will not catch up. */
const MISFIT_SPREAD = 1.8;
const MOST_MISFIT = 0.2;
/** In samples compared, which is how a search counts its work. */
const EFFORT = { fittedSample: 500, contest: 1.5e6, pixel: 3, surveyedPixel: 10 };
const SURVEY_SIDE_PX = 1920;

/** The searches in one picture. */
export class Search {
	/** The work done so far. */
	effort = 0;
	readonly #picture: Picture;

	constructor(picture: Picture) {
		this.#picture = picture;
	}

	/** A part of the picture in which to look for candidates, no finer than Full HD. */
	survey(region: Region): Grey {
		const { width, height } = this.#picture;
		const scale = Math.min(1, SURVEY_SIDE_PX / Math.max(width, height));
		const size = {
			width: Math.ceil(region.width * scale),
			height: Math.ceil(region.height * scale)
		};
		this.effort += EFFORT.surveyedPixel * size.width * size.height;
		return readGrey(this.#picture, region, size);
	}

	/** The best reading of one of these faces, however poor. */
	among(ids: number[], places: Place[]): Reading | undefined {
		const grey = this.#readAround(places);
		const guesses = places
			.flatMap((place) => this.#glance(grey, place, ids))
			.sort((a, b) => b.likeness - a.likeness);
		const isTall = places.some(({ oval }) => vec2.length(oval.short) > 2);
		const least = Math.max(
			isTall ? LEAST_LIKENESS.tall : LEAST_LIKENESS.flat,
			(guesses[0]?.likeness ?? 0) - LIKENESS_SPREAD
		);
		let going: Guess[] = guesses.filter(({ likeness }) => likeness >= least);
		let fits: Fit[] = [];
		for (const { guesses, steps } of ROUNDS) {
			fits = going.slice(0, guesses).flatMap((guess) => this.#fit(grey, guess, steps) ?? []);
			fits.sort((a, b) => a.misfit - b.misfit);
			const most = Math.min(MOST_MISFIT, MISFIT_SPREAD * (fits[0]?.misfit ?? 0));
			going = fits = fits.filter(
				(each, i) =>
					each.misfit <= most && !fits.slice(0, i).some((better) => isAlike(better, each))
			);
		}
		const [best, second] = fits;
		if (!best) return undefined;
		let reading = this.#judge(grey, best);
		if (reading.lead > -0.2 && reading.lead < LEAST_LEAD.alone && reading.hasOwnPaper) {
			reading = this.#judge(grey, this.#shaken(grey, best));
		}
		return {
			...reading,
			lead: Math.min(reading.lead, ((second?.misfit ?? Infinity) / reading.misfit) ** 2 - 1)
		};
	}

	/** Whichever marker a dark square is, be it a stranger's or mirrored. */
	decode(oval: Oval): Reading | undefined {
		const place = { oval, doubt: DOUBTS.square };
		const grey = this.#readAround([place]);
		const [guess] = this.#glance(grey, place, [ANY_MARKER]);
		let fitted =
			guess && guess.likeness > LEAST_LIKENESS.borders ? this.#fit(grey, guess, 1) : undefined;
		// The borders alone place the cells only roughly, so the first code may be wrong, and lead to the right one.
		for (let tries = 0; fitted && tries < 3; tries++) {
			this.effort += EFFORT.contest;
			const { lead, rival } = contest(fitted);
			if (lead > 0 && fitted.misfit <= MOST_MISFIT) return this.#judge(grey, fitted);
			fitted = tries < 2 ? this.#fit(grey, rival, 6) : undefined;
		}
		return undefined;
	}

	/** A marker that may have been nudged, or be in another light. */
	follow(guess: Guess): Reading | undefined {
		const grey = this.#readAround([{ oval: ovalOf(guess.placement), doubt: DOUBTS.square }]);
		const marker = this.#fit(grey, guess, 4);
		return marker && marker.misfit <= MOST_MISFIT ? this.#judge(grey, marker) : undefined;
	}

	#readAround(places: Place[]): Grey {
		const points = places.flatMap(({ oval, doubt: { shift, widths, heights } }) => {
			const reach: Point = [
				shift[0] + 10 * Math.max(...widths),
				shift[1] + 13 * Math.max(...heights)
			];
			return cornersOfRegion(regionOf(oval, reach, this.#picture));
		});
		const region = regionAround(points, 4, this.#picture);
		this.effort += EFFORT.pixel * region.width * region.height;
		return readGrey(this.#picture, region);
	}

	#glance(grey: Grey, { oval, doubt }: Place, ids: number[]): Resemblance[] {
		const { resemblances, effort } = glance(grey, oval, doubt, ids);
		this.effort += effort;
		return resemblances;
	}

	#fit(grey: Grey, guess: Guess, steps: number): Fit | undefined {
		const fitted = fit(grey, guess, steps);
		this.effort += EFFORT.fittedSample * (steps + 1) * (fitted?.errors.length ?? 0);
		return fitted;
	}

	/** A flat marker's fit can stick short of its best, so it starts afresh from other heights. */
	#shaken(grey: Grey, stuck: Fit): Fit {
		const [centre, across, down] = stuck.placement;
		const { short } = ovalOf(stuck.placement);
		return [-0.15, 0, 0.15].reduce((best, growth) => {
			const grown = (axis: Point): Point =>
				vec2.scaleAndAdd(
					[0, 0],
					axis,
					short,
					(growth * vec2.dot(axis, short)) / vec2.squaredLength(short)
				) as Point;
			const placement = flatPlacement(centre, grown(across), grown(down));
			const next = this.#fit(grey, { id: stuck.id, placement, blurPx: USUAL_BLUR_PX }, 8);
			return next && next.misfit < best.misfit ? next : best;
		}, stuck);
	}

	#judge(grey: Grey, fitted: Fit): Reading {
		const { id, placement, blurPx, misfit } = fitted;
		this.effort += EFFORT.contest;
		return {
			id,
			placement,
			blurPx,
			misfit,
			lead: contest(fitted).lead,
			hasOwnPaper: hasOwnPaper(grey, id, placement)
		};
	}
}

/** The same face, turned about as far. */
function isAlike(a: Guess, b: Guess): boolean {
	const [[, across, down], [, otherAcross, otherDown]] = [a.placement, b.placement];
	const apart = Math.hypot(vec2.distance(across, otherAcross), vec2.distance(down, otherDown));
	return a.id === b.id && apart < 0.4 * Math.hypot(...across, ...down);
}
