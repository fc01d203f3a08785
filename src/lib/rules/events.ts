import type { Colour } from '#lib/pose.ts';
import type { EnemyTraits, Meter, Mode, Slot } from './fight.ts';
import type { Result } from './results.ts';

/** Hero id → result. */
export type Results = Readonly<Record<string, Result>>;

export interface Opposition {
	enemy: string;
	/** Default: its first unused action. */
	action?: string;
	/** The action's place in the enemy's list, from 0, which tells two of one name apart. */
	index?: number;
}

export type Combatant = { hero: string } | { enemy: string };

/** A decided fact. Heroes and enemies are named by id; a joiner's `name` defaults to its id. */
export type FightEvent =
	| { do: 'act'; hero: string; result: Result; against?: readonly Opposition[] }
	| ({ do: 'attack'; results: Results } & Partial<Opposition>)
	| { do: 'save'; hero: string; result: Result }
	| { do: 'hazard'; results: Results; tap?: boolean }
	| { do: 'set'; hero: string; colour?: Colour; tapped?: boolean }
	/** The colour alone: a turned-over card, or a defence against nobody in particular. */
	| { do: 'flip'; hero: string; colour: Colour }
	| { do: 'slot'; hero: string; slot: Slot }
	| { do: 'delay'; hero: string }
	| { do: 'join'; hero: string; name?: string; colour: Colour }
	| ({ do: 'join'; enemy: string; name?: string; group?: string } & EnemyTraits)
	| ({ do: 'out' } & Combatant)
	| ({ do: 'back' } & Combatant)
	| ({ do: 'rename'; name: string } & Combatant)
	/** Gives an enemy back an action that it has spent. */
	| ({ do: 'regain' } & Opposition)
	| { do: 'hide'; enemy: string; hidden: boolean }
	/** Without a `meter`, it is taken away. */
	| ({ do: 'meter'; meter?: Meter } & Combatant)
	/** `rounds` includes the current one. */
	| ({ do: 'condition'; name: string; rounds?: number } & Combatant)
	| ({ do: 'cure'; name: string } & Combatant)
	| { do: 'mode'; mode: Mode }
	| { do: 'enemies-done' }
	/** Heroes who `straightenedEarly` seemed to take their turn back, and had only been first to straighten. */
	| { do: 'next-round'; straightenedEarly?: readonly string[] };

export type EventOf<Kind extends FightEvent['do']> = Extract<FightEvent, { do: Kind }>;
