import * as v from 'valibot';
import { correctionSchema } from '#lib/formats/records.ts';
import { asNote, readerOf } from '#lib/imports/detect.ts';
import {
	type Allegiance,
	type FileContent,
	importContent,
	type Imported,
	type ImportProblem,
	MAX_IMPORT_BYTES,
	openFile,
	whyEmpty
} from '#lib/imports/index.ts';
import { isLimit, outcomeOf } from '#lib/imports/problems.ts';
import { m } from '#lib/messages/messages.js';
import { getLocale } from '#lib/messages/runtime.js';
import { fail, type Outcome } from '#lib/outcome.ts';
import { StoredValue } from '#lib/storage/stored-value.ts';
import {
	describeImportNote,
	describeImportProblem,
	importActionWords
} from '#lib/words/import-problems.ts';
import { isolate } from '#lib/words/isolate.ts';
import { type Home, NoteImport } from './note/note-import.svelte.ts';
import { PLACES, type ReviewRow, type RowChange, toRows, withChange } from './review.ts';

const MOST_KINDS_IN_ENCOUNTER = 30;

/** What was typed and corrected waits here until it is stored or cleared. */
const unsaved = new StoredValue(
	'greenside-import',
	v.object({
		pasted: v.string(),
		side: v.optional(v.picklist(['auto', 'heroes', 'enemies'])),
		changes: v.optional(
			v.array(v.object({ at: v.number(), place: v.picklist(PLACES), text: v.optional(v.string()) }))
		),
		notes: v.array(
			v.object({ fileName: v.string(), text: v.string(), corrections: v.array(correctionSchema) })
		)
	})
);

interface Opened {
	/** Empty for pasted text. */
	fileName: string;
	/** No problem is known of what the browser cannot read at all, such as a folder. */
	content: Outcome<FileContent, ImportProblem | undefined>;
}

/** A file can be too big to store, so it and its corrections wait only while the app is open. */
let unsavedFiles: { side: ListImport['side']; files: Opened[]; changes: RowChange[] } | undefined;

/** What another tool's reader makes of a file. Any other readable text is a note. */
interface Reading {
	lists?: Imported;
	note?: string;
	problem?: string;
}

/** Some pasted text and some picked files, read anew whenever the text or the side changes. */
export class ListImport {
	side = $state<Allegiance | 'auto'>('auto');
	replaces = $state(false);
	notes = $state.raw<NoteImport[]>([]);
	#text = $state('');
	#files = $state.raw<Opened[]>([]);
	readonly #home: Home;

