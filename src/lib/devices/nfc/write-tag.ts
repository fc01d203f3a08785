import type { Clock } from '#lib/clock.ts';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import type { NfcProblem } from './problem.ts';
import type { Tag, TagProblem, TagReader } from './tag-reader.ts';

/** The largest NDEF message on an NTAG213, the smallest of the common stickers. */
const MAX_MESSAGE_BYTES = 137;
/** A record's header, and one byte that stands for the start of the URL. */
const RECORD_OVERHEAD_BYTES = 5;
/** A write goes to whichever tag comes next, so it must not wait until the card is turned over. */
const WRITE_WINDOW_MS = 1000;

export type WriteProblem =
	| NfcProblem
	/** Serve the app from a shorter address. */
	| 'too-long'
	/** Both sides are paired with one sticker: pair them again. */
	| 'same-sticker'
	/** Ask the user, then call again with `overwrite`. */
	| 'holds-data'
	/** Hold the sticker still and try again. If it keeps failing, it is locked. */
	| 'write-failed'
	/** Another sticker came between and took the URL: write that one again too. */
	| 'wrote-other-sticker'
	| 'aborted';

export type WriteProgress =
	/** Hold the sticker to the phone. */
	| 'waiting'
	/** Still waiting: that was another sticker, or a reading that failed. */
	| 'other-sticker'
	| TagProblem
	| 'writing'
	/** Keep the sticker there, or bring it back. */
	| 'reading-back';

export interface WriteRequest {
	/** Of the sticker to write. */
	serial: string;
	/** Of the sticker on the card's other side, if it has one. */
	otherSerial: string | undefined;
	url: string;
	/** Whether the user has agreed to lose what the sticker holds. */
	overwrite: boolean;
	signal: AbortSignal;
	onProgress: (progress: WriteProgress) => void;
}

/**
 * Writes a URL to one sticker and reads it back. The reader is left scanning, or Android would open
 * the URL. Its other listeners get these readings too, and must not take them for moves.
 */
export async function writeTag(
	reader: TagReader,
	clock: Clock,
	request: WriteRequest
): Promise<Outcome<void, WriteProblem>> {
	const { serial, otherSerial, url, overwrite, onProgress } = request;
	if (messageBytes(url) > MAX_MESSAGE_BYTES) return fail('too-long');
	if (serial === otherSerial) return fail('same-sticker');

	onProgress('waiting');
	const before = await readSticker(reader, request);
	if (!before.ok) return before;
	if (before.value.url === url) return succeed(undefined);
	if (before.value.content === 'data' && !overwrite) return fail('holds-data');

	onProgress('writing');
	const written = await writeWhileInRange(reader, clock, request, before.value);
	if (!written.ok) return written;

	onProgress('reading-back');
	const after = await readSticker(reader, request);
	if (!after.ok) return after;
	return after.value.url === url ? succeed(undefined) : fail('write-failed');
}

function messageBytes(url: string): number {
	return RECORD_OVERHEAD_BYTES + new URL(url).href.replace(/^https?:\/\/(www\.)?/, '').length;
}

async function readSticker(
	reader: TagReader,
	{ serial, signal, onProgress }: WriteRequest
): Promise<Outcome<Tag, WriteProblem>> {
	if (signal.aborted) return fail('aborted');
	return new Promise((resolve) => {
		const finish = (outcome: Outcome<Tag, WriteProblem>): void => {
			stopListening();
			signal.removeEventListener('abort', onAbort);
			resolve(outcome);
		};
		const onAbort = (): void => finish(fail('aborted'));
		const stopListening = reader.listen((reading) => {
			if (reading.ok && reading.value.serial === serial) finish(reading);
			else onProgress(reading.ok ? 'other-sticker' : reading.problem);
		});
		signal.addEventListener('abort', onAbort);
		void reader.start().then((started) => {
			if (!started.ok) finish(started);
		});
	});
}

async function writeWhileInRange(
	reader: TagReader,
	clock: Clock,
	{ url, signal }: WriteRequest,
	sticker: Tag
): Promise<Outcome<void, WriteProblem>> {
	const write = new AbortController();
	const cancel = (): void => write.abort();
	let latestSerial = sticker.serial;
	const stopListening = reader.listen((reading) => {
		latestSerial = reading.ok ? reading.value.serial : '';
		if (latestSerial !== sticker.serial) cancel();
	});
	const cancelTimeout = clock.after(WRITE_WINDOW_MS, cancel);
	signal.addEventListener('abort', cancel);
	if (signal.aborted) cancel();

	// While the sticker has no record, the phone itself guards any other that comes between.
	const overwrite = sticker.content !== 'none';
	const written = await reader.write(url, { overwrite, signal: write.signal });

	signal.removeEventListener('abort', cancel);
	cancelTimeout();
	stopListening();
	if (!written) return fail(signal.aborted ? 'aborted' : 'write-failed');
	return latestSerial === sticker.serial ? succeed(undefined) : fail('wrote-other-sticker');
}
