/** How a player handles a card. */
import { clamp } from '#lib/clamp.ts';
import type { Random } from './random.ts';
import type { Wave } from './trajectory.ts';

export type Manner = 'tidy' | 'sloppy';

/** Moves of the hand. All but `pick-up` end on the table, and the first four in a new pose. */
export type Handling =
	| 'flip'
	| 'turn'
	| 'corner-flip'
	| 'flip-and-turn'
	| 'pick-up'
	| 'put-down'
	/** A look at the underside. */
	| 'peek'
	/** Held over the table in another pose, as level and steady as a hand can. */
	| 'hover'
	/** Leant against a mug for a while. */
	| 'prop'
	| 'nudge'
	/** A half or full turn on the table. */
	| 'spin'
	/** A somersault in the air. */
	| 'twirl'
	/** Played with in the hand, for up to half a minute. */
	| 'toy'
	/** Moved to another place, where straight points 50° to 90° away from where it did. */
	| 'shift'
	/** Laid on a pile at any angle, and later dealt back straight. */
	| 'stack'
	/** Put away for a while, and laid back straight. */
	| 'pocket';

type Range = [low: number, high: number];

export interface Hand {
	/** The furthest from straight or sideways that a card lands. Half of it is usual. */
	missDeg: number;
	/** Any miss is as likely as any other. */
	missesEvenly?: boolean;
	turnS: Range;
	flipS: Range;
	/** How often a turn is made in two strokes, with a pause between them. */
	hesitation: number;
	bounceG: Range;
}

export const HANDS: Record<Manner, Hand> = {
	tidy: { missDeg: 6, turnS: [0.4, 0.7], flipS: [0.6, 0.9], hesitation: 0, bounceG: [0.1, 0.4] },
	sloppy: { missDeg: 20, turnS: [0.25, 1.1], flipS: [0.4, 1.1], hesitation: 0.1, bounceG: [0.1, 1] }
};

/** Slow sway, and the 8 to 12 Hz tremor of every hand. Rates are the peaks for a steady one. */
const WAVES: { hz: Range; degPerS: number }[] = [
	{ hz: [0.2, 0.6], degPerS: 3 },
	{ hz: [0.8, 2], degPerS: 3 },
	{ hz: [2, 5], degPerS: 2 },
	{ hz: [8, 10], degPerS: 2 },
	{ hz: [10, 12], degPerS: 2 }
];

/** `unrest` is 1 for a hand that tries to keep still. */
export function wavesOfHand(random: Random, unrest: number): Wave[] {
	return WAVES.map(({ hz: range, degPerS }) => {
		const hz = random.between(...range);
		const swingDeg = random.vector((unrest * degPerS) / (2 * Math.PI * hz));
		return { swingDeg, hz, phase: random.between(0, 2 * Math.PI) };
	});
}

export function miss(random: Random, { missDeg, missesEvenly }: Hand): number {
	if (missesEvenly) return random.between(-missDeg, missDeg);
	return clamp(random.normal(missDeg / 2), -missDeg, missDeg);
}
