import { createContext } from 'svelte';
import { createCards } from '#lib/cards/cards.ts';
import type { RecordProblem, StoredFight } from '#lib/formats/records.ts';
import { createParty, type Encounter, type Party } from '#lib/party/party.ts';
import { randomId } from '#lib/random-id.ts';
import { type Changes, Database } from '#lib/storage/database.ts';
import { FightSaver } from '#lib/storage/fight-saver.ts';
import { Library } from '#lib/storage/library.ts';
import { type SaveState, Store } from '#lib/storage/store.ts';
import { openTabChannel, Ownership, type Role, type TabNews } from '#lib/storage/tabs.ts';
import { checkRoom } from '#lib/words/roster-problems.ts';
import { realDevices } from './devices.ts';
import { Game } from './game.svelte.ts';
import type { LiveTable } from './live-table.svelte.ts';

/** The user's real game, kept in the browser's store and owned by one tab at a time. */
export class App {
	/** Unknown until the stored game has been read. */
	role = $state<Role>();
	saveState = $state<SaveState>('saved');
	unreadable = $state<RecordProblem>();
	/** What this tab had not managed to save when another took over. */
	stranded = $state.raw<Changes>();
	encounters = $state.raw<Encounter[]>([]);
	/** The fight that has just ended, while its summary is on screen. */
	endedFight = $state.raw<StoredFight>();

	readonly database = new Database();
	readonly store = new Store(this.database, {
		onState: (state) => this.#onSaveState(state),
		onDeposed: () => this.#become('follower')
	});
	readonly library = new Library(this.store, (problem) => (this.unreadable = problem));
	readonly game = new Game(createParty(randomId()), realDevices(), (party) =>
		this.#saveParty(party)
	);

	readonly #ownership = new Ownership((role) => this.#become(role));
	readonly #tell = openTabChannel((news) => this.#hear(news));
	#hasStarted = false;
	#wantedRole: Role | undefined;
	#saver: FightSaver | undefined;
	/** Loading, starting and ending wait for each other, so that a double touch does nothing twice. */
	#queue = Promise.resolve();

	/** Reads the stored game, as its owner if no other tab is. */
	start(): void {
		if (this.#hasStarted) return;
		this.#hasStarted = true;
		this.#ownership.start();
		this.database.openAhead();
	}

	/** Reads the stored game only to show it. */
	watch(): void {
		if (!this.#hasStarted) this.#become('follower');
	}

	takeOver(): void {
		this.#ownership.takeOver();
	}

	/** Reads everything again, after a change to the library that did not come through the game. */
	refresh(): Promise<void> {
		return this.#enqueue(() => this.#load());
	}

	saveEncounter(encounter: Encounter): void {
		this.library.put('encounter', encounter);
		this.encounters = [...this.encounters.filter(({ id }) => id !== encounter.id), encounter].sort(
			byName
		);
	}

	startFight(encounter?: Encounter): Promise<void> {
		return this.#enqueue(async () => {
			const { party, lineup, live, devices, notices } = this.game;
			if (live) return;
			const enemies = [...lineup.enemies, ...(encounter?.enemies ?? [])];
			const refusal = checkRoom(enemies, 0);
			if (refusal) return notices.show(refusal);
			await this.#play({
				id: randomId(),
				party: party.id,
				name: encounter?.name ?? '',
				startedAt: devices.clock.now(),
				t: 0,
				round: 1,
				start: lineup.toFight(enemies),
				steps: [],
				stepCount: 0,
				position: 0,
				cards: createCards()
			});
			lineup.enemies = [];
			void (navigator.storage as StorageManager | undefined)?.persist();
		});
	}

	endFight(): void {
		const saver = this.#saver;
		if (!saver) return;
		this.#saver = undefined;
		saver.end(this.game.devices.clock.now());
		this.#seatAndSave({ ...this.game.party, runningFight: undefined });
		this.endedFight = saver.fight;
	}

	/** The party at the table and its fight, which are here whatever becomes of the store. */
	get inPlay(): { party: Party; fight?: StoredFight } {
		return { party: this.game.party, fight: this.#saver?.fight };
	}

	reopenFight(id: string): Promise<void> {
		return this.#enqueue(async () => {
			const fight = await this.library.openFight(id);
			if (fight?.party !== this.game.party.id || this.game.live) return;
			await this.#play({ ...fight, endedAt: undefined });
		});
	}

	async #play(fight: StoredFight): Promise<void> {
		const live = await this.#bringToLife(fight);
		this.#keepSaved(fight, live).save(live, live.t);
		this.endedFight = undefined;
		this.#seatAndSave({ ...this.game.party, runningFight: fight.id }, live);
	}

	async #load(): Promise<void> {
		const role = this.#wantedRole;
		const [parties, currentId, encounters] = await Promise.all([
			this.library.list('party'),
			this.library.currentPartyId(),
			this.library.list('encounter')
		]);
		const party =
			parties.find(({ id }) => id === currentId) ?? parties[0] ?? createParty(randomId());
		const fight = party.runningFight && (await this.library.openFight(party.runningFight));
		const live = fight ? await this.#bringToLife(fight) : undefined;
		if (role !== this.#wantedRole) return;

		this.#saver = undefined;
		if (role === 'owner' && fight && live) this.#keepSaved(fight, live);
		this.encounters = encounters.sort(byName);
		this.game.seat(party, live, role === 'owner');
		this.role = role;
	}

	async #bringToLife({
		start,
		steps,
		position,
		cards,
		startedAt,
		t
	}: StoredFight): Promise<LiveTable> {
		const { LiveTable } = await import('./live-table.svelte.ts');
		const { clock } = this.game.devices;
		return new LiveTable({ log: { start, steps, position }, cards, clock, startedAt, t });
	}

	#keepSaved(fight: StoredFight, live: LiveTable): FightSaver {
		const saver = (this.#saver = new FightSaver(this.library, fight));
		live.listen(() => {
			if (this.#saver === saver) saver.save(live, live.t);
		});
		return saver;
	}

	#seatAndSave(party: Party, live?: LiveTable): void {
		this.#saveParty(party);
		this.game.seat(party, live);
	}

	#saveParty(party: Party): void {
		this.library.put('party', party);
		this.library.setCurrentParty(party.id);
	}

	#become(role: Role): void {
		if (role === 'follower' && this.#wantedRole === role) return;
		this.#wantedRole = role;
		if (role === 'follower') {
			this.#saver = undefined;
			this.game.seat(this.game.party, this.game.live, false);
		}
		void this.#enqueue(async () => {
			if (role === 'owner') {
				// The reads need not wait for the claim: IndexedDB runs them after it.
				await Promise.all([this.store.claim().then(() => this.#tell('claimed')), this.#load()]);
			} else {
				await this.store.settle();
				const unsaved = this.store.takeUnsaved();
				if (unsaved.size > 0) this.stranded = unsaved;
				await this.#load();
			}
		});
	}

	#hear(news: TabNews): void {
		if (news === 'claimed') this.#become('follower');
		else if (news === 'changed' && this.#wantedRole === 'follower') void this.refresh();
	}

	#onSaveState(state: SaveState): void {
		this.saveState = state;
		if (state === 'saved') this.#tell('changed');
	}

	#enqueue(task: () => Promise<void>): Promise<void> {
		const done = this.#queue.then(task);
		this.#queue = done.catch(reportError);
		return done;
	}
}

function byName(one: Encounter, other: Encounter): number {
	return one.name.localeCompare(other.name, undefined, { numeric: true });
}

export const [getApp, setApp] = createContext<App>();
