const QUOTED = /(?<![\p{L}\d])["„“][^"„“”]*["“”]/gu;
const FILLER = '\0';

/** The text at the same length, with whatever is in quotes or brackets blanked out. */
export function masked(text: string): string {
	let depth = 0;
	return text
		.replace(QUOTED, (quoted) => FILLER.repeat(quoted.length))
		.replace(/[()[\]]|[^()[\]]+/g, (run) => {
			if (run === '(' || run === '[') return depth++ === 0 ? '(' : FILLER;
			if (depth > 0 && (run === ')' || run === ']')) return --depth === 0 ? ')' : FILLER;
			return depth > 0 ? FILLER.repeat(run.length) : run;
		});
}

/** Splits at each match of a global pattern that is outside quotes and brackets. Drops empty parts. */
export function splitOutside(text: string, separator: RegExp): string[] {
	const parts: string[] = [];
	let start = 0;
	for (const { 0: found, index } of masked(text).matchAll(separator)) {
		parts.push(text.slice(start, index));
		start = index + found.length;
	}
	return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

/** What stands before and after the first match that is outside quotes and brackets. */
export function cutOutside(text: string, separator: RegExp): [string, string?] {
	const match = separator.exec(masked(text));
	if (!match) return [text];
	return [text.slice(0, match.index).trim(), text.slice(match.index + match[0].length).trim()];
}

/** "Wolf (hidden) x2" is "Wolf x2" and "hidden". A bracket that is never closed runs to the end. */
export function takeBrackets(text: string): { outside: string; insides: string[] } {
	const insides: string[] = [];
	let [outside, start] = ['', 0];
	for (const { 0: found, 1: inside = '', index } of masked(text).matchAll(/\((\0*)\)?/g)) {
		insides.push(text.slice(index + 1, index + 1 + inside.length));
		outside += text.slice(start, index).trimEnd();
		start = index + found.length;
	}
	return { outside: (outside + text.slice(start)).trim(), insides };
}
