import { cardOf, GM } from '#lib/cards/cards.ts';
import {
	type CardHint,
	gmCardHint,
	hintFor,
	justHealed,
	yetToStraighten
} from '#lib/cards/hints.ts';
import type { Hardware } from '#lib/game/hardware.ts';
import type { FightView, Say } from '#lib/game/tabletop.ts';
import { m } from '#lib/messages/messages.js';
import { otherColour } from '#lib/pose.ts';
import { actionsLeft, findHero, type Hero } from '#lib/rules/fight.ts';
import { enemiesAreDone, mayBeDefending } from '#lib/rules/turn-order.ts';
import { named } from '#lib/words/camera.ts';
import { listNames } from '#lib/words/lists.ts';
import { describeNfcProblem } from '#lib/words/nfc-problems.ts';
import { cameraHint } from '../camera/hint.ts';
import type { Notice } from '../kit/notices.svelte.ts';

/** What the table most needs to know about its cards right now. */
export function cardsHint(
	hardware: Hardware,
	view: FightView,
	say: Say,
	openCards: () => void
): Notice | undefined {
	if (view.cards.paused) {
		const run = (): void => say({ do: 'resume' });
		return { text: m.hint_paused(), action: { label: m.resume_cards(), run } };
	}
	return (
		replacedHint(view, say) ??
		voteHint(view) ??
		differenceHint(view, say) ??
		deviceHint(hardware, openCards) ??
		gmHint(view, say) ??
		doubtHint(view, say)
	);
}

/** Who presses what, in the phases where that is not obvious. */
export function phaseHint(hardware: Hardware, view: FightView): string | undefined {
	const { fight, order } = view;
	const lurking = fight.enemies.filter(
		(enemy) => enemy.hidden && !enemy.out && actionsLeft(enemy) > 0
	);
	// A hidden enemy holds nothing up, so this is all that keeps it from being forgotten.
	if (lurking.length > 0 && (order.phase === 'enemies' || enemiesAreDone(fight)))
		return m.hint_hidden({ names: listNames(lurking) });
	const isUnderAttack =
		order.now.some((hero) => mayBeDefending(fight, hero)) || order.phase === 'enemies';
	if (fight.mode === 'conflict' && isUnderAttack) return m.hint_enemies_conflict();
	if (order.phase === 'end') return fight.isAttackOpen ? m.hint_end_defences() : m.hint_end();
	if (order.phase === 'red' && hardware.tags.isUsed) {
		return m.hint_waiting_for({ names: listNames(order.now) });
	}
	if (order.phase !== 'enemies') return order.now.length > 1 ? m.hint_any_order() : undefined;
	return order.later.length > 0 ? m.hint_enemies_sequential() : m.hint_enemies_all_tapped();
}

/** A single step that was undone was meant to go, and needs no remark. */
function replacedHint({ log, replaced }: FightView, say: Say): Notice | undefined {
	const latest = replaced.findLast(({ from }) => from === log.position - 1);
	const step = log.steps[log.position - 1];
	if (!latest || !step || log.position < log.steps.length) return undefined;
	const isNews = latest.steps.every(({ t }) => t <= step.t) && latest.steps.length > 1;
	const run = (): void => say({ do: 'bring-back', tip: latest.tip });
	const text = m.hint_replaced({ count: latest.steps.length });
	return isNews ? { text, action: { label: m.bring_back(), run } } : undefined;
}

function voteHint({ fight, cards, t }: FightView): Notice | undefined {
	const names = listNames(yetToStraighten(fight, cards, t));
	return names ? { text: m.hint_vote({ names }) } : undefined;
}

function differenceHint(view: FightView, say: Say): Notice | undefined {
	const wrongColour = heroesWith(view, 'shows-green', 'shows-red');
	if (wrongColour.length > 0) {
		const events = wrongColour.map(({ id, colour }) => {
			return { do: 'set', hero: id, colour: otherColour(colour) } as const;
		});
		return {
			text: m.hint_colour_differs({ names: listNames(wrongColour) }),
			action: { label: m.follow_card(), run: () => say({ do: 'all', events }) }
		};
	}
	const sideways = heroesWith(view, 'left-sideways');
	if (sideways.length === 0) return undefined;
	return {
		text: m.hint_straighten({ names: listNames(sideways) }),
		action: callStraight(sideways, say)
	};
}

function gmHint({ cards, order }: FightView, say: Say): Notice | undefined {
	const hint = gmCardHint(cards);
	if (hint !== 'lost') {
		const text = hint === 'doubted' ? m.hint_gm_doubted() : m.hint_gm_sideways();
		return hint && { text, action: callStraight([{ id: GM }], say) };
	}
	const action = { label: m.enemies_done(), run: (): void => say({ do: 'enemies-done' }) };
	return { text: m.hint_gm_lost(), ...(order.phase === 'enemies' && { action }) };
}

function doubtHint(view: FightView, say: Say): Notice | undefined {
	// One at a time, since some of them may lie straight and others not.
	const [doubted] = heroesWith(view, 'doubted');
	if (doubted) {
		const { id: hero, tapped } = doubted;
		const isMisread = tapped && cardOf(view.cards, hero).pose?.sideways;
		const run = (): void => {
			say({ do: 'straight', hero });
			if (isMisread) say({ do: 'set', hero, tapped: false });
		};
		const text = m.hint_doubted({ names: listNames([doubted]) });
		return { text, action: { label: m.already_straight(), run } };
	}
	const names = listNames(justHealed(view.fight, view.cards, view.t));
	return names ? { text: m.hint_healed({ names }) } : undefined;
}

function heroesWith({ fight, cards }: FightView, ...hints: CardHint[]): Hero[] {
	return fight.heroes.filter((hero) =>
		hints.some((hint) => hint === hintFor(hero, cardOf(cards, hero.id)))
	);
}

function callStraight(heroes: { id: string }[], say: Say): Notice['action'] {
	const run = (): void => heroes.forEach(({ id }) => say({ do: 'straight', hero: id }));
	return { label: m.already_straight(), run };
}

export function deviceHint(hardware: Hardware, openCards: () => void): Notice | undefined {
	if (!hardware.isActive) return undefined;
	const blindness = cameraHint(hardware);
	if (blindness) return blindness;
	const { pairings, sensors, tags, devices, table } = hardware;
	const fight = table.view?.fight;
	const wearers = pairings.holders
		.map(named)
		.filter(
			({ id, sensor }) => sensor && (!fight || id === GM || findHero(fight, id)?.out === false)
		);

	const unpicked = wearers.filter((member) => !sensors.of(member));
	if (unpicked.length > 0 && !devices.bluetoothProblem) {
		const text = m.hint_reconnect({ names: listNames(unpicked) });
		return { text, action: { label: m.reconnect(), run: openCards } };
	}
	const forgotten = wearers.filter((member) => sensors.of(member)?.status === 'forgotten');
	if (forgotten.length > 0) {
		const text = m.hint_forgotten({ names: listNames(forgotten) });
		// The dialog has room to say what is wrong.
		const run = (): void => void sensors.findAgain().then((isDone) => isDone || openCards());
		return { text, action: { label: m.reconnect(), run } };
	}
	if (tags.isUsed && !tags.isScanning && !devices.nfcProblem) {
		const text = tags.problem ? describeNfcProblem(tags.problem) : m.nfc_is_off();
		return { text, action: { label: m.nfc_start(), run: () => void tags.start() } };
	}
	const flat = wearers.filter((member) => sensors.of(member)?.isBatteryLow);
	return flat.length > 0 ? { text: m.hint_battery({ names: listNames(flat) }) } : undefined;
}
