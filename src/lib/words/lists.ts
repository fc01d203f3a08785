import { m } from '#lib/messages/messages.js';
import { shorten } from '#lib/rules/names.ts';
import { isolate } from './isolate.ts';

const MOST_NAMES = 6;
/** So that one grand name does not push the others off the screen. */
const MOST_LETTERS_AMONG_OTHERS = 16;

/**
 * "Alda, Bren and Cyril"; a longer list than anyone would read ends in "5 others".
 * Not `Intl.ListFormat`, whose first use takes a slow phone 100 ms.
 */
export function listNames(named: readonly { name: string }[], joinLast = m.list_and): string {
	const names = named.map(({ name }) =>
		isolate(named.length > 2 ? shorten(name, MOST_LETTERS_AMONG_OTHERS) : name)
	);
	if (names.length > MOST_NAMES) {
		const rest = names.splice(MOST_NAMES - 2);
		names.push(m.turn_others({ count: rest.length }));
	}
	const last = names.pop() ?? '';
	return names.length > 0 ? joinLast({ others: names.join(', '), last }) : last;
}
