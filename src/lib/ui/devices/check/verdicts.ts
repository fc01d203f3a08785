/** How a hardware check judges each try, and what it advises afterwards. */
import type { TagReading } from '#lib/devices/nfc/tag-reader.ts';
import { TAG_SIDES, type TagCard, type TagSide } from '#lib/party/tags.ts';
import type { Pose } from '#lib/pose.ts';

export const TRIES = 10;

/** What is tried ten times. A sensor without a gyro is knocked, not tapped. */
export type Stage = 'flip' | 'tap' | 'knock' | TagSide;

export type Verdict =
	| 'right'
	| 'missed'
	/** A flip was seen as a turn as well, or a turn as a flip. */
	| 'confused'
	| 'wrong-side'
	| 'other-tag'
	| 'unreadable';

export interface Attempt {
	stage: Stage;
	verdict: Verdict;
}

export type Advice =
	| 'too-slow'
	| 'pair-again'
	| 'lay-flat'
	| 'turn-further'
	| 'knock-harder'
	| 'move-closer'
	| 'add-foil'
	| 'swap-sides'
	| 'find-antenna'
	| 'keep-apart';

export function judgeMove(stage: Stage, before: Pose, after: Pose): Verdict | undefined {
	const flipped = before.colour !== after.colour;
	const turned = before.sideways !== after.sideways;
	if (!flipped && !turned) return undefined;
	const isRight = stage === 'flip' ? !turned : stage === 'tap' && !flipped;
	return isRight ? 'right' : 'confused';
}

export function judgeScan(stage: Stage, { serials }: TagCard, reading: TagReading): Verdict {
	if (!reading.ok) return 'unreadable';
	const side = TAG_SIDES.find((each) => serials[each] === reading.value.serial);
	if (!side) return 'other-tag';
	return side === stage ? 'right' : 'wrong-side';
}

export function advise(attempts: readonly Attempt[], linkLosses: number): Advice[] {
	const isSwapped = attempts.every(({ verdict }) => verdict !== 'right');
	const advice = attempts.flatMap((attempt) => adviceFor(attempt, isSwapped) ?? []);
	return [...new Set<Advice>(linkLosses > 0 ? ['move-closer', ...advice] : advice)];
}

function adviceFor({ stage, verdict }: Attempt, isSwapped: boolean): Advice | undefined {
	switch (verdict) {
		case 'right':
			return undefined;
		case 'confused':
			return 'pair-again';
		case 'wrong-side':
			return isSwapped ? 'swap-sides' : 'add-foil';
		case 'other-tag':
			return 'keep-apart';
		case 'unreadable':
			return 'find-antenna';
		case 'missed':
			if (stage === 'flip') return 'lay-flat';
			if (stage === 'tap') return 'turn-further';
			return stage === 'knock' ? 'knock-harder' : 'find-antenna';
	}
}
