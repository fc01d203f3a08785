import { createCanvas } from '@napi-rs/canvas';
import { expect, it } from 'vitest';
import { centreOf, spanOf } from '#lib/sight/markers.ts';
import { viewpointOf } from '#lib/simulator/camera/viewpoint.ts';
import { byLamplight, drawTable } from '../../../../../tests/support/pictures.ts';
import { pictureOf } from '../picture.ts';
import { attemptsNear } from './nearby.ts';
import { isSure, Search } from './search.ts';

const LOW = viewpointOf({ width: 1280, height: 720, distanceM: 1.5, elevationDeg: 8 });

it.each([
	{ lying: 13, degrees: 251, lookalike: 2 },
	{ lying: 55, degrees: 65, lookalike: 0 }
])(
	'a strip of flat card $lying is not taken for card $lookalike',
	({ lying, degrees, lookalike }) => {
		const card = { number: lying, colour: 'red', spot: { x: 0, y: 0, degrees } };
		const { picture: sharp, truth } = drawTable([card], LOW);
		const picture = pictureOf(byLamplight(sharp, 1), createCanvas(1, 1).getContext('2d'));
		const { widest, narrowest } = spanOf(truth[0].corners);
		const lay = {
			centre: centreOf(truth[0].corners),
			long: [widest / 8, 0],
			short: [0, narrowest / 8]
		};
		const isFound = (number) =>
			attemptsNear(number, lay, picture).some((attempt) => isSure(attempt(new Search(picture))));
		expect([isFound(lying), isFound(lookalike)]).toEqual([true, false]);
	}
);
