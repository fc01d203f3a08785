import { REPEAT_S } from '#lib/cards/scans.ts';
import { m } from '#lib/messages/messages.js';
import type { Owner, TagMatch, TagSide } from '#lib/party/tags.ts';
import { actionsLeft, findHero } from '#lib/rules/fight.ts';
import { isSameName } from '#lib/rules/names.ts';
import { enemiesAreDone } from '#lib/rules/turn-order.ts';
import { nameOwner } from '#lib/words/owners.ts';
import type { Game } from './game.svelte.ts';
import type { LiveTable } from './live-table.svelte.ts';

const CONFIRMED_MS = 2500;

/** What a scan of a known card does, whether it came by NFC or by URL. */
export class CardScans {
	/** A hero whose card has a single tag, and whose result the screen now asks for. */
	picked = $state<string>();
	/** The scan that has just counted. The phone buzzes for every tag, so that tells nothing. */
	accepted = $state.raw<{ name: string; side: TagSide }>();

	readonly #game: Game;
	readonly #lastScanMs: Partial<Record<string, number>> = {};
	#cancelTimer: (() => void) | undefined;

	constructor(game: Game) {
		this.#game = game;
	}

	/** `madeAtMs` is for a scan that had to wait, so that two such are not taken for a repeat. */
	apply({ card: { id, owner }, side }: TagMatch, madeAtMs?: number): void {
		const { live, notices, devices } = this.#game;
		const nowMs = devices.clock.now();
		const atMs = Math.min(madeAtMs ?? nowMs, nowMs);
		const isRepeat = atMs - (this.#lastScanMs[id] ?? -Infinity) <= REPEAT_S * 1000;
		this.#lastScanMs[id] = atMs;
		// The table has its own rule for repeats of a hero's colour.
		if (isRepeat && (side === 'any' || owner.kind !== 'hero')) return;

		if (!live) return this.#beforeFight(owner, side);
		if (live.cards.paused) return notices.show(m.scan_paused());
		const { lastStep } = live;
		if (owner.kind === 'hero') this.#scanHero(live, owner, side, (nowMs - atMs) / 1000);
		else if (owner.kind === 'enemy') this.#scanEnemy(live, owner.name);
		else if (owner.kind === 'enemies-done' && enemiesAreDone(live.fight)) {
			notices.show(m.scan_enemies_already_done());
		} else live.say({ do: owner.kind }, 'tag');
		if (live.lastStep !== lastStep) this.confirm(owner, side);
	}

	#beforeFight(owner: Owner, side: TagSide): void {
		const { notices, lineup, party } = this.#game;
		if (owner.kind !== 'hero' || side === 'any') return notices.show(m.scan_no_fight());
		lineup.show(owner.id, side);
		const name = nameOwner(party, owner);
		notices.show(side === 'green' ? m.scan_starts_green({ name }) : m.scan_starts_red({ name }));
		this.confirm(owner, side);
	}

	#scanHero(live: LiveTable, owner: Owner & { kind: 'hero' }, side: TagSide, age: number): void {
		const { notices, party } = this.#game;
		if (!findHero(live.fight, owner.id)) {
			return notices.show(m.scan_not_in_fight({ name: nameOwner(party, owner) }));
		}
		if (side !== 'any') return live.feed({ kind: 'scan', hero: owner.id, colour: side, age });
		this.picked = owner.id;
		this.confirm(owner, side);
	}

	#scanEnemy(live: LiveTable, name: string): void {
		const enemy = live.fight.enemies.find((each) => !each.out && isSameName(each.name, name));
		if (!enemy) return this.#game.notices.show(m.scan_not_in_fight({ name }));
		if (actionsLeft(enemy) === 0) return this.#game.notices.show(m.scan_enemy_spent({ name }));
		live.say({ do: 'attack', enemy: enemy.id, results: {} }, 'tag');
	}

	/** Public for a guest, whose scan counts only once the host has answered. */
	confirm(owner: Owner, side: TagSide): void {
		const { party, devices } = this.#game;
		this.accepted = { name: nameOwner(party, owner), side };
		this.#cancelTimer?.();
		this.#cancelTimer = devices.clock.after(CONFIRMED_MS, () => (this.accepted = undefined));
	}
}
