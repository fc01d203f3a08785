import type { Condition } from '#lib/rules/fight.ts';
import { isolate } from './isolate.ts';

/** "prone (2)": the rounds that it has left, this one included. */
export function describeCondition({ name, lastRound }: Condition, round: number): string {
	return lastRound === undefined ? isolate(name) : `${isolate(name)} (${lastRound - round + 1})`;
}
