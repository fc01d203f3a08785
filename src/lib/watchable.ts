import { createNanoEvents } from 'nanoevents';

/** Plain state that says when it has changed. `ui/kit/watch.ts` makes it reactive. */
export class Watchable {
	readonly #events = createNanoEvents<{ change: () => void }>();

	/** Returns a function that stops it. */
	listen(listener: () => void): () => void {
		return this.#events.on('change', listener);
	}

	protected changed(): void {
		this.#events.emit('change');
	}
}
