import { fail, type Outcome, succeed } from '#lib/outcome.ts';

export const MAX_NAME_LENGTH = 40;

export type NameProblem = 'name-empty' | 'name-too-long' | 'name-taken';

/** Tidies a typed name, and checks it against the names that are in use. */
export function parseName(typed: string, taken: readonly string[]): Outcome<string, NameProblem> {
	const name = tidyName(typed);
	if (name === '') return fail('name-empty');
	if (Array.from(name).length > MAX_NAME_LENGTH) return fail('name-too-long');
	if (taken.some((other) => isSameName(other, name))) return fail('name-taken');
	return succeed(name);
}

export function tidyName(typed: string): string {
	return typed
		.normalize('NFC')
		.replace(/\p{Bidi_Control}/gu, '')
		.replace(/[\s\p{Cc}\u200b]+/gu, ' ')
		.trim();
}

export function isSameName(one: string, other: string): boolean {
	return one.toLowerCase() === other.toLowerCase();
}

/** An id is the first name that its owner had, so that traces read well. Renaming keeps it. */
export function freshId(name: string, taken: readonly { id: string }[]): string {
	const ids = new Set(taken.map((owner) => owner.id));
	let id = name;
	for (let copy = 2; ids.has(id); copy++) id = `${name}~${copy}`;
	return id;
}

export function shorten(text: string, length: number): string {
	// No character takes more than two code units, so the rest need not be looked at.
	const characters = Array.from(text.slice(0, 2 * length + 1));
	if (characters.length <= length) return text;
	return `${characters
		.slice(0, length - 1)
		.join('')
		.trimEnd()}…`;
}
