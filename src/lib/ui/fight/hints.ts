import { cardOf } from '#lib/cards/cards.ts';
import { type CardHint, hintFor, yetToStraighten } from '#lib/cards/hints.ts';
import { m } from '#lib/messages/messages.js';
import { findMember } from '#lib/party/party.ts';
import { otherColour } from '#lib/pose.ts';
import { type Hero, heroesIn } from '#lib/rules/fight.ts';
import { anyoneHasActed } from '#lib/rules/turn-order.ts';
import { listNames } from '#lib/words/lists.ts';
import { describeNfcProblem } from '#lib/words/nfc-problems.ts';
import type { Notice } from '../kit/notices.svelte.ts';
import type { Game } from '../state/game.svelte.ts';
import type { LiveTable } from '../state/live-table.svelte.ts';
import { mayBeDefending } from './seat-words.ts';

/** What the table most needs to know about its cards right now. */
export function cardsHint(game: Game, live: LiveTable, openCards: () => void): Notice | undefined {
	if (live.cards.paused) {
		const run = (): void => live.say({ do: 'resume' });
		return { text: m.hint_paused(), action: { label: m.resume_cards(), run } };
	}
	return voteHint(live) ?? differenceHint(live) ?? deviceHint(game, live, openCards);
}

/** Who presses what, in the phases where that is not obvious. */
export function phaseHint(game: Game, live: LiveTable): string | undefined {
	const { fight, order } = live;
	if (mayBeDefending(live)) return m.hint_enemies_conflict();
	if (order.phase === 'end') return m.hint_end();
	if (order.phase === 'red' && game.tags.isUsed) {
		return m.hint_waiting_for({ names: listNames(order.now) });
	}
	if (fight.mode === 'conflict' && fight.round === 1 && anyoneHasActed(fight))
		return m.hint_partial();
	if (order.phase !== 'enemies') return order.now.length > 1 ? m.hint_any_order() : undefined;
	return order.later.length > 0 ? m.hint_enemies_sequential() : m.hint_enemies_all_tapped();
}

function voteHint({ fight, cards, t }: LiveTable): Notice | undefined {
	const names = listNames(yetToStraighten(fight, cards, t));
	return names ? { text: m.hint_vote({ names }) } : undefined;
}

function differenceHint(live: LiveTable): Notice | undefined {
	const { fight, cards } = live;
	const heroesWith = (...hints: CardHint[]): Hero[] =>
		fight.heroes.filter((hero) =>
			hints.some((hint) => hint === hintFor(hero, cardOf(cards, hero.id)))
		);

	const wrongColour = heroesWith('shows-green', 'shows-red');
	if (wrongColour.length > 0) {
		const events = wrongColour.map(({ id, colour }) => {
			return { do: 'set', hero: id, colour: otherColour(colour) } as const;
		});
		return {
			text: m.hint_colour_differs({ names: listNames(wrongColour) }),
			action: { label: m.follow_card(), run: () => live.say({ do: 'all', events }) }
		};
	}
	const sideways = heroesWith('left-sideways');
	if (sideways.length === 0) return undefined;
	const run = (): void => sideways.forEach(({ id }) => live.say({ do: 'straight', hero: id }));
	return {
		text: m.hint_straighten({ names: listNames(sideways) }),
		action: { label: m.already_straight(), run }
	};
}

export function deviceHint(game: Game, live: LiveTable, openCards: () => void): Notice | undefined {
	if (!game.isActive) return undefined;
	const { party, sensors, tags, devices } = game;
	const wearers = heroesIn(live.fight).flatMap(({ id }) => {
		const member = findMember(party, id);
		return member?.sensor ? [member] : [];
	});

	const unpicked = wearers.filter((member) => !sensors.of(member));
	if (unpicked.length > 0 && !devices.bluetoothProblem) {
		const text = m.hint_reconnect({ names: listNames(unpicked) });
		return { text, action: { label: m.reconnect(), run: openCards } };
	}
	if (tags.isUsed && !tags.isScanning && !devices.nfcProblem) {
		const text = tags.problem ? describeNfcProblem(tags.problem) : m.nfc_is_off();
		return { text, action: { label: m.nfc_start(), run: () => void tags.start() } };
	}
	const flat = wearers.filter((member) => sensors.of(member)?.isBatteryLow);
	return flat.length > 0 ? { text: m.hint_battery({ names: listNames(flat) }) } : undefined;
}
