import type { Colour } from '#lib/pose.ts';

export const MODES = ['sequential', 'conflict'] as const;
export type Mode = (typeof MODES)[number];

export const SLOTS = ['first', 'last'] as const;
export type Slot = (typeof SLOTS)[number];

export const MAX_HEROES = 50;
export const MAX_ENEMIES = 500;
export const MAX_ACTIONS = 20;
export const MAX_NOTE_LENGTH = 500;
/** Of a condition. */
export const MAX_ROUNDS = 9999;

export const METER_KINDS = ['hp', 'clock'] as const;
export const MAX_METER = 99_999;

/** Hit points count down from `max`; a progress clock fills up to it. */
export interface Meter {
	readonly kind: (typeof METER_KINDS)[number];
	readonly value: number;
	readonly max: number;
}

export interface Condition {
	readonly name: string;
	/** It expires when this round ends. Without one, it stays until it is cured. */
	readonly lastRound?: number;
}

/** What heroes and enemies have in common. */
export interface Fighter {
	readonly id: string;
	readonly name: string;
	readonly out: boolean;
	readonly meter?: Meter;
	readonly conditions?: readonly Condition[];
}

export interface Hero extends Fighter {
	readonly colour: Colour;
	readonly slot: Slot;
	readonly tapped: boolean;
	/** Tapped by their own action, rather than by an attack, a hazard or a correction. */
	readonly tookAction: boolean;
}

export interface EnemyAction {
	/** Empty for the single action of an ordinary enemy. */
	readonly name: string;
	readonly spent: boolean;
}

export interface Enemy extends Fighter {
	readonly actions: readonly EnemyAction[];
	/** Kept from the players until it first acts. */
	readonly hidden: boolean;
	/** The players had seen it before it hid. */
	readonly wasSeen?: boolean;
	/** Its name without a number, which it shares with its like. */
	readonly group?: string;
	readonly ac?: number;
	readonly note?: string;
}

export interface Fight {
	readonly mode: Mode;
	readonly round: number;
	readonly heroes: readonly Hero[];
	readonly enemies: readonly Enemy[];
	/** What the GM has said of the enemies this round. `enemiesAreDone` has the whole answer. */
	readonly enemiesTurn: 'not-begun' | 'begun' | 'done';
	/** An enemy has attacked without the GM saying how its victims fared, so their rolls may follow. */
	readonly isAttackOpen?: boolean;
}

export interface HeroSetup {
	id: string;
	name: string;
	colour: Colour;
}

export interface EnemyTraits {
	/** Default: one action without a name. */
	actions?: readonly string[];
	hidden?: boolean;
	hp?: number;
	ac?: number;
	note?: string;
}

export interface EnemySetup extends EnemyTraits {
	id: string;
	name: string;
	group?: string;
}

export function slotOf(colour: Colour): Slot {
	return colour === 'green' ? 'first' : 'last';
}

export function createHero({ id, name, colour }: HeroSetup): Hero {
	return { id, name, colour, slot: slotOf(colour), tapped: false, tookAction: false, out: false };
}

export function createEnemy(setup: EnemySetup): Enemy {
	const { id, name, group, actions = [''], hidden = false, hp, ac, note } = setup;
	return {
		id,
		name,
		actions: actions.map((name) => ({ name, spent: false })),
		out: false,
		hidden,
		...(group !== undefined && { group }),
		...(ac !== undefined && { ac }),
		...(note !== undefined && { note }),
		...(hp !== undefined && { meter: { kind: 'hp', value: hp, max: hp } })
	};
}

export function createFight(
	mode: Mode,
	heroes: readonly HeroSetup[],
	enemies: readonly EnemySetup[] = []
): Fight {
	return {
		mode,
		round: 1,
		heroes: heroes.map(createHero),
		enemies: enemies.map(createEnemy),
		enemiesTurn: 'not-begun'
	};
}

export function findHero(fight: Fight, id: string): Hero | undefined {
	return fight.heroes.find((hero) => hero.id === id);
}

export function findEnemy(fight: Fight, id: string): Enemy | undefined {
	return fight.enemies.find((enemy) => enemy.id === id);
}

export function heroesIn(fight: Fight): Hero[] {
	return fight.heroes.filter((hero) => !hero.out);
}

export function actionsLeft(enemy: Enemy): number {
	return enemy.actions.filter((action) => !action.spent).length;
}

/** All the enemies that count for the turn order: a hidden one would give itself away by it. */
export function visibleEnemies(fight: Fight): Enemy[] {
	return fight.enemies.filter((enemy) => !enemy.hidden);
}

/** The players do not know that it exists. */
export function isSecret(enemy: Enemy): boolean {
	return enemy.hidden && !enemy.wasSeen;
}
