import { createContext } from 'svelte';
import { mirrorFight, type Party } from '#lib/party/party.ts';
import { Notices } from '../kit/notices.svelte.ts';
import { CardScans } from './card-scans.svelte.ts';
import type { Devices } from './devices.ts';
import { Lineup } from './lineup.svelte.ts';
import type { LiveTable } from './live-table.svelte.ts';
import { SensorHub } from './sensor-hub.svelte.ts';
import { TagHub } from './tag-hub.svelte.ts';

/** One party at one table, with its devices and its running fight. It knows no storage. */
export class Game {
	readonly devices: Devices;
	readonly notices: Notices;
	readonly lineup: Lineup = new Lineup(this);
	readonly sensors: SensorHub = new SensorHub(this);
	readonly tags: TagHub = new TagHub(this);
	readonly scans: CardScans = new CardScans(this);

	#party: Party;
	#live = $state.raw<LiveTable>();
	#isActive = $state(false);
	#stopListening: (() => void) | undefined;
	readonly #onPartyChange: ((party: Party) => void) | undefined;

	constructor(party: Party, devices: Devices, onPartyChange?: (party: Party) => void) {
		this.#party = $state.raw(party);
		this.devices = devices;
		this.notices = new Notices(devices.clock);
		this.#onPartyChange = onPartyChange;
	}

	get party(): Party {
		return this.#party;
	}

	get live(): LiveTable | undefined {
		return this.#live;
	}

	/** Only an active game holds the radios. One that is not merely shows what another tab does. */
	get isActive(): boolean {
		return this.#isActive;
	}

	/** Seats a party, with its fight if one is running. */
	seat(party: Party, live?: LiveTable, isActive = true): void {
		this.#stopListening?.();
		this.#party = party;
		this.#live = live;
		this.#isActive = isActive;
		this.#stopListening = live && this.#mirror(live);
		this.#syncDevices();
	}

	changeParty(party: Party): void {
		if (party !== this.#party && this.#isActive) {
			this.#party = party;
			this.#onPartyChange?.(party);
		}
		this.#syncDevices();
	}

	#mirror(live: LiveTable): () => void {
		let mirrored = live.fight;
		return live.listen(() => {
			const party = mirrorFight(this.#party, mirrored, live.fight);
			mirrored = live.fight;
			this.changeParty(party);
		});
	}

	#syncDevices(): void {
		this.sensors.sync();
		void this.tags.sync();
	}
}

export const [getGame, setGame] = createContext<Game>();
