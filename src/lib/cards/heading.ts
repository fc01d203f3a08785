/** From measured bearings to a belief: straight or sideways, and how surely. */
import type { Colour } from '#lib/pose.ts';
import {
	anchored,
	chanceOf,
	type Guess,
	type Heading,
	isSlight,
	type Landing,
	likeliest,
	missOf,
	missVariance,
	scaled,
	turned,
	withEachHabit
} from './guesses.ts';
import { byHabit, expectedHabits, HABITS, HANDS, type Shares, USUAL_HABITS } from './hands.ts';
import { explanations, LET_GO_S, type Move } from './moves.ts';
import type { Situation } from './odds.ts';

/** A first turn of up to this may be a tap or a shove. */
const FAINT_DEG = 35.5;
/** With each move, that the player has changed their ways, or the card its player. */
const NEW_HABIT = 0.004;
/** That a card lies sideways when it is first seen. */
const CROOKED_START = 0.002;

const CAMERA_SKEW_DEG = 1;

/** A card that is seen for the first time, and taken to lie so. */
export function firstHeading(
	{ run, degrees, colour, sweptDeg }: Pick<Move, 'run' | 'degrees' | 'colour' | 'sweptDeg'>,
	sideways: boolean
): Heading {
	const unknown = { deg: 0, variance: 0 };
	const isFilmed = sweptDeg === undefined;
	const common = { straight: unknown, skew: unknown };
	const guesses = [
		...withEachHabit({ ...common, sideways, chance: 1 }, USUAL_HABITS),
		...withEachHabit({ ...common, sideways: !sideways, chance: CROOKED_START }, USUAL_HABITS)
	].map((guess) => {
		const skewDeg = isFilmed ? CAMERA_SKEW_DEG : HANDS[guess.habit].skewDeg;
		const skew = { deg: 0, variance: skewDeg ** 2 };
		return laidWithCare({ ...guess, skew }, { degrees, isOtherFace: false });
	});
	return { run, degrees, face: colour, isFilmed, guesses: likeliest(guesses) };
}

/** The card is known to lie so where it last lay. What was learned of its player stays. */
export function knownHeading(heading: Heading, colour: Colour, sideways: boolean): Heading {
	const landing = landingOf(heading, { degrees: heading.degrees, colour });
	const guesses = settled(heading).map((guess) => laidWithCare({ ...guess, sideways }, landing));
	return { ...heading, guesses: likeliest(guesses) };
}

/** `move` has to be of the heading's own run. */
export function afterMove(heading: Heading, move: Move, situation: Situation): Heading {
	const goesOn = move.layS < LET_GO_S && !move.isFlip;
	const { habits: expected = USUAL_HABITS } = situation;
	const { expected: formerly = USUAL_HABITS } = heading;
	const before = (goesOn ? heading.guesses : settled(heading)).map((guess) =>
		scaled(guess, expected[guess.habit] / formerly[guess.habit])
	);
	const step = { ...move, ...landingOf(heading, move), fromDeg: heading.degrees };
	const changed = withEachHabit(
		{ ...bestOf(heading), chance: NEW_HABIT * chanceOf(before) },
		expected
	);
	const guesses = [...before, ...changed].flatMap((guess) => explanations(guess, step, situation));
	return { ...heading, expected, degrees: move.degrees, guesses: likeliest(guesses) };
}

/** What these cards' players lead one to expect of another at their table. */
export function habitsBeside(others: readonly Heading[]): Shares {
	return expectedHabits(
		others.map((other) => {
			const { expected = USUAL_HABITS } = other;
			return byHabit(
				(habit) => chanceThat(other, (guess) => guess.habit === habit) / expected[habit]
			);
		})
	);
}

/**
 * The source lost track, so the bearing says nothing of how the card turned. `turnChance` gives
 * the chance that it did, and `mayHaveMoved` that it was handled at all.
 */
