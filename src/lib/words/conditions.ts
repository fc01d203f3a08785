import type { Condition } from '#lib/rules/fight.ts';

/** "prone (2)": the rounds that it has left, this one included. */
export function describeCondition({ name, lastRound }: Condition, round: number): string {
	return lastRound === undefined ? name : `${name} (${lastRound - round + 1})`;
}
