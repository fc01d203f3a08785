import * as v from 'valibot';
import { type Clock, realClock } from '#lib/clock.ts';
import { randomId } from '#lib/random-id.ts';
import type { Change, Changes, Database } from './database.ts';
import { StoredValue } from './stored-value.ts';

export const RETRY_MS = 3000;

export type StoreProblem = 'full' | 'unavailable' | 'newer';
export type SaveState = 'saved' | 'saving' | StoreProblem;

export interface StoreListener {
	onState(state: SaveState): void;
	/** Another tab has taken over, so this one's changes were refused. */
	onDeposed(): void;
}

/** Changes, with `null` for a deletion, to the database as it was while `owner` had it. */
const spareSchema = v.object({
	owner: v.optional(v.string()),
	changes: v.array(v.tuple([v.string(), v.unknown()]))
});

/**
 * Writes changes behind the game's back, in order. What could not be written stays in memory, is
 * read from there, and is tried again until it is stored; so play goes on without a database.
 */
export class Store {
	/** What the tab that owns the table could not store, for a follower to read. */
	borrowed: Changes = new Map();

	readonly #database: Database;
	readonly #listener: StoreListener;
	readonly #clock: Clock;
	readonly #tab = randomId();
	readonly #unsaved = new Map<string, unknown>();
	readonly #spare = new StoredValue('greenside-unsaved', spareSchema);
	#hasSpare = false;
	/** Who has claimed the database, as far as this tab knows. */
	#owner: string | undefined;
	#commits: Promise<unknown> = Promise.resolve();
	#isFlushDue = false;
	#cancelRetry: (() => void) | undefined;
	#problem: StoreProblem | undefined;

	constructor(database: Database, listener: StoreListener, clock = realClock) {
		this.#database = database;
		this.#listener = listener;
		this.#clock = clock;
	}

	get hasUnsaved(): boolean {
		return this.#unsaved.size > 0;
	}

	/** Makes this tab the only writer, and takes on what the last one left unsaved. */
	async claim(): Promise<void> {
		this.borrowed = new Map();
		const spare = this.#spare.read();
		const owner = spare && (await this.#database.owner().catch(() => spare.owner));
		this.#owner = owner;
		await this.#claim().catch((error: unknown) => this.#report(error));
		if (!spare) return;
		// If another tab has had the table since, they would overwrite later play.
		if (spare.owner === undefined || spare.owner === owner) {
			this.write(spare.changes.map(([key, value]) => [key, value ?? undefined]));
		}
		this.#writeSpare();
	}

	async read(prefix: string): Promise<Map<string, unknown>> {
		return (await this.attemptRead(prefix)).records;
	}

	/** For whoever must not take a database that fails for an empty one. */
	async attemptRead(prefix: string): Promise<{ records: Map<string, unknown>; isWhole: boolean }> {
		const unsavedBefore = [...this.#unsaved];
		const stored = await this.#database.read(prefix).catch((error: unknown) => this.#report(error));
		const records = stored ?? new Map<string, unknown>();
		for (const [key, value] of [...this.borrowed, ...unsavedBefore, ...this.#unsaved]) {
			if (value === undefined) records.delete(key);
			else if (key.startsWith(prefix)) records.set(key, value);
		}
		return { records, isWhole: stored !== undefined };
	}

	/** Changes made in one task are committed together. */
	write(changes: Iterable<Change>): void {
		for (const [key, value] of changes) this.#unsaved.set(key, value);
		this.#listener.onState(this.#problem ?? 'saving');
		this.#flushSoon();
	}

	/** Stores all of `changes` before it resolves, or else forgets them and says why. */
	writeNow(changes: Changes): Promise<StoreProblem | undefined> {
		return this.#inTurn(async () => {
			const outdated = [...this.#unsaved].filter(([key]) => changes.has(key));
			try {
				if (!(await this.#commit(changes, outdated))) return 'unavailable';
			} catch (error) {
				return problemOf(error);
			}
			// A deletion may have made room for the rest.
			this.#flushSoon();
			return undefined;
		});
	}

	/** Resolves when nothing more is on its way to the database. */
	async settle(): Promise<void> {
		await this.#commits;
	}

	/**
	 * Copies what is unsaved to localStorage, for the next owner. A page that is closing has time
	 * for that, but not for a commit.
	 */
	keepSpare(): void {
		if (this.hasUnsaved) this.#writeSpare();
	}

	/** Gives up on what could not be written, and hands it over. */
	takeUnsaved(): Changes {
		const unsaved = new Map(this.#unsaved);
		this.#unsaved.clear();
		this.#cancelRetry?.();
		this.#hasSpare = false;
		this.#problem = undefined;
		return unsaved;
	}

	#flushSoon(): void {
		if (this.#isFlushDue) return;
		this.#isFlushDue = true;
		void this.#inTurn(() => this.#flush());
	}

	async #flush(): Promise<void> {
		this.#cancelRetry?.();
		try {
			while (this.hasUnsaved) {
				const batch: Changes = new Map(this.#unsaved);
				if (!(await this.#commit(batch, batch))) return;
			}
			this.#problem = undefined;
			this.#listener.onState('saved');
		} catch (error) {
			this.keepSpare();
			this.#report(error);
			this.#cancelRetry = this.#clock.after(RETRY_MS, () => this.#flushSoon());
		} finally {
			this.#isFlushDue = false;
		}
	}

	/** Once `changes` are stored, `settled` need no saving, unless they have changed again. */
	async #commit(changes: Changes, settled: Iterable<Change>): Promise<boolean> {
		if (this.#owner !== this.#tab) await this.#claim();
		if (!(await this.#database.commit(this.#tab, changes))) {
			this.#listener.onDeposed();
			return false;
		}
		for (const [key, value] of settled) {
			if (this.#unsaved.get(key) === value) this.#unsaved.delete(key);
		}
		if (this.#hasSpare) this.#writeSpare();
		return true;
	}

	async #claim(): Promise<void> {
		await this.#database.claim(this.#tab);
		this.#owner = this.#tab;
	}

	#writeSpare(): void {
		this.#hasSpare = this.hasUnsaved;
		const changes = [...this.#unsaved];
		this.#spare.write(this.#hasSpare ? { owner: this.#owner, changes } : undefined);
	}

	#inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
		const done = this.#commits.then(task);
		this.#commits = done;
		return done;
	}

	#report(error: unknown): undefined {
		this.#problem = problemOf(error);
		this.#listener.onState(this.#problem);
	}
}

function problemOf(error: unknown): StoreProblem {
	const name = error instanceof DOMException ? error.name : '';
	return name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'unavailable';
}
