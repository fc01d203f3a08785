import { createNanoEvents } from 'nanoevents';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import { type NfcProblem, nfcProblem } from './problem.ts';
import {
	readingOf,
	type Tag,
	type TagReader,
	type TagReading,
	type WriteOptions
} from './tag-reader.ts';

class WebTagReader implements TagReader {
	readonly #events = createNanoEvents<{ reading: (reading: TagReading) => void }>();
	/** The running scans. Only the last one is listened to. */
	#scans: AbortController[] = [];

	async isPermitted(): Promise<boolean> {
		if (nfcProblem()) return false;
		try {
			const { state } = await navigator.permissions.query({ name: 'nfc' as PermissionName });
			return state === 'granted';
		} catch {
			return false;
		}
	}

	async start(): Promise<Outcome<void, NfcProblem>> {
		const problem = nfcProblem();
		if (problem) return fail(problem);
		const scan = new AbortController();
		const earlier = this.#scans;
		this.#scans = [...earlier, scan];
		try {
			await this.#readerFor(scan).scan({ signal: scan.signal });
			// Only now: in a gap between scans, Android would take a tag in range and open its URL.
			this.#end(earlier);
		} catch (error) {
			if (!scan.signal.aborted) {
				this.#end([scan]);
				return fail(scanProblem(error));
			}
		}
		return succeed(undefined);
	}

	stop(): void {
		this.#end(this.#scans);
	}

	listen(listener: (reading: TagReading) => void): () => void {
		return this.#events.on('reading', listener);
	}

	async write(url: string, options: WriteOptions): Promise<boolean> {
		try {
			await new NDEFReader().write({ records: [{ recordType: 'url', data: url }] }, options);
			return true;
		} catch {
			// Chromium reports a lost, a full and a read-only tag alike.
			return false;
		}
	}

	/** A reader of its own for each scan: a second scan on one reader makes the first unstoppable. */
	#readerFor(scan: AbortController): NDEFReader {
		const report = (reading: TagReading): void => {
			if (this.#scans.at(-1) !== scan) return;
			this.#events.emit('reading', reading);
		};
		const reader = new NDEFReader();
		reader.onreading = (event) => report(readingOf(tagOf(event)));
		reader.onreadingerror = () => report(fail('unreadable'));
		return reader;
	}

	#end(scans: AbortController[]): void {
		this.#scans = this.#scans.filter((scan) => !scans.includes(scan));
		for (const scan of scans) scan.abort();
	}
}

export const webTagReader: TagReader = new WebTagReader();

function tagOf({ serialNumber, message: { records } }: NDEFReadingEvent): Tag {
	const url = records.find(({ recordType }) => ['url', 'absolute-url'].includes(recordType))?.data;
	const hasData = records.some(({ recordType }) => recordType !== 'empty');
	return {
		serial: serialNumber.toLowerCase(),
		url: url && new TextDecoder().decode(url),
		content: hasData ? 'data' : records.length > 0 ? 'empty' : 'none'
	};
}

function scanProblem(error: unknown): NfcProblem {
	const name = error instanceof DOMException ? error.name : undefined;
	if (name === 'NotReadableError') return 'radio-off';
	return name === 'NotSupportedError' ? 'unsupported' : 'refused';
}
