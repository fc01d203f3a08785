import { m } from '#lib/messages/messages.js';
import { isolate } from './isolate.ts';

const MOST_NAMES = 6;
/** So that grand names do not fill the screen. None is ever cut short. */
const MOST_LETTERS = 70;

/**
 * "Alda, Bren and Cyril"; a longer list than anyone would read ends in "5 others".
 * Not `Intl.ListFormat`, whose first use takes a slow phone 100 ms.
 */
export function listNames(named: readonly { name: string }[], joinLast = m.list_and): string {
	const names = named.map(({ name }) => isolate(name));
	const isWordy = names.length > 2 && names.slice(0, MOST_NAMES).join('').length > MOST_LETTERS;
	if (isWordy || names.length > MOST_NAMES) {
		const rest = names.splice(isWordy ? Math.min(2, names.length - 2) : MOST_NAMES - 2);
		names.push(m.turn_others({ count: rest.length }));
	}
	const last = names.pop() ?? '';
	return names.length > 0 ? joinLast({ others: names.join(', '), last }) : last;
}
