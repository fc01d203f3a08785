import { GM } from '#lib/cards/cards.ts';
import { type Member, type PairedSensor, type Party, updateMember } from '#lib/party/party.ts';
import { Watchable } from '#lib/watchable.ts';

/** Heroes with their sensors, and the cards that can be scanned. */
export type Paired = Pick<Party, 'id' | 'members' | 'tagCards' | 'gmSensor' | 'nextMarker'> & {
	/** A player's device does not speak for the GM's card. */
	isPlayers?: boolean;
};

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

	/** The GM, as the holder of a card. The screens supply the name. */
	get gm(): Member | undefined {
		const { isPlayers, gmSensor: sensor } = this.current;
		return isPlayers ? undefined : { id: GM, name: '', sensor };
	}

	/** Everybody whose card this device may follow. */
	get holders(): Member[] {
		return this.current.members.concat(this.gm ?? []);
	}

	setSensor(holder: string, sensor: PairedSensor | undefined): void {
		const { current } = this;
		this.change(
			holder === GM ? { ...current, gmSensor: sensor } : updateMember(current, holder, { sensor })
		);
	}

	show(
		{ id, members, tagCards, gmSensor, nextMarker, isPlayers }: Paired,
		isActive: boolean
	): void {
		this.current = { id, members, tagCards, gmSensor, nextMarker, isPlayers };
		this.isActive = isActive;
		this.changed();
	}

	change(paired: Paired): void {
		this.#keep(paired);
	}
}
