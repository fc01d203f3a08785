import { parseLine } from '#lib/imports/grammar.ts';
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

export function printActions(actions: readonly string[] = []): string {
	return actions.includes('') ? String(actions.length) : actions.join(', ');
}

/** The name that a line ends with, which may still be being typed, and all that stands before it. */
export function splitAtLastName(line: string): { before: string; name: string } | undefined {
	const typed = line.trimEnd();
	const name = parseLine(typed).at(-1)?.name;
	return name && typed.endsWith(name) ? { before: typed.slice(0, -name.length), name } : undefined;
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
		...(group.actions && { limits: undefined }),
		...(hidden && { hidden }),
		...group
	}));
}
