/** How players turn their cards. People at one table have much the same ways, so each card learns from the others. */

export const HABITS = ['neat', 'careless', 'wild', 'slight-left', 'slight-right'] as const;
export type Habit = (typeof HABITS)[number];

/** A number for each habit. */
export type Shares = Readonly<Record<Habit, number>>;

interface Hand {
	/** It misses evenly within `evenDeg`, and by about `blurDeg` more. */
	evenDeg: number;
	blurDeg: number;
	/** About how far off it lays a card that is to lie straight. */
	laysDeg: number;
	/** About what a sensor's other face adds to a bearing, after this hand has paired it. */
	skewDeg: number;
	/** About how far it taps, if that is less than a quarter turn. */
	slightDeg?: number;
	/** A move this close to a quarter turn, or to none, is plainly that. */
	plainDeg: number;
	/** From this chance of being wrong, its card is doubted. A careless hand's chances are less sure themselves. */
	doubtedFrom: number;
}

const SLIGHT = { evenDeg: 5, blurDeg: 4, laysDeg: 5, skewDeg: 6, plainDeg: 0, doubtedFrom: 0.08 };

export const HANDS: Record<Habit, Hand> = {
	neat: { evenDeg: 10, blurDeg: 7, laysDeg: 8, skewDeg: 7, plainDeg: 20, doubtedFrom: 0.25 },
	careless: { evenDeg: 29, blurDeg: 3, laysDeg: 13, skewDeg: 9, plainDeg: 16, doubtedFrom: 0.08 },
	wild: { evenDeg: 41, blurDeg: 4, laysDeg: 22, skewDeg: 14, plainDeg: 16, doubtedFrom: 0.02 },
	'slight-left': { ...SLIGHT, slightDeg: 49 },
	'slight-right': { ...SLIGHT, slightDeg: -49 }
};

/** How far players of a habit tap, and how much that differs between them. */
export function usualTap(habit: Habit): { deg: number; spreadDeg: number } {
	const { slightDeg } = HANDS[habit];
	return slightDeg === undefined ? { deg: 90, spreadDeg: 0 } : { deg: slightDeg, spreadDeg: 10 };
}

/** An ordinary table, a careless one, a wild one, and one where many tap slightly. */
const TABLES = [
	{ chance: 0.5, shares: sharesOf(0.88, 0.07, 0.002, 0.024) },
	{ chance: 0.15, shares: sharesOf(0.08, 0.89, 0.01, 0.01) },
	{ chance: 0.05, shares: sharesOf(0.02, 0.16, 0.8, 0.01) },
	{ chance: 0.3, shares: sharesOf(0.35, 0.028, 0.002, 0.31) }
];

function sharesOf(neat: number, careless: number, wild: number, slight: number): Shares {
	return { neat, careless, wild, 'slight-left': slight, 'slight-right': slight };
}

export function byHabit(valueOf: (habit: Habit) => number): Shares {
	return Object.fromEntries(HABITS.map((habit) => [habit, valueOf(habit)])) as Shares;
}

/** How likely each habit is in one more player, given how well each fits each of the others. */
export function expectedHabits(fits: readonly Shares[]): Shares {
	let tables = TABLES;
	for (const fit of fits) {
		const weighed = tables.map(({ chance, shares }) => ({
			chance: chance * sum(HABITS.map((habit) => shares[habit] * fit[habit])),
			shares
		}));
		const total = sum(weighed.map(({ chance }) => chance));
		tables = weighed.map(({ chance, shares }) => ({ chance: chance / total, shares }));
	}
	return byHabit((habit) => sum(tables.map(({ chance, shares }) => chance * shares[habit])));
}

/** At a table of which nothing is known. */
export const USUAL_HABITS = expectedHabits([]);

function sum(numbers: readonly number[]): number {
	return numbers.reduce((total, each) => total + each, 0);
}
