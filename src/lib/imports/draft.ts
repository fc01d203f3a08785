import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';
import { MAX_ENEMIES, MAX_HEROES } from '#lib/rules/fight.ts';
import { isSameName } from '#lib/rules/names.ts';
import {
	type ActionWords,
	type Allegiance,
	ENGLISH_ACTION_WORDS,
	type Entry,
	type ImportOptions
} from './entry.ts';
import { parseYesNo } from './keywords.ts';
import { type ImportNote, MAX_ENCOUNTERS, refuse } from './problems.ts';
import { fitName, type NamedEntry, readCount, readTraits } from './traits.ts';
import { excerpt, isBlank, parseWhole, textOf } from './values.ts';

const MAX_NOTES = 100;

export interface Imported {
	heroes: { name: string }[];
	/** The name is empty where the source gives none. */
	encounters: { name: string; enemies: EnemyGroup[] }[];
	notes: ImportNote[];
}

/** Entries that stand together. Its enemies make one encounter; its heroes join the party. */
export interface Section {
	readonly name: string;
	readonly entries: NamedEntry[];
}

/** Gathers what a reader finds, and applies the checks and limits that all formats share. */
export class Draft {
	readonly actionWords: ActionWords;
	readonly chosenSide: Allegiance | undefined;
	readonly #sections: Section[] = [];
	readonly #heroes: Imported['heroes'] = [];
	readonly #notes = new Map<string, ImportNote>();
	#unlistedNotes = 0;

	constructor({ side, actionWords = ENGLISH_ACTION_WORDS }: ImportOptions) {
		this.chosenSide = side;
		this.actionWords = actionWords;
	}

	note(note: ImportNote): void {
		if (this.#notes.size < MAX_NOTES) this.#notes.set(JSON.stringify(note), note);
		else this.#unlistedNotes++;
	}

	open(name?: unknown): Section {
		// One more, for the party.
		if (this.#sections.length > MAX_ENCOUNTERS) refuse({ code: 'too-many-encounters' });
		const section = { name: textOf(name), entries: [] };
		this.#sections.push(section);
		return section;
	}

	add(section: Section, entry: Entry): void {
		const { line } = entry;
		const name = textOf(entry.name);
		if (name === '') {
			if (line !== undefined) refuse({ code: 'no-name', line });
			return this.note({ code: 'nameless' });
		}
		if (entry.side === 'allies') return this.note({ code: 'ally', text: excerpt(name), line });

		section.entries.push({ ...entry, name: fitName(name, entry, this) });
		if (section.entries.length > MAX_HEROES + MAX_ENEMIES) {
			// Too many for any fight. Settling names the limit and the line, unless heroes repeat.
			this.#settle(section);
			refuse({ code: 'too-many-heroes', line });
		}
	}

	/** For trackers that list the party again in each encounter. */
	addHeroOnce(name: unknown): void {
		const tidy = textOf(name);
		if (tidy === '') this.note({ code: 'nameless' });
		else this.#enlist(fitName(tidy, {}, this));
	}

	finish(): Imported {
		const encounters = this.#sections.flatMap((section) => {
			const enemies = this.#settle(section);
			if (enemies.length > 0) return [{ name: fitName(section.name, {}, this), enemies }];
			if (section.name !== '' && section.entries.length === 0) {
				this.note({ code: 'empty-encounter', text: excerpt(section.name) });
			}
			return [];
		});
		if (encounters.length > MAX_ENCOUNTERS) refuse({ code: 'too-many-encounters' });

		const notes = [...this.#notes.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
		if (encounters.length === 0 && this.#heroes.length === 0) {
			if (notes.some(({ code }) => code === 'nameless')) refuse({ code: 'no-name' });
			refuse({ code: notes.some(({ code }) => code === 'ally') ? 'only-allies' : 'nothing-found' });
		}
		if (this.#unlistedNotes > 0) notes.push({ code: 'more-notes', count: this.#unlistedNotes });
		return { heroes: this.#heroes, encounters, notes };
	}

	/** Enlists the section's heroes and returns its enemies, those that are alike as one group. */
	#settle({ entries }: Section): EnemyGroup[] {
		const sideless = entries.filter(({ side }) => side === undefined);
		const usualSide = this.chosenSide ?? this.#guessSide(sideless);
		const groups = new Map<string, EnemyGroup>();
		let heads = 0;
		for (const entry of entries) {
			if ((entry.side ?? usualSide) === 'heroes') {
				this.#addHero(entry);
				continue;
			}
			const count = readCount(entry, this);
			const traits = readTraits(entry, this);
			const key = JSON.stringify([entry.name.toLowerCase(), traits]);
			const group = groups.get(key) ?? { name: entry.name, count: 0, ...traits };
			group.count += count;
			groups.set(key, group);
			heads += count;
			if (heads > MAX_ENEMIES) refuse({ code: 'too-many-enemies', line: entry.line });
		}
		return [...groups.values()];
	}

	/** Says so, unless every entry is plainly an enemy. */
	#guessSide(entries: NamedEntry[]): Allegiance {
		const looksHostile = ({ count, actions, hp, hidden }: Entry): boolean =>
			![count, actions, hp, hidden].every(isBlank);
		const side = entries.some(looksHostile) ? 'enemies' : 'heroes';
		const unclear = entries.find(({ count, actions }) => isBlank(count) && isBlank(actions));
		if (unclear) this.note({ code: 'side-assumed', side, line: unclear.line });
		return side;
	}

	#addHero(entry: NamedEntry): void {
		const { name, count, actions, hp, hidden, line } = entry;
		if (!isBlank(count) && readCount(entry, this) !== 1) {
			refuse({ code: 'counted-hero', text: name, line });
		}
		if (!isBlank(hp) || (!isBlank(actions) && parseWhole(actions) !== 1) || parseYesNo(hidden)) {
			this.note({ code: 'hero-details' });
		}
		if (!this.#enlist(name, line)) this.note({ code: 'repeated-hero', text: name, line });
	}

	/** False if the party already has that name. */
	#enlist(name: string, line?: number): boolean {
		if (this.#heroes.some((hero) => isSameName(hero.name, name))) return false;
		if (this.#heroes.length === MAX_HEROES) refuse({ code: 'too-many-heroes', line });
		this.#heroes.push({ name });
		return true;
	}
}
