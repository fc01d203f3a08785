import type { Changes } from './database.ts';

const NAME = 'greenside-table';

export type Role = 'owner' | 'follower';
/**
 * `inbox`: a tab has left a scan for the owner. `unsaved`: the owner cannot store these records, so
 * it hands them to its followers.
 */
export type TabNews = 'changed' | 'claimed' | 'inbox' | { unsaved: Changes };

/** Calls back on news from this browser's other tabs, and returns the way to send them some. */
export function openTabChannel(onNews: (news: TabNews) => void): (news: TabNews) => void {
	const channel = new BroadcastChannel(NAME);
	channel.onmessage = (event: MessageEvent<TabNews>) => onNews(event.data);
	return (news) => channel.postMessage(news);
}

/** Whether any tab, a frozen one too, owns the table. Without Web Locks there is no telling. */
export async function isTableOwned(): Promise<boolean> {
	const locks = await (navigator.locks as LockManager | undefined)?.query().catch(() => undefined);
	return locks?.held?.some(({ name }) => name === NAME) ?? false;
}

/**
 * Decides which tab owns the table: the first, until it closes or another takes over. Over plain
 * HTTP there are no Web Locks, and every tab starts as the owner; the store lets only the newest write.
 */
export class Ownership {
	readonly #onRole: (role: Role) => void;
	#waiting = new AbortController();
	#latestRequest: LockOptions | undefined;

	constructor(onRole: (role: Role) => void) {
		this.#onRole = onRole;
	}

	start(): void {
		this.#request({ ifAvailable: true });
	}

	takeOver(): void {
		this.#waiting.abort();
		this.#request({ steal: true });
	}

	#request(options: LockOptions): void {
		if (!(navigator.locks as LockManager | undefined)) return this.#onRole('owner');
		this.#latestRequest = options;
		let isHeld = false;
		navigator.locks
			.request(NAME, options, (lock) => {
				if (!lock) return this.#follow();
				isHeld = true;
				this.#onRole('owner');
				return new Promise<never>(() => undefined);
			})
			.catch(() => {
				// Taking over twice steals the lock from this tab's own first request.
				if (options !== this.#latestRequest) return;
				if (isHeld) this.#follow();
				// A browser that blocks all site data refuses locks too.
				else this.#onRole('owner');
			});
	}

	#follow(): void {
		this.#onRole('follower');
		this.#waiting = new AbortController();
		this.#request({ signal: this.#waiting.signal });
	}
}
