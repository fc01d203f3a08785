import { createContext } from 'svelte';
import type { Clock } from '#lib/clock.ts';

const SHOWN_MS = 4000;
/** Long enough to read it and reach for its button. */
const SHOWN_WITH_ACTION_MS = 15_000;

export interface Notice {
	text: string;
	action?: { label: string; run: () => void };
}

/** The one passing message on screen. */
export class Notices {
	current = $state.raw<Notice>();

	readonly #clock: Clock;
	#cancelTimer: (() => void) | undefined;

	constructor(clock: Clock) {
		this.#clock = clock;
	}

	show(text: string, action?: Notice['action']): void {
		this.#cancelTimer?.();
		this.current = { text, action };
		const shownMs = action ? SHOWN_WITH_ACTION_MS : Math.max(SHOWN_MS, text.length * 80);
		this.#cancelTimer = this.#clock.after(shownMs, () => this.dismiss());
	}

	dismiss(): void {
		this.current = undefined;
	}
}

export const [getNotices, setNotices] = createContext<Notices>();
