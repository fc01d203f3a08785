/**
 * No source knows which way is straight, nor how a player turns their card. So several guesses at
 * both are kept, each with its chance, and every landing makes some of them likelier.
 */
import { wrapped } from '#lib/angle.ts';
import { clamp } from '#lib/clamp.ts';
import type { Colour } from '#lib/pose.ts';
import { type Habit, HABITS, HANDS, type Shares, usualTap } from './hands.ts';

/** An angle that is known only roughly. The variance is in square degrees. */
export interface Estimate {
	deg: number;
	variance: number;
}

/** An angle that is only ever seen added to straight, so that the errors of the two go together. */
export interface Offset extends Estimate {
	covariance?: number;
}

export interface Guess {
	chance: number;
	sideways: boolean;
	/** When it last went from straight to sideways, or back. */
	turnedAt?: number;
	/** The hand has only paused, and is about to finish a turn. */
	isMidway?: boolean;
	/** By this guess, a round was turned on a vote of this card that was really a tap. */
	deniesVote?: boolean;
	habit: Habit;
	/** The bearing at which the card lies straight. */
	straight: Estimate;
	/** How far its player taps. */
	tap: Offset;
	/** What the other face adds to a bearing, since pairing learns a sensor's edge a little askew. */
	skew: Offset;
}

/** What is believed of a card, in the terms of its source's latest bearing. */
export interface Heading {
	run: number;
	degrees: number;
	/** The face that was first seen. A guess's `skew` is that of the other. */
	face: Colour;
	/** Its source is a camera, which sees only where a card lands, but makes no large errors. */
	isFilmed?: boolean;
	/** What the other cards led one to expect of its player. The guesses' chances include it. */
	expected?: Shares;
	/** Likeliest first. */
	guesses: Guess[];
}

export const MOST_GUESSES = 12;
/** A card whose place is known no better than this may lie anyhow. */
const ANYWHERE_DEG = 50;
const LEAST_CHANCE = 1e-6;
/** Guesses whose straights are closer than this are one. */
const SAME_STRAIGHT_DEG = 18;

/** One for each habit, alike in all else. */
export function withEachHabit(guess: Omit<Guess, 'habit' | 'tap'>, shares: Shares): Guess[] {
	return HABITS.map((habit) => {
		const { deg, spreadDeg } = usualTap(habit);
		const tap = { deg, variance: spreadDeg ** 2 };
		return { ...guess, chance: guess.chance * shares[habit], habit, tap };
	});
}

export function isSlight({ habit }: Guess): boolean {
	return HANDS[habit].slightDeg !== undefined;
}

export function missVariance({ habit }: Guess): number {
	const { evenDeg, blurDeg } = HANDS[habit];
	return evenDeg ** 2 / 3 + blurDeg ** 2;
}

/** A bearing, and whether the face that is up is the one to which `skew` applies. */
export interface Landing {
	degrees: number;
	isOtherFace: boolean;
}

/** How far a landing is from where the guess expects it. */
export function missOf({ straight, sideways, tap, skew }: Guess, landing: Landing): number {
	const expected = straight.deg + (sideways ? tap.deg : 0) + (landing.isOtherFace ? skew.deg : 0);
	return wrapped(landing.degrees - expected, 180);
}

/**
 * The player aimed, and the card landed there. This is a Kalman step for a hand that misses evenly:
 * a landing well within its reach teaches little, and one at the edge of it much.
 */
