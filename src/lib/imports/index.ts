import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import { readAnyFormat } from './detect.ts';
import { Draft, type Imported } from './draft.ts';
import type { ImportOptions } from './entry.ts';
import { type ImportProblem, MAX_IMPORT_BYTES, Refusal } from './problems.ts';

export type { Imported } from './draft.ts';
export type { ImportOptions, Allegiance } from './entry.ts';
export { MAX_IMPORT_BYTES, type ImportNote, type ImportProblem } from './problems.ts';

/** What a file holds, or what was pasted. */
export interface Source {
	text: string;
	/** The encoding, if that was a guess. */
	guessed?: string;
}

/** The user's `languages`, such as "cs-CZ", help to tell an old file's encoding. */
export async function openFile(
	bytes: Uint8Array,
	languages: readonly string[] = []
): Promise<Outcome<Source, ImportProblem>> {
	if (bytes.length > MAX_IMPORT_BYTES) return fail({ code: 'too-big' });
	const { decode } = await import('./decode.ts');
	return succeed(decode(bytes, languages));
}

/** Reads any format of docs/imports.md. A pasted character counts against the limit as one byte. */
export function importSource(
	{ text, guessed }: Source,
	options: ImportOptions = {}
): Outcome<Imported, ImportProblem> {
	if (text.length > MAX_IMPORT_BYTES) return fail({ code: 'too-big' });
	return drafted(options, (draft) => {
		if (guessed) draft.note({ code: 'encoding', text: guessed });
		readAnyFormat(text, draft);
	});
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
