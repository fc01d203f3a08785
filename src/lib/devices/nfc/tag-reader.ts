import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import type { NfcProblem } from './problem.ts';

export interface Tag {
	/** Lower-case hex bytes, joined by colons. Never empty. */
	serial: string;
	/** From its first URL record. */
	url: string | undefined;
	/** `empty` is one empty record, which an erased tag has, and one that was never formatted. */
	content: 'none' | 'empty' | 'data';
}

export type TagProblem =
	/** Hold it still for longer, or use another kind of tag. */
	| 'unreadable'
	/** This tag does not tell who it is: use another. */
	| 'no-serial';

export type TagReading = Outcome<Tag, TagProblem>;

export interface WriteOptions {
	/** Whether a tag that has any record, even an empty one, may be written. */
	overwrite: boolean;
	signal: AbortSignal;
}

/** The part of Web NFC that Greenside uses. It offers no way to lock a tag. */
export interface TagReader {
	/** Whether `start` will work without a user's gesture. */
	isPermitted(): Promise<boolean>;
	/** Starts scanning. Starting again reads a tag that is still in range once more. */
	start(): Promise<Outcome<void, NfcProblem>>;
	stop(): void;
	/** One reading for each arrival of a tag. Returns a function that stops it. */
	listen(listener: (reading: TagReading) => void): () => void;
	/** Writes to whichever tag is in range or comes next, and tells whether that worked. */
	write(url: string, options: WriteOptions): Promise<boolean>;
}

export function readingOf(tag: Tag): TagReading {
	return tag.serial === '' ? fail('no-serial') : succeed(tag);
}