	readonly #pasted: Reading = $derived(
		this.#text.trim()
			? this.#read({ fileName: '', content: { ok: true, value: { text: this.#text } } })
			: {}
	);
	readonly #picked: Reading[] = $derived(this.#files.map((file) => this.#read(file)));
	readonly #readings: Reading[] = $derived([this.#pasted, ...this.#picked]);
	readonly #lists: Imported[] = $derived(this.#readings.flatMap(({ lists }) => lists ?? []));

	/** The user's corrections last until the next reading. */
	#review = $derived({ read: toRows(this.#lists), changes: [] as RowChange[] });
	readonly rows: ReviewRow[] = $derived(this.#review.changes.reduce(withChange, this.#review.read));
	readonly remarks: string[] = $derived(
		this.#lists
			.flatMap(({ notes }) => notes.map(describeImportNote))
			.filter((note, at, all) => all.indexOf(note) === at)
	);
	readonly hasGuessedSide: boolean = $derived(
		this.side !== 'auto' ||
			this.#lists.some(({ notes }) => notes.some(({ code }) => code === 'side-assumed')) ||
			this.notes.some(({ marker }) => marker.scan.hasGuessedSide)
	);

	constructor(home: Pick<Home, 'encounters' | 'bestiary'>) {
		const side = (): Allegiance | undefined => (this.side === 'auto' ? undefined : this.side);
		this.#home = { ...home, side, replaces: () => this.replaces };
		const { pasted = '', notes = [], ...stored } = unsaved.read() ?? {};
		const waiting = { files: [], ...stored, ...unsavedFiles };
		[this.#text, this.#files, this.side] = [pasted, waiting.files, waiting.side ?? 'auto'];
		this.notes = notes.map((note) => new NoteImport(note, this.#home));
		this.#review = { ...this.#review, changes: waiting.changes ?? [] };
	}

	get problem(): string {
		return this.#readings.flatMap(({ problem }) => problem ?? []).join(' ');
	}

	get isEmpty(): boolean {
		return this.#text === '' && this.#files.length + this.notes.length === 0;
	}

	get text(): string {
		return this.#text;
	}

	set text(text: string) {
		this.#text = text;
		this.#take('', this.#pasted.note);
	}

	/** One file that cannot be read does not keep the others out. */
	async pick(files: File[]): Promise<void> {
		this.#files = await Promise.all(
			files.map(async (file) => ({ fileName: file.name, content: await open(file) }))
		);
		for (const [at, { name }] of files.entries()) this.#take(name, this.#picked[at]?.note);
	}

	correct(row: ReviewRow, place: RowChange['place'], text?: string): void {
		const { read, changes } = this.#review;
		this.#review = { read, changes: [...changes, { at: this.rows.indexOf(row), place, text }] };
	}

	clear(): void {
		[this.#text, this.#files, this.notes] = ['', [], []];
		this.remember();
	}

	remember(): void {
		const [{ side }, { changes }] = [this, this.#review];
		const hasFiles = this.#picked.some(({ lists }) => lists);
		unsavedFiles = hasFiles ? { side, files: this.#files, changes } : undefined;
		const notes = this.notes.map((note) => note.unsaved);
		const kept = { pasted: this.#text, notes, side, changes: hasFiles ? [] : changes };
		unsaved.write(this.#text || notes.length > 0 ? kept : undefined);
	}

	#take(fileName: string, text?: string): void {
		const known = this.notes.find((note) => note.fileName === fileName);
		if (text === undefined) this.notes = this.notes.filter((note) => note !== known);
		else if (known) known.write(text);
		else
			this.notes = [...this.notes, new NoteImport({ fileName, text, corrections: [] }, this.#home)];
	}

	#read({ fileName, content }: Opened): Reading {
		const tell = (problem?: ImportProblem): string => {
			const sentence = problem ? describeImportProblem(problem) : m.import_unreadable();
			return fileName ? `${isolate(fileName)}: ${sentence}` : sentence;
		};
		if (!content.ok) return { problem: tell(content.problem) };
		const text = 'text' in content.value ? content.value.text : undefined;
		const reader = text === undefined ? undefined : outcomeOf(() => readerOf(text));
		const note = text === undefined ? undefined : outcomeOf(() => asNote(text));
		if (reader?.ok && !reader.value && note)
			return !note.ok
				? { problem: tell(note.problem) }
				: note.value.trim()
					? { note: note.value }
					: { problem: m.import_nothing_found() };

		const options = {
			side: this.#home.side(),
			fileName,
			actionWords: importActionWords(),
			mostKinds: MOST_KINDS_IN_ENCOUNTER
		};
		const lists = importContent(content.value, options);
		const problem = lists.ok ? whyEmpty(lists.value) : lists.problem;
		if (lists.ok && !(problem && note?.ok))
			return { lists: lists.value, problem: problem && tell(problem) };
		if (!note?.ok || !problem || problem.code === 'backup' || isLimit(problem))
			return { problem: tell(problem) };
		return { note: note.value, problem: `${tell(problem)} ${m.note_instead()}` };
	}
}

async function open(file: File): Promise<Opened['content']> {
	if (file.size > MAX_IMPORT_BYTES) return fail({ code: 'too-big' });
	const bytes = await file.arrayBuffer().catch(() => undefined);
	return bytes
		? openFile(new Uint8Array(bytes), [getLocale(), ...navigator.languages])
		: fail(undefined);
}
