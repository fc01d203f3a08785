import { m } from '#lib/messages/messages.js';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';
import { type EnemyTraits, MAX_ACTIONS } from '#lib/rules/fight.ts';
import { parseName, tidyName } from '#lib/rules/names.ts';
import { describeNameProblem } from '#lib/words/roster-problems.ts';

function splitTypedList(typed: string): string[] {
	return typed
		.split(/[,;\n]/)
		.map(tidyName)
		.filter(Boolean);
}

/** Reads "bite, tail", or a number of nameless actions. None typed means the usual one. */
export function parseActions(typed: string): Outcome<string[] | undefined, string> {
	const names = splitTypedList(typed);
	if (names.length === 0) return succeed(undefined);
	const isNumber = /^\d+$/.test(typed.trim());
	const count = isNumber ? Number(typed) : names.length;
	if (count < 1 || count > MAX_ACTIONS) return fail(m.actions_out_of_range({ most: MAX_ACTIONS }));
	for (const name of names) {
		const parsed = parseName(name, []);
		if (!parsed.ok) return fail(describeNameProblem(parsed.problem, name));
	}
	return succeed(isNumber ? Array<string>(count).fill('') : names);
}

/**
 * Adds the form's fields to the typed line, whose own words count first. Hiding is for all, but the
 * rest describes one kind of enemy, so it goes to the first: a boss's hit points are not its goblins'.
 */
export function withFields(
	groups: readonly EnemyGroup[],
	{ hidden, ...fields }: EnemyTraits
): EnemyGroup[] {
	return groups.map((group, at) => ({
		...(at === 0 && fields),
		...(hidden && { hidden }),
		...group
	}));
}
