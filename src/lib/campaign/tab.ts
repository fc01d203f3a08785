import { type Changes, Database } from '#lib/storage/database.ts';
import { type SaveState, Store, type StoreProblem } from '#lib/storage/store.ts';
import { openTabChannel, Ownership, type Role, type TabNews } from '#lib/storage/tabs.ts';
import { Watchable } from '#lib/watchable.ts';

/** What a tab shows of the store. */
export interface Shown {
	/** Reads it, and returns the way to show it. */
	read(): Promise<(role: Role) => void>;
	/** Another tab runs the table from now on. */
	release(): void;
	/** The records of the party and the fight at the table, whatever becomes of the store. */
	inPlay(): Changes;
}

/** This tab among the browser's others: whether it owns the store, and how its saving goes. */
export class Tab extends Watchable {
	/** Unknown until the store has been read. */
	role: Role | undefined;
	saveState: SaveState = 'saved';
	/** What this tab had not managed to save when another took over. */
	stranded: Changes | undefined;

	readonly database = new Database();
	readonly store = new Store(this.database, {
		onState: (state) => this.#onSaveState(state),
		onDeposed: () => this.#become('follower')
	});

	readonly #shown: Shown;
	readonly #ownership = new Ownership((role) => this.#become(role));
	readonly #tell = openTabChannel((news) => this.#hear(news));
	#hasStarted = false;
	#wantedRole: Role | undefined;
	#isNewsDue = false;
	#queue: Promise<unknown> = Promise.resolve();

	constructor(shown: Shown) {
		super();
		this.#shown = shown;
	}

	get problem(): StoreProblem | undefined {
		return this.saveState === 'saved' || this.saveState === 'saving' ? undefined : this.saveState;
	}

	/** Whether leaving the page might lose something. */
	get isAtRisk(): boolean {
		return this.stranded !== undefined || (this.problem !== undefined && this.store.hasUnsaved);
	}

	/** Reads the store, as its owner if no other tab is. */
	start(): void {
		if (this.#hasStarted) return;
		this.#hasStarted = true;
		this.#ownership.start();
		this.database.openAhead();
	}

	/** Reads the store only to show it. */
	follow(): void {
		if (!this.#hasStarted) this.#become('follower');
	}

	takeOver(): void {
		if (this.#wantedRole !== 'owner') this.#ownership.takeOver();
	}

	forgetStranded(): void {
		this.stranded = undefined;
		this.changed();
	}

	/** Loading, starting and restoring wait for each other, so that a double touch does nothing twice. */
	inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
		const done = this.#queue.then(task);
		this.#queue = done.catch((error: unknown) => reportError(error));
		return done;
	}

	/** Reads everything anew. To be called in turn. */
	async load(): Promise<void> {
		const role = this.#wantedRole;
		const show = await this.#shown.read();
		if (!role || role !== this.#wantedRole) return;
		show(role);
		this.role = role;
		this.changed();
	}

	#become(role: Role): void {
		if (role === this.#wantedRole) return;
		this.#wantedRole = role;
		if (role === 'follower') this.#shown.release();
		void this.inTurn(async () => {
			if (role === 'owner') {
				await this.store.claim();
				this.#tell('claimed');
			} else {
				await this.store.settle();
				if (this.store.hasUnsaved) this.stranded = this.store.takeUnsaved();
				this.saveState = 'saved';
			}
			await this.load();
		});
	}

	#hear(news: TabNews): void {
		if (news === 'claimed') return this.#become('follower');
		if (news === 'inbox' || this.#wantedRole !== 'follower') return;
		this.store.borrowed = news === 'changed' ? new Map() : news.unsaved;
		void this.inTurn(() => this.load());
	}

	#onSaveState(state: SaveState): void {
		this.saveState = state;
		this.changed();
		if (state === 'saving' || this.#isNewsDue) return;
		// One ruling makes several writes, and the followers get only the whole of it.
		this.#isNewsDue = true;
		queueMicrotask(() => {
			this.#isNewsDue = false;
			if (!this.problem) this.#tell('changed');
			else if (this.role === 'owner') this.#tell({ unsaved: this.#shown.inPlay() });
		});
	}
}
