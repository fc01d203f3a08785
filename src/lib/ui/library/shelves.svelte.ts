import type { FightRecord } from '#lib/formats/records.ts';
import { m } from '#lib/messages/messages.js';
import { createParty, type Party } from '#lib/party/party.ts';
import { randomId } from '#lib/random-id.ts';
import type { Change } from '#lib/storage/database.ts';
import { itemKey, type Shelf, stepPrefix } from '#lib/storage/keys.ts';
import type { App } from '../state/app.svelte.ts';

export interface Undoable {
	text: string;
	undo: () => void;
}

/** What the library page lists, and each change to it. */
export class Shelves {
	parties = $state.raw<Party[]>([]);
	/** The finished ones, latest first. */
	fights = $state.raw<FightRecord[]>([]);
	undoable = $state.raw<Undoable[]>([]);

	readonly #app: App;

	constructor(app: App) {
		this.#app = app;
	}

	async read(): Promise<void> {
		const { library, game } = this.#app;
		const [parties, fights] = await Promise.all([library.list('party'), library.list('fight')]);
		// A new party is stored only once it has changed.
		const isStored = parties.some(({ id }) => id === game.party.id);
		this.parties = isStored ? parties : [game.party, ...parties];
		this.fights = fights
			.filter(({ id }) => !parties.some((party) => party.runningFight === id))
			.sort((one, other) => other.startedAt - one.startedAt);
	}

	playWith(party: Party = createParty(randomId())): Promise<void> {
		this.#app.library.put('party', party);
		this.#app.library.setCurrentParty(party.id);
		return this.#refresh();
	}

	saveParty(party: Party): Promise<void> {
		if (party.id === this.#app.game.party.id) this.#app.game.changeParty(party);
		else this.#app.library.put('party', party);
		return this.read();
	}

	async remove(shelf: Shelf, id: string, name: string): Promise<void> {
		const { store, game } = this.#app;
		const key = itemKey(shelf, id);
		const item = await store.attemptRead(key);
		const steps = shelf === 'fight' ? await store.attemptRead(stepPrefix(id)) : undefined;
		// What was not read could not be put back.
		if (!item.isWhole || steps?.isWhole === false)
			return game.notices.show(m.not_deleted({ name }));
		const records: Change[] = [[key, item.records.get(key)], ...(steps?.records ?? [])];
		const deletions = records.map(([each]): Change => [each, undefined]);
		await this.change(deletions, records, m.deleted({ name }));
	}

	/** Makes `changes`, and offers to take them back by making `reversal`. */
	async change(changes: Iterable<Change>, reversal: Iterable<Change>, text: string): Promise<void> {
		const undo = (): void => {
			if (!this.undoable.includes(entry)) return;
			this.undoable = this.undoable.filter((other) => other !== entry);
			void this.#write(reversal);
		};
		const entry = { text, undo };
		await this.#write(changes);
		this.undoable = [entry, ...this.undoable];
		this.#app.game.notices.show(text, { label: m.undo(), run: undo });
	}

	#write(changes: Iterable<Change>): Promise<void> {
		this.#app.store.write(changes);
		return this.#refresh();
	}

	async #refresh(): Promise<void> {
		await this.#app.refresh();
		await this.read();
	}
}
