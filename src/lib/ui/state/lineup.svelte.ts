import { SvelteMap } from 'svelte/reactivity';
import { fightersOf, type Member } from '#lib/party/party.ts';
import { type Colour, otherColour } from '#lib/pose.ts';
import { type EnemyGroup, musterEnemies } from '#lib/rules/enemy-groups.ts';
import { createFight, type Fight } from '#lib/rules/fight.ts';
import type { Game } from './game.svelte.ts';

export type Opening = Colour | 'by-hand' | 'as-they-lie';

/** The next fight, while it is being set up. */
export class Lineup {
	opening = $state<Opening>('green');
	enemies = $state.raw<EnemyGroup[]>([]);

	readonly #game: Game;
	readonly #shown = new SvelteMap<string, Colour>();

	constructor(game: Game) {
		this.#game = game;
	}

	colourOf({ id }: Member): Colour {
		const { opening } = this;
		return opening === 'green' || opening === 'red' ? opening : (this.#shown.get(id) ?? 'green');
	}

	/** The GM turns a card over on screen. */
	flip(member: Member): void {
		const colour = otherColour(this.colourOf(member));
		const followsSensor = this.opening === 'as-they-lie' && this.#game.sensors.of(member);
		if (this.opening !== 'as-they-lie' || followsSensor) this.#switchTo('by-hand');
		this.#shown.set(member.id, colour);
	}

	/** A real card shows a colour. */
	show(hero: string, colour: Colour): void {
		this.#switchTo('as-they-lie');
		this.#shown.set(hero, colour);
	}

	toFight(enemies: readonly EnemyGroup[]): Fight {
		const { party } = this.#game;
		const heroes = fightersOf(party).map((member) => ({
			id: member.id,
			name: member.name,
			colour: this.colourOf(member)
		}));
		return createFight(party.mode, heroes, musterEnemies(enemies));
	}

	#switchTo(opening: Opening): void {
		for (const member of this.#game.party.members)
			this.#shown.set(member.id, this.colourOf(member));
		this.opening = opening;
	}
}
