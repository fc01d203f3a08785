import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import { MAX_METER } from './fight.ts';

export const MAX_DICE = 1000;

export type DiceProblem = 'not-an-amount' | 'too-many-dice' | 'too-large';

/** A number, or dice. Czech writes a die with k. */
const TERM = /^([+-]?)(?:(\d*)[dk]([1-9]\d*)|(\d+))$/i;

/** Works out "27" or "2d6+3", never below 0. `random` gives a number from 0 up to 1. */
export function rollAmount(typed: string, random: () => number): Outcome<number, DiceProblem> {
	let total = 0;
	let diceLeft = MAX_DICE;
	const text = typed.replaceAll('−', '-').trim();
	if (text.startsWith('-')) return fail('not-an-amount');
	for (const term of text.split(/(?=[+-])/)) {
		const match = TERM.exec(term.trim().replace(/^([+-])\s+/, '$1'));
		if (!match) return fail('not-an-amount');
		const [, sign, dice, sides, number = '0'] = match;
		if (Number(sides ?? number) > MAX_METER) return fail('too-large');
		const count = sides ? Number(dice || 1) : 0;
		if ((diceLeft -= count) < 0) return fail('too-many-dice');
		let value = Number(number);
		for (let die = 0; die < count; die++) value += 1 + Math.floor(random() * Number(sides));
		total += sign === '-' ? -value : value;
	}
	return total > MAX_METER ? fail('too-large') : succeed(Math.max(0, total));
}
