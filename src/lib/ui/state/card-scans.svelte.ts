import { m } from '#lib/messages/messages.js';
import { findMember } from '#lib/party/party.ts';
import type { Owner, Side, TagMatch } from '#lib/party/tags.ts';
import { actionsLeft, findHero } from '#lib/rules/fight.ts';
import { isSameName } from '#lib/rules/names.ts';
import type { Game } from './game.svelte.ts';
import type { LiveTable } from './live-table.svelte.ts';

/** A phone left on a tag finds it again. The table has its own rule for heroes' colours. */
const REPEAT_MS = 3000;

/** What a scan of a known card does, whether it came by NFC or by URL. */
export class CardScans {
	/** A hero whose card has a single tag, and whose result the screen now asks for. */
	picked = $state<string>();

	readonly #game: Game;
	#last: { card: string; atMs: number } | undefined;

	constructor(game: Game) {
		this.#game = game;
	}

	apply({ card: { id, owner }, side }: TagMatch): void {
		const { live, notices, devices } = this.#game;
		const atMs = devices.clock.now();
		const isRepeat = this.#last?.card === id && atMs - this.#last.atMs <= REPEAT_MS;
		this.#last = { card: id, atMs };
		if (isRepeat && side === 'any') return;

		if (!live) return this.#beforeFight(owner, side);
		if (live.cards.paused) return notices.show(m.scan_paused());
		if (owner.kind === 'hero') this.#scanHero(live, owner.id, side);
		else if (owner.kind === 'enemy') this.#scanEnemy(live, owner.name);
		else live.say({ do: owner.kind }, 'tag');
	}

	#beforeFight(owner: Owner, side: Side): void {
		if (owner.kind !== 'hero' || side === 'any') return this.#game.notices.show(m.scan_no_fight());
		this.#game.lineup.show(owner.id, side);
	}

	#scanHero(live: LiveTable, hero: string, side: Side): void {
		if (!findHero(live.fight, hero)) {
			const name = findMember(this.#game.party, hero)?.name ?? hero;
			return this.#game.notices.show(m.scan_not_in_fight({ name }));
		}
		if (side === 'any') this.picked = hero;
		else live.feed({ kind: 'scan', hero, colour: side });
	}

	#scanEnemy(live: LiveTable, name: string): void {
		const enemy = live.fight.enemies.find((each) => !each.out && isSameName(each.name, name));
		if (!enemy) return this.#game.notices.show(m.scan_not_in_fight({ name }));
		if (actionsLeft(enemy) === 0) return this.#game.notices.show(m.scan_enemy_spent({ name }));
		live.say({ do: 'attack', enemy: enemy.id, results: {} }, 'tag');
	}
}
