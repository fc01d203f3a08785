/** What the marks of a note amount to. */
import { dequal } from 'dequal/lite';
import { Draft } from '#lib/imports/draft.ts';
import type { ImportOptions } from '#lib/imports/index.ts';
import type { Mark } from '#lib/imports/note/marks.ts';
import { type Scan, scanNote } from '#lib/imports/note/scan.ts';
import { outcomeOf } from '#lib/imports/problems.ts';
import { fitName, readClock, type ReadGroup, readGroups } from '#lib/imports/traits.ts';
import { type Counter, MAX_ENEMIES } from '#lib/rules/fight.ts';
import { countEnemies, LIMITS } from '#lib/rules/limits.ts';
import { describeImportProblem, importActionWords } from '#lib/words/import-problems.ts';
import { describeLimit } from '#lib/words/roster-problems.ts';

export interface Contents {
	/** With the allies. */
	groups: ReadGroup[];
	counters: Counter[];
	heroes: string[];
	/** Why a mark does not count, as a sentence. */
	problems: Map<Mark, string>;
}

export function scan(note: string, options: ImportOptions): Scan & { hasGuessedSide: boolean } {
	const draft = new Draft(options);
	const found = scanNote(note, draft);
	const hasGuessedSide = draft.finish().notes.some(({ code }) => code === 'side-assumed');
	return { ...found, hasGuessedSide };
}

export function contentsOf(marks: readonly Mark[]): Contents {
	const contents: Contents = { groups: [], counters: [], heroes: [], problems: new Map() };
	const { groups, counters, heroes, problems } = contents;
	const context = { actionWords: importActionWords(), note: () => undefined };
	let heads = 0;
	for (const mark of marks) {
		// Without its line, a name that is too long is shortened, where a file's would be refused.
		const [{ role }, entry] = [mark, { ...mark.entry, line: undefined }];
		const read = outcomeOf(() => {
			if (role === 'hero') heroes.push(fitName(entry.name, entry, context));
			else if (role === 'clock') {
				const clock = readClock(entry);
				if (counters.length === LIMITS.counters) problems.set(mark, describeLimit('counters'));
				else if (!counters.some(({ name }) => name === clock.name)) counters.push(clock);
			} else if (role !== 'none') {
				const own = readGroups({ ...entry, side: role === 'ally' ? 'allies' : 'enemies' }, context);
				if (heads + countEnemies(own) > MAX_ENEMIES) problems.set(mark, describeLimit('enemies'));
				else heads += countEnemies(own);
				for (const group of problems.has(mark) ? [] : own) {
					const last = groups.at(-1);
					if (last && dequal({ ...last, count: group.count }, group)) last.count += group.count;
					else groups.push(group);
				}
			}
		});
		if (!read.ok) problems.set(mark, describeImportProblem(read.problem));
	}
	return contents;
}

/** Heads that differ only in their hit points, as one group to read: "3× gnolls, 9, 7, 7 HP". */
export function byKind(groups: readonly ReadGroup[]): { group: ReadGroup; eachHp?: string }[] {
	const runs: ReadGroup[][] = [];
	for (const group of groups) {
		const [first] = runs.at(-1) ?? [];
		const isAlike =
			first?.hp && group.hp && dequal({ ...group, count: first.count, hp: first.hp }, first);
		if (isAlike) runs.at(-1)?.push(group);
		else runs.push([group]);
	}
	return runs.flatMap(([first, ...more]) => {
		if (!first || more.length === 0) return first ? { group: first } : [];
		const hps = [first, ...more].flatMap(({ count, hp }) =>
			Array<number | undefined>(count).fill(hp)
		);
		return { group: { ...first, count: hps.length }, eachHp: hps.join(', ') };
	});
}
