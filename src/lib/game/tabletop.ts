/** All that a screen has of a table: a view, and a way to speak. */
import type { Cards } from '#lib/cards/cards.ts';
import { SCAN_VERDICTS } from '#lib/cards/scans.ts';
import type { Token } from '#lib/cards/tokens.ts';
import type { Colour } from '#lib/pose.ts';
import type { Fight } from '#lib/rules/fight.ts';
import type { Limit } from '#lib/rules/limits.ts';
import type { TurnOrder } from '#lib/rules/turn-order.ts';
import type { Log, Replaced } from '#lib/table/history.ts';
import type { Command, Origin } from '#lib/table/input.ts';

/** A running fight at one moment. It is replaced, never changed. */
export interface FightView {
	readonly fight: Fight;
	readonly order: TurnOrder;
	readonly cards: Cards;
	readonly log: Log;
	/** How many steps came before `log`, where that is only the end of the fight's. */
	readonly skippedSteps: number;
	readonly replaced: readonly Replaced[];
	/** Seconds into the fight. */
	readonly t: number;
}

export type Say = (command: Command, origin?: Origin) => void;

export type Scanned = { hero: string; colour: Colour } | { token: Token };

export const SCAN_OUTCOMES = [
	...SCAN_VERDICTS,
	'no-fight',
	/** Between fights, it set its hero's starting colour. */
	'lined-up',
	/** Its card has a single tag, so the screen asks for the result. */
	'asks',
	/** It is on its way to the host. */
	'sent'
] as const;
export type ScanOutcome = (typeof SCAN_OUTCOMES)[number];

/** This device's own `Game`, or its `Visit` to somebody else's. */
export interface Tabletop {
	/** None between fights. */
	readonly view: FightView | undefined;
	/** Returns the limit that it was refused for, if that is known at once. */
	say(command: Command, origin?: Origin): Limit | undefined;
	/** `madeAtMs` is for a scan that had to wait. */
	scan(scanned: Scanned, madeAtMs?: number): ScanOutcome;
	listen(listener: () => void): () => void;
}
