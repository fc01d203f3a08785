import { m } from '#lib/messages/messages.js';
import { getLocale } from '#lib/messages/runtime.js';

const MOST_NAMES = 6;

const formats = new Map<string, Intl.ListFormat>();

/** "Alda, Bren and Cyril"; a longer list than anyone would read ends in "5 others". */
export function listNames(
	named: readonly { name: string }[],
	type: 'conjunction' | 'disjunction' = 'conjunction'
): string {
	const names = named.map(({ name }) => name);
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
