import type { Clock } from '#lib/clock.ts';

/** Settles as `work` does, but rejects as soon as `signal` aborts. */
export function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
	return new Promise((resolve, reject) => {
		const giveUp = (): void => reject(new Error('The connection has ended'));
		if (signal.aborted) giveUp();
		signal.addEventListener('abort', giveUp);
		void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
	});
}

/** Runs radio operations one at a time. None can hold the others up for longer than the timeout. */
export class Queue {
	readonly #clock: Clock;
	readonly #timeoutMs: number;
	readonly #waiting: { rank: number; begin: () => void }[] = [];
	#busy = false;

	constructor(clock: Clock, timeoutMs: number) {
		this.#clock = clock;
		this.#timeoutMs = timeoutMs;
	}

	/**
	 * The lowest `rank` goes first. A timeout aborts `life`, because ending the connection is the only
	 * way to cancel an operation.
	 */
	run<Value>(operation: () => Promise<Value>, life: AbortController, rank = 0): Promise<Value> {
		return unlessAborted(this.#runInTurn(operation, life, rank), life.signal);
	}

	async #runInTurn<Value>(
		operation: () => Promise<Value>,
		life: AbortController,
		rank: number
	): Promise<Value> {
		if (this.#busy) await new Promise<void>((begin) => this.#waiting.push({ rank, begin }));
		this.#busy = true;
		const cancelTimeout = this.#clock.after(this.#timeoutMs, () => life.abort());
		try {
			life.signal.throwIfAborted();
			return await unlessAborted(operation(), life.signal);
		} finally {
			cancelTimeout();
			const next = this.#waiting.sort((a, b) => a.rank - b.rank).shift();
			this.#busy = next !== undefined;
			next?.begin();
		}
	}
}
