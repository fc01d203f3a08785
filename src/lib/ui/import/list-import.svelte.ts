import {
	type Allegiance,
	type Imported,
	type ImportProblem,
	importSource,
	MAX_IMPORT_BYTES,
	openFile,
	type Source
} from '#lib/imports/index.ts';
import { m } from '#lib/messages/messages.js';
import { getLocale } from '#lib/messages/runtime.js';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import {
	describeImportNote,
	describeImportProblem,
	importActionWords
} from '#lib/words/import-problems.ts';
import { withSingularName } from '../enemies/typed-enemies.ts';

interface PickedFile {
	name: string;
	source: Outcome<Source, ImportProblem>;
}

export interface Preview extends Omit<Imported, 'notes'> {
	notes: string[];
}

/** A pasted list or some picked files, read anew whenever the text or the side changes. */
export class ListImport {
	side = $state<Allegiance | 'auto'>('auto');
	#text = $state('');
	#files = $state.raw<Outcome<PickedFile[], string>>(succeed([]));

	/** None until there is something to read. The problem is a sentence for the user. */
	readonly preview: Outcome<Preview, string> | undefined = $derived.by(() => {
		if (!this.#files.ok) return this.#files;
		const options = {
			side: this.side === 'auto' ? undefined : this.side,
			actionWords: importActionWords()
		};
		const readings = this.#files.value.map(({ name, source }) => ({
			prefix: `${name}: `,
			reading: source.ok ? importSource(source.value, options) : source
		}));
		if (this.#text.trim() !== '')
			readings.push({ prefix: '', reading: importSource({ text: this.#text }, options) });
		if (readings.length === 0) return undefined;

		const all: Imported[] = [];
		for (const { prefix, reading } of readings) {
			if (!reading.ok) return fail(prefix + describeImportProblem(reading.problem));
			all.push(reading.value);
		}
		return succeed(merge(all));
	});

	get text(): string {
		return this.#text;
	}

	set text(text: string) {
		this.#text = text;
		this.#files = succeed([]);
	}

	async pick(files: File[]): Promise<void> {
		const tooBig = files.find(({ size }) => size > MAX_IMPORT_BYTES);
		const read = async (file: File): Promise<PickedFile> => ({
			name: file.name,
			source: await openFile(new Uint8Array(await file.arrayBuffer()), [
				getLocale(),
				...navigator.languages
			])
		});
		this.#text = '';
		this.#files = tooBig
			? fail(`${tooBig.name}: ${describeImportProblem({ code: 'too-big' })}`)
			: await Promise.all(files.map(read)).then(succeed, () => fail(m.import_unreadable()));
	}
}

/** Nameless encounters become one, since Foundry exports each actor to a file of its own. */
function merge(all: Imported[]): Preview {
	const encounters = all
		.flatMap((each) => each.encounters)
		.map(({ name, enemies }) => ({ name, enemies: enemies.map(withSingularName) }));
	const nameless = all.length > 1 ? encounters.filter(({ name }) => name === '') : [];
	const joined =
		nameless.length > 0 ? [{ name: '', enemies: nameless.flatMap(({ enemies }) => enemies) }] : [];
	const notes = all.flatMap((each) => each.notes.map(describeImportNote));
	return {
		heroes: all.flatMap((each) => each.heroes),
		encounters: [...encounters.filter((each) => !nameless.includes(each)), ...joined],
		notes: notes.filter((note, index) => notes.indexOf(note) === index)
	};
}
