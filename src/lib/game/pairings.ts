import type { Party } from '#lib/party/party.ts';
import { Watchable } from '#lib/watchable.ts';

/** Heroes with their sensors, and the cards that can be scanned. */
export type Paired = Pick<Party, 'id' | 'members' | 'tagCards'>;

/** What this device follows. Its keeper, a game or a visit, stores each change and shows it back. */
export class Pairings extends Watchable {
	current: Paired = { id: '', members: [], tagCards: [] };
	/** Only an active table holds the radios. One that is not merely shows what another tab does. */
	isActive = false;
	readonly #keep: (paired: Paired) => void;

	constructor(keep: (paired: Paired) => void) {
		super();
		this.#keep = keep;
	}

	show({ id, members, tagCards }: Paired, isActive: boolean): void {
		this.current = { id, members, tagCards };
		this.isActive = isActive;
		this.changed();
	}

	change(paired: Paired): void {
		this.#keep(paired);
	}
}
