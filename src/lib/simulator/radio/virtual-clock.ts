import type { Clock } from '#lib/clock.ts';

interface Timer {
	dueMs: number;
	task: () => void;
}

const LONGEST_WAIT_MS = 600_000;

/** Time that passes only when told to, as fast as the machine can go. */
export class VirtualClock implements Clock {
	#nowMs: number;
	/** The next one due comes last. */
	readonly #timers: Timer[] = [];

	constructor(startMs = 0) {
		this.#nowMs = startMs;
	}

	now(): number {
		return this.#nowMs;
	}

	after(delayMs: number, task: () => void): () => void {
		const timer = { dueMs: this.#nowMs + Math.max(0, delayMs), task };
		const later = this.#timers.findLastIndex(({ dueMs }) => dueMs > timer.dueMs);
		this.#timers.splice(later + 1, 0, timer);
		return () => {
			const index = this.#timers.indexOf(timer);
			if (index >= 0) this.#timers.splice(index, 1);
		};
	}

	/** Lets time pass, and lets promises settle after each timer, as they do in real time. */
	async advance(durationMs: number): Promise<void> {
		const endMs = this.#nowMs + durationMs;
		await stepThrough(() => this.#runNext(endMs));
		this.#nowMs = endMs;
	}

	/** Much faster than `advance`, but no promise settles meanwhile: for links that are already up. */
	advanceSync(durationMs: number): void {
		const endMs = this.#nowMs + durationMs;
		while (this.#runNext(endMs));
		this.#nowMs = endMs;
	}

	/** Lets just as much time pass as `work` needs. */
	async finish<Value>(work: Promise<Value>): Promise<Value> {
		const endMs = this.#nowMs + LONGEST_WAIT_MS;
		let settled = false;
		const settle = (): void => void (settled = true);
		work.then(settle, settle);
		await stepThrough(() => {
			if (settled) return false;
			if (this.#runNext(endMs)) return true;
			throw new Error('The work did not finish within ten virtual minutes');
		});
		return work;
	}

	#runNext(endMs: number): boolean {
		const timer = this.#timers.at(-1);
		if (!timer || timer.dueMs > endMs) return false;
		this.#timers.pop();
		this.#nowMs = timer.dueMs;
		timer.task();
		return true;
	}
}

/** A message is the quickest way to let every pending promise settle, in Node and in browsers. */
async function stepThrough(step: () => boolean): Promise<void> {
	const { port1, port2 } = new MessageChannel();
	try {
		do {
			await new Promise((resume) => {
				port1.onmessage = resume;
				port2.postMessage(undefined);
			});
		} while (step());
	} finally {
		port1.close();
	}
}
