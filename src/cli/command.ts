import { parseArgs, type ParseArgsConfig } from 'node:util';
import { isolate } from '#lib/words/isolate.ts';

/** Something that the user can put right. It is printed as one line, with no stack. */
export class UserError extends Error {}

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<Flags extends Options> = ReturnType<
	typeof parseArgs<{ args: string[]; options: Flags; allowPositionals: true }>
>;

export function parseFlags<const Flags extends Options>(
	args: string[],
	options: Flags
): Parsed<Flags> {
	try {
		return parseArgs({ args, options, allowPositionals: true });
	} catch (error) {
		const [cause] = (error as Error).message.split(/\.\s/);
		throw new UserError(`${cause ?? 'Bad options'}; see greenside --help`);
	}
}

export function onlyFile(positionals: string[]): string {
	const [file, ...more] = positionals;
	if (file === undefined || more.length > 0) {
		throw new UserError('name one file, or - for standard input; see greenside --help');
	}
	return file;
}

const FILE_PROBLEMS: Record<string, string> = {
	ENOENT: 'no such file',
	ENOTDIR: 'no such file',
	EISDIR: 'is a folder, not a file',
	EACCES: 'not allowed to read it',
	Z_BUF_ERROR: 'its gzip data is cut short',
	Z_DATA_ERROR: 'its gzip data is damaged'
};

/** Rewords the system's error about `file`. Any other error is returned as it is. */
export function fileError(file: string, error: unknown): unknown {
	const problem = FILE_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''];
	return problem ? new UserError(`${isolate(file)}: ${problem}`) : error;
}
