import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { fileError, UserError } from './command.ts';

/** A checkpoint holds the fight's whole log, so one line can be large. */
const MAX_LINE_MB = 64;

/** Streams a text file, or standard input for `-`, in batches of lines. It may be gzipped or UTF-16. */
export async function* readLines(file: string): AsyncGenerator<string[]> {
	let unfinished = '';
	let linesRead = 0;
	try {
		for await (const text of decoded(
			unzipped(file === '-' ? process.stdin : createReadStream(file))
		)) {
			const lines = text.split('\n');
			lines[0] = unfinished + (lines[0] ?? '');
			unfinished = lines.pop() ?? '';
			linesRead += lines.length;
			yield lines;
			if (unfinished.length > MAX_LINE_MB * 2 ** 20) {
				throw new UserError(`line ${linesRead + 1}: longer than ${MAX_LINE_MB} MB`);
			}
		}
	} catch (error) {
		throw fileError(file, error);
	}
	yield [unfinished];
}

async function* unzipped(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
	const [head, bytes] = await peek(source);
	const isGzip = head[0] === 0x1f && head[1] === 0x8b;
	// The pipeline passes an error on by destroying its last stream, which makes the loop throw.
	yield* isGzip ? pipeline(Readable.from(bytes), createGunzip(), () => undefined) : bytes;
}

async function* decoded(source: AsyncIterable<Buffer>): AsyncGenerator<string> {
	const [head, bytes] = await peek(source);
	const decoder = new TextDecoder(getBOMEncoding(head) ?? 'utf-8');
	for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
	yield decoder.decode();
}

/** At least the first two bytes, and then the whole stream again. */
async function peek(source: AsyncIterable<Buffer>): Promise<[Buffer, AsyncIterable<Buffer>]> {
	const chunks = source[Symbol.asyncIterator]();
	let head = Buffer.alloc(0);
	while (head.length < 2) {
		const next = await chunks.next();
		if (next.done) break;
		head = Buffer.concat([head, next.value]);
	}
	async function* whole(): AsyncGenerator<Buffer> {
		try {
			yield head;
			yield* { [Symbol.asyncIterator]: () => chunks };
		} finally {
			await chunks.return?.();
		}
	}
	return [head, whole()];
}