export function landed(guess: Guess, landing: Landing): Guess {
	const { straight, tap, skew, habit } = guess;
	const [byTap, bySkew] = [Number(guess.sideways), Number(landing.isOtherFace)];
	const { covariance: tapCovariance = 0 } = tap;
	const { covariance: skewCovariance = 0 } = skew;
	// How far each estimate's error goes with that of the expected landing.
	const ofStraight = straight.variance + byTap * tapCovariance + bySkew * skewCovariance;
	const ofTap = tapCovariance + byTap * tap.variance;
	const ofSkew = skewCovariance + bySkew * skew.variance;
	const unsure = Math.max(0, ofStraight + byTap * ofTap + bySkew * ofSkew);
	const variance = unsure + HANDS[habit].blurDeg ** 2;
	if (variance > ANYWHERE_DEG ** 2) return anchored(scaled(guess, 1 / 180), landing);

	const missDeg = missOf(guess, landing);
	const density = missDensity(habit, missDeg, variance);
	// The density's slope and bend, which no miss makes greater than a plain Kalman step's.
	const rise = Math.log(missDensity(habit, missDeg + 1, variance) / density);
	const fall = Math.log(missDensity(habit, missDeg - 1, variance) / density);
	const mostPull = Math.abs(missDeg) / variance;
	const pull = clamp((fall - rise) / 2, -mostPull, mostPull);
	const gain = clamp(-rise - fall, 0, 1 / variance);
	const learned = ({ deg, variance }: Estimate, share: number): Estimate => ({
		deg: deg + share * pull,
		variance: Math.max(0, variance - gain * share ** 2)
	});
	return {
		...guess,
		chance: guess.chance * density,
		straight: learned(straight, ofStraight),
		tap: {
			...learned(tap, ofTap),
			deg: nearUsualTap(habit, tap.deg + ofTap * pull),
			covariance: tapCovariance - gain * ofStraight * ofTap
		},
		skew: { ...learned(skew, ofSkew), covariance: skewCovariance - gain * ofStraight * ofSkew }
	};
}

/** Or else a tidy player who taps by quarter turns would in time pass for one who taps slightly. */
function nearUsualTap(habit: Habit, degrees: number): number {
	const { deg, spreadDeg } = usualTap(habit);
	return clamp(degrees, deg - 2 * spreadDeg, deg + 2 * spreadDeg);
}

/** The card lies as the guess says, give or take a hand's miss, wherever straight was before. */
export function anchored(guess: Guess, landing: Landing, variance = missVariance(guess)): Guess {
	// Straight is then as unsure as what the landing adds to it, and wrong the other way.
	const ofTap = guess.sideways ? guess.tap.variance : 0;
	const ofSkew = landing.isOtherFace ? guess.skew.variance : 0;
	const tap = { ...guess.tap, covariance: 0 - ofTap };
	const skew = { ...guess.skew, covariance: 0 - ofSkew };
	const straight = {
		deg: guess.straight.deg + missOf(guess, landing),
		variance: variance + ofTap + ofSkew
	};
	return { ...guess, straight, tap, skew };
}

/** For each degree. `variance` is all that blurs the hand's even miss. */
function missDensity(habit: Habit, missDeg: number, variance: number): number {
	const { evenDeg } = HANDS[habit];
	const blurDeg = Math.sqrt(variance);
	const beyond = (degrees: number): number => normalTail((Math.abs(missDeg) + degrees) / blurDeg);
	return (beyond(-evenDeg) - beyond(evenDeg)) / (2 * evenDeg) + Number.MIN_VALUE;
}

/** The share of a normal distribution beyond so many deviations, by a logistic fit. */
function normalTail(deviations: number): number {
	return 1 / (1 + Math.exp(1.6 * deviations + 0.07 * deviations ** 3));
}

/** The normal density, for each degree. */
export function bell(degrees: number, variance: number): number {
	return Math.exp(-(degrees ** 2) / (2 * variance)) / Math.sqrt(2 * Math.PI * variance);
}

export function turned(guess: Guess, t: number): Guess {
	return { ...guess, sideways: !guess.sideways, turnedAt: t, isMidway: undefined };
}

export function scaled(guess: Guess, factor: number): Guess {
	return { ...guess, chance: guess.chance * factor };
}

/** The likeliest few, likeliest first, with chances that add up to one. */
export function likeliest(guesses: readonly Guess[]): Guess[] {
	const byChance = (a: Guess, b: Guess): number => b.chance - a.chance;
	const distinct: Guess[] = [];
	for (const guess of guesses.toSorted(byChance)) {
		const same = distinct.find((other) => isSame(guess, other));
		if (same) same.chance += guess.chance;
		else distinct.push({ ...guess });
	}
	const kept = distinct.sort(byChance).slice(0, MOST_GUESSES);
	const total = chanceOf(kept);
	return kept
		.map((guess) => scaled(guess, 1 / total))
		.filter(({ chance }) => chance > LEAST_CHANCE);
}

export function chanceOf(guesses: readonly Guess[]): number {
	return guesses.reduce((sum, { chance }) => sum + chance, 0);
}

function isSame(a: Guess, b: Guess): boolean {
	return (
		a.sideways === b.sideways &&
		a.habit === b.habit &&
		a.isMidway === b.isMidway &&
		Math.abs(wrapped(a.straight.deg - b.straight.deg, 180)) < SAME_STRAIGHT_DEG
	);
}
