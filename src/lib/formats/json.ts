import { fail, type Outcome, succeed } from '#lib/outcome.ts';

/** Several times that of any real file. Each level costs the parser memory, so more is refused unread. */
export const MAX_NESTING = 64;

export type JsonProblem = { code: 'too-deep' } | { code: 'not-json'; cause: string };

/** Every JSON text from outside goes through here. */
export function parseJson(text: string): Outcome<unknown, JsonProblem> {
	if (isTooDeep(text)) return fail({ code: 'too-deep' });
	try {
		return succeed(JSON.parse(text) as unknown);
	} catch (error) {
		return fail({ code: 'not-json', cause: (error as SyntaxError).message });
	}
}

function isTooDeep(text: string): boolean {
	let depth = 0;
	let isInString = false;
	for (let at = 0; at < text.length && depth <= MAX_NESTING; at++) {
		const character = text[at];
		if (character === '"') isInString = !isInString;
		else if (isInString) at += Number(character === '\\');
		else if (character === '[' || character === '{') depth++;
		else if (character === ']' || character === '}') depth--;
	}
	return depth > MAX_NESTING;
}
