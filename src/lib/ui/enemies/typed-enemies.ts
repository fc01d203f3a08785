import pluralize from 'pluralize';
import { parseCountedName } from '#lib/imports/counted-name.ts';
import { m } from '#lib/messages/messages.js';
import { getLocale } from '#lib/messages/runtime.js';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';
import { MAX_ACTIONS } from '#lib/rules/fight.ts';
import { parseName, tidyName } from '#lib/rules/names.ts';
import { describeNameProblem } from '#lib/words/roster-problems.ts';

/** Endings that the library would take for a plural's: Cyclops, Cerberus, Nemesis. */
const SINGULAR_IN_S = /(?:[^o]ops|us|is)$/i;

function splitTypedList(typed: string): string[] {
	return typed
		.split(/[,;\n]/)
		.map(tidyName)
		.filter(Boolean);
}

/** Reads "4 goblins, troll". The problem is a sentence for the user. */
export function parseEnemies(typed: string): Outcome<EnemyGroup[], string> {
	const groups: EnemyGroup[] = [];
	for (const entry of splitTypedList(typed)) {
		const { name: typedName, count } = parseCountedName(entry);
		const name = parseName(typedName, []);
		if (!name.ok) return fail(describeNameProblem(name.problem, entry));
		if (count === 0) return fail(m.enemies_count_zero({ entry }));
		groups.push(withSingularName({ name: name.value, count }));
	}
	return groups.length > 0 ? succeed(groups) : fail(m.name_empty());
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

/** "goblins" labels a miniature as "Goblin 2". Czech plurals cannot be undone by rule. */
export function withSingularName(group: EnemyGroup): EnemyGroup {
	const isPlural = group.count > 1 && getLocale() === 'en' && !SINGULAR_IN_S.test(group.name);
	const name = (isPlural && pluralize.singular(group.name)) || group.name;
	return { ...group, name: name.replace(/^./u, (initial) => initial.toUpperCase()) };
}
