import { m } from '#lib/messages/messages.js';
import { getLocale } from '#lib/messages/runtime.js';

const MOST_NAMES = 6;
const MOST_LETTERS_AMONG_OTHERS = 16;

const formats = new Map<string, Intl.ListFormat>();

/** "Alda, Bren and Cyril"; a longer list than anyone would read ends in "5 others". */
export function listNames(
	named: readonly { name: string }[],
	type: 'conjunction' | 'disjunction' = 'conjunction'
): string {
	const names = named.map(({ name }) => (named.length > 2 ? shorten(name) : name));
	if (names.length > MOST_NAMES) {
		const rest = names.splice(MOST_NAMES - 2);
		names.push(m.turn_others({ count: rest.length }));
	}
	const locale = getLocale() === 'en' ? 'en-GB' : getLocale();
	const key = `${locale} ${type}`;
	const format = formats.get(key) ?? new Intl.ListFormat(locale, { type });
	formats.set(key, format);
	return format.format(names);
}

/** So that one grand name does not push the others off the screen. */
function shorten(name: string): string {
	const letters = Array.from(name);
	if (letters.length <= MOST_LETTERS_AMONG_OTHERS) return name;
	return `${letters
		.slice(0, MOST_LETTERS_AMONG_OTHERS - 1)
		.join('')
		.trimEnd()}…`;
}
