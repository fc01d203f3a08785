import { createNanoEvents } from 'nanoevents';
import type { NfcProblem } from '#lib/devices/nfc/problem.ts';
import {
	readingOf,
	type Tag,
	type TagReader,
	type TagReading,
	type WriteOptions
} from '#lib/devices/nfc/tag-reader.ts';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';

/** An NFC sticker. With a serial alone it is blank. */
export interface VirtualTag {
	serial: string;
	url?: string;
	/** A text record, such as another app may have left. */
	text?: string;
	/** Another app has erased it, which leaves one empty record. */
	erased?: boolean;
	readOnly?: boolean;
	unreadable?: boolean;
}

/** A phone's NFC antenna, which treats tags as Chrome on Android does. */
export class VirtualTagReader implements TagReader {
	/** Set it to make `start` fail. */
	problem: NfcProblem | undefined;
	/** How often the tag on a card's other side answers in place of the one shown, from 0 to 1. */
	wrongSideShare = 0;

	readonly #random: () => number;
	readonly #events = createNanoEvents<{ reading: (reading: TagReading) => void }>();
	#permitted = false;
	#scanning = false;
	#inRange: VirtualTag | undefined;
	#waitingWrite: ((tag: VirtualTag | undefined) => void) | undefined;

	constructor(random: () => number = Math.random) {
		this.#random = random;
	}

	/** Brings a tag into range, where it stays. `otherSide` is the tag on the back of its card. */
	hold(tag: VirtualTag, otherSide?: VirtualTag): void {
		const answering = otherSide && this.#random() < this.wrongSideShare ? otherSide : tag;
		this.#inRange = answering;
		// With a write waiting, the old content is read first.
		this.#read();
		this.#waitingWrite?.(answering);
	}

	takeAway(): void {
		this.#inRange = undefined;
	}

	/** A brief touch, as in play. */
	scan(tag: VirtualTag, otherSide?: VirtualTag): void {
		this.hold(tag, otherSide);
		this.takeAway();
	}

	isPermitted(): Promise<boolean> {
		return Promise.resolve(this.#permitted);
	}

	start(): Promise<Outcome<void, NfcProblem>> {
		if (this.problem) return Promise.resolve(fail(this.problem));
		this.#permitted = this.#scanning = true;
		queueMicrotask(() => this.#read());
		return Promise.resolve(succeed(undefined));
	}

	stop(): void {
		this.#scanning = false;
	}

	listen(listener: (reading: TagReading) => void): () => void {
		return this.#events.on('reading', listener);
	}

	write(url: string, { overwrite, signal }: WriteOptions): Promise<boolean> {
		this.#waitingWrite?.(undefined);
		return new Promise((resolve) => {
			const finish = (tag: VirtualTag | undefined): void => {
				this.#waitingWrite = undefined;
				signal.removeEventListener('abort', cancel);
				if (!tag || tag.readOnly || tag.unreadable || (contentOf(tag) !== 'none' && !overwrite)) {
					return resolve(false);
				}
				tag.url = url;
				delete tag.text;
				resolve(true);
			};
			const cancel = (): void => finish(undefined);
			this.#waitingWrite = finish;
			signal.addEventListener('abort', cancel);
			if (signal.aborted) cancel();
			else if (this.#inRange) finish(this.#inRange);
		});
	}

	#read(): void {
		const tag = this.#inRange;
		if (!tag || !this.#scanning) return;
		const reading = tag.unreadable
			? fail('unreadable')
			: readingOf({ serial: tag.serial, url: tag.url, content: contentOf(tag) });
		this.#events.emit('reading', reading);
	}
}

function contentOf({ url, text, erased }: VirtualTag): Tag['content'] {
	if (url !== undefined || text !== undefined) return 'data';
	return erased ? 'empty' : 'none';
}