export function afterGap(
	heading: Heading,
	move: Move,
	{
		t,
		mayHaveMoved,
		turnChance
	}: { t: number; mayHaveMoved: boolean; turnChance: (guess: Guess) => number }
): Heading {
	const landing = landingOf(heading, move);
	const guesses = settled(heading).flatMap((guess) => {
		const { deg, variance } = guess.straight;
		const straight = {
			deg: deg + move.degrees - heading.degrees,
			variance: variance + (mayHaveMoved ? missVariance(guess) / 2 : 0)
		};
		const asBefore = move.isFlip ? anchored(guess, landing) : { ...guess, straight };
		const chance = turnChance(guess);
		return [scaled(asBefore, 1 - chance), scaled(anchored(turned(guess, t), landing), chance)];
	});
	const { run, degrees, sweptDeg } = move;
	return {
		...heading,
		run,
		degrees,
		isFilmed: sweptDeg === undefined,
		guesses: likeliest(guesses)
	};
}

/** Makes each guess likelier or less likely by a factor. */
export function weighed(heading: Heading, factorOf: (guess: Guess) => number): Heading {
	const guesses = heading.guesses.map((guess) => scaled(guess, factorOf(guess)));
	return { ...heading, guesses: likeliest(guesses) };
}

/** Leaves the guesses that have the card the other way round at most this chance. */
export function heldTo(heading: Heading, sideways: boolean, mostDoubt: number): Heading {
	const doubt = sideways ? 1 - sidewaysChance(heading) : sidewaysChance(heading);
	if (doubt <= mostDoubt || doubt === 1) return heading;
	const factor = (mostDoubt / (1 - mostDoubt)) * ((1 - doubt) / doubt);
	const guesses = heading.guesses.map((guess) =>
		guess.sideways === sideways || guess.isMidway ? guess : scaled(guess, factor)
	);
	return { ...heading, guesses: likeliest(guesses) };
}

export function liesSideways(heading: Heading): boolean {
	return sidewaysChance(heading) > 1 / 2;
}

/** The chance that `liesSideways` is wrong. */
export function doubtOf(heading: Heading): number {
	const chance = sidewaysChance(heading);
	return Math.min(chance, 1 - chance);
}

/** Whether the verdict is unsure enough for the table to be told. */
export function isUnclear(heading: Heading): boolean {
	const limit = HABITS.reduce(
		(product, habit) =>
			product * HANDS[habit].doubtedFrom ** chanceThat(heading, (guess) => guess.habit === habit),
		1
	);
	return doubtOf(heading) > limit;
}

/** The likeliest of the guesses that agree with the verdict. */
export function bestOf(heading: Heading): Guess {
	const sideways = liesSideways(heading);
	const best = settled(heading).find((guess) => guess.sideways === sideways);
	if (!best) throw new RangeError('A heading has no guess');
	return best;
}

/** Whether a card has turned only a little from straight, for a player who is not known to tap so. */
export function isFaintTurn(before: Heading, after: Heading, move: Move): boolean {
	if (isSlight(bestOf(before)) || !isSlight(bestOf(after))) return false;
	return (
		Math.abs(missOf({ ...bestOf(before), sideways: false }, landingOf(before, move))) < FAINT_DEG
	);
}

export function chanceThat(heading: Heading, holds: (guess: Guess) => boolean | undefined): number {
	const guesses = settled(heading);
	return chanceOf(guesses.filter(holds)) / chanceOf(guesses);
}

function sidewaysChance(heading: Heading): number {
	return chanceThat(heading, ({ sideways }) => sideways);
}

/** A pause in a turn shows only once the turn goes on, so until then it counts for nothing. */
function settled({ guesses }: Heading): Guess[] {
	const lying = guesses.filter(({ isMidway }) => !isMidway);
	return lying.length > 0 ? lying : guesses;
}

function landingOf(
	{ face }: Heading,
	{ degrees, colour }: Pick<Move, 'degrees' | 'colour'>
): Landing {
	return { degrees, isOtherFace: colour !== face };
}

/** A card that is said to lie straight was laid with more care than one in play. */
function laidWithCare(guess: Guess, landing: Landing): Guess {
	return anchored(guess, landing, HANDS[guess.habit].laysDeg ** 2);
}
