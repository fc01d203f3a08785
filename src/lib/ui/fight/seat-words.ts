import { cardOf } from '#lib/cards/cards.ts';
import { hintFor } from '#lib/cards/hints.ts';
import { isOpenAttack } from '#lib/cards/ruling.ts';
import { meaningOfRoll } from '#lib/cards/scans.ts';
import { m } from '#lib/messages/messages.js';
import type { Hero } from '#lib/rules/fight.ts';
import type { LiveTable } from '../state/live-table.svelte.ts';

export function describeStanding({ fight, order, cards }: LiveTable, hero: Hero): string {
	if (hero.out) return m.seat_out();
	if (hero.tapped) return cardOf(cards, hero.id).vote ? m.seat_voted() : m.seat_acted();
	if (order.now.includes(hero)) return m.seat_now();
	return order.phase === 'enemies' && fight.mode === 'sequential'
		? m.seat_no_defence()
		: m.seat_later();
}

export function describeDifference({ cards }: LiveTable, hero: Hero): string | undefined {
	const hint = hintFor(hero, cardOf(cards, hero.id));
	if (!hint) return undefined;
	return {
		'shows-green': m.seat_shows_green,
		'shows-red': m.seat_shows_red,
		'left-sideways': m.seat_left_sideways,
		'not-tapped': m.seat_not_tapped
	}[hint]();
}

/** In conflict mode: during the enemies' turn, and while their last attack awaits its defence. */
export function mayBeDefending({ fight, order, lastStep }: LiveTable): boolean {
	const isAttackOpen = order.phase === 'red' && lastStep?.events.some(isOpenAttack) === true;
	return fight.mode === 'conflict' && (order.phase === 'enemies' || isAttackOpen);
}

/** What a press of Success or Failure will record. */
export function describeRoll(live: LiveTable, hero: Hero): string {
	const meaning = meaningOfRoll(live.fight, live.cards, hero, live.t);
	// In conflict mode a defence spends a waiting hero's turn, just as their action does.
	const isEither = meaning === 'action' && mayBeDefending(live);
	return {
		action: isEither ? m.roll_uses_turn : m.roll_action,
		defence: m.roll_defence,
		'new-round': m.roll_new_round,
		colour: m.roll_colour
	}[meaning]();
}
