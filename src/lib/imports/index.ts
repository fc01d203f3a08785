import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import { decode } from './decode.ts';
import { readAnyFormat } from './detect.ts';
import { Draft, type Imported } from './draft.ts';
import type { ImportOptions } from './entry.ts';
import { type ImportProblem, MAX_IMPORT_BYTES, Refusal } from './problems.ts';

export type { Imported } from './draft.ts';
export type { ImportOptions, Side } from './entry.ts';
export { MAX_IMPORT_BYTES, type ImportNote, type ImportProblem } from './problems.ts';

/** Reads a file in any format and encoding of docs/imports.md. */
export function importBytes(
	bytes: Uint8Array,
	options: ImportOptions = {}
): Outcome<Imported, ImportProblem> {
	if (bytes.length > MAX_IMPORT_BYTES) return fail({ code: 'too-big' });
	return drafted(options, (draft) => {
		const { text, isWindows1250 } = decode(bytes);
		if (isWindows1250) draft.note({ code: 'windows-1250' });
		readAnyFormat(text, draft);
	});
}

/** Reads pasted text. Its characters count against the limit as one byte each. */
export function importText(
	text: string,
	options: ImportOptions = {}
): Outcome<Imported, ImportProblem> {
	if (text.length > MAX_IMPORT_BYTES) return fail({ code: 'too-big' });
	return drafted(options, (draft) => readAnyFormat(text, draft));
}

function drafted(
	options: ImportOptions,
	read: (draft: Draft) => void
): Outcome<Imported, ImportProblem> {
	try {
		const draft = new Draft(options);
		read(draft);
		return succeed(draft.finish());
	} catch (error) {
		if (error instanceof Refusal) return fail(error.problem);
		throw error;
	}
}
