import type { Cards } from '#lib/cards/cards.ts';
import type { Member, Party } from '#lib/party/party.ts';
import type { Colour } from '#lib/pose.ts';
import type { Fight } from '#lib/rules/fight.ts';
import type { Log } from '#lib/table/history.ts';
import type { Untimed } from '#lib/table/input.ts';

export interface RunningFight {
	readonly fight: Fight;
	readonly cards: Cards;
	readonly log: Log;
	/** Seconds into the fight. */
	readonly t: number;
	/** Times the input by the host's own clock. */
	feed(input: Untimed): void;
}

/** The game that a host shares. */
export interface HostedTable {
	/** Its `runningFight` is the id of `live`. */
	readonly party: Party;
	readonly live: RunningFight | undefined;
	/** A card was scanned between fights. */
	lineUp(hero: string, colour: Colour): void;
	/** A co-GM has brought a newcomer into the fight. */
	enlist(member: Member): void;
	startFight(): void;
	endFight(): void;
}
