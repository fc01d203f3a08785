/** What follows for each mark from the rest of its note: its side, its stats, and whether it repeats another. */
import { groupBy } from '#lib/group-by.ts';
import type { Role } from '#lib/party/corrections.ts';
import { kindOf } from '#lib/rules/plurals.ts';
import type { Draft } from '../draft.ts';
import type { NamedEntry } from '../traits.ts';
import type { Span } from './lines.ts';
import { BOLD, type Listing, titleOver } from './outline.ts';

/** Where a mark was found, the surest first. */
const GROUNDS = ['touch', 'tracker', 'table', 'list', 'sentence', 'block', 'mention'] as const;
export type Ground = (typeof GROUNDS)[number];
const ROLES = { heroes: 'hero', enemies: 'enemy', allies: 'ally' } as const;
/** It belongs to the heading, and not to the stat block below. */
const UNDERLINE = /^[-=~^]{3,}\s+/;

/** Some words of a note that are an enemy, an ally, a hero or a clock. */
export interface Mark extends Span {
	/** The index of its line. */
	at: number;
	name: Span;
	/** None for one that was removed, or that only repeats a surer one. */
	role: Role;
	ground: Ground;
	entry: NamedEntry;
}

export function settle(marks: Mark[], lines: Listing[], source: string[], draft: Draft): Mark[] {
	marks.sort((one, other) => one.at - other.at || one.from - other.from);
	const creatures = marks.filter(({ role }) => role !== 'clock');
	const owners = new Set(marks.map(({ at, ground }) => !/sentence|mention/.test(ground) && at));
	for (const { at, ground, entry } of creatures) {
		const { line, rank = 0, outer } = lines[at] ?? {};
		if (rank <= BOLD) delete lines[at]?.title;
		// A stat block runs to the next creature, or to the next title of its rank.
		const limit = Math.min(rank > BOLD ? (outer?.rank ?? 0) : rank, BOLD - 1);
		const goesOn = (next?: Listing): boolean => !!next && !(next.title && next.rank <= limit);
		let end = at + 1;
		while (ground === 'block' && !owners.has(end) && goesOn(lines[end])) end++;
		const last = (lines[end]?.line ?? Infinity) - 1;
		if (end > at + 3)
			entry.statBlock ??= source.slice(line, last).join('\n').replace(UNDERLINE, '');
	}
	// Once the heroes are named, those who have no side are enemies.
	let isLate = false;
	for (const [title, own] of groupBy(creatures, ({ at }) => titleOver(lines[at]))) {
		const entries = own.map(({ entry }) => entry);
		const side = draft.guessSide(entries, isLate || !!(entries[0]?.side ?? title?.topic));
		for (const mark of own)
			mark.role = ROLES[(mark.entry.side ??= mark.entry.doubt ? 'enemies' : side)];
		isLate ||= own.some(({ role }) => role === 'hero');
	}
	groupBy(creatures, ({ entry }) => kindOf(entry.name)).forEach((kin) => dropRepeats(kin, lines));
	return marks.filter(({ role, ground }) => role !== 'none' || ground !== 'mention');
}

/** A list, a sentence and a stat block may all tell of the same goblins. The surest counts, and learns from the rest. */
function dropRepeats(kin: Mark[], lines: Listing[]): void {
	const rankOf = (it: Mark): number => GROUNDS.indexOf(it.ground) - (it.entry.count ? 1.5 : 0);
	const surest = new Map<Listing | undefined, Mark>();
	for (const mark of kin.sort((one, other) => rankOf(one) - rankOf(other))) {
		const title = titleOver(lines[mark.at]);
		const surer = surest.get(title) ?? kin[0] ?? mark;
		if (!surest.has(title)) surest.set(title, mark);
		if (surer === mark || !repeats(mark, surer, lines)) continue;
		mark.role = 'none';
		learn(surer.entry, mark.entry);
		if (mark.entry.hidden === true) surer.entry.hidden = true;
	}
	// A stat block or a table of stats holds for every fight of the note.
	const stats =
		kin.find(({ ground }) => ground === 'block') ??
		kin.find(({ ground, role }) => ground === 'table' && role === 'none');
	for (const { entry } of kin) learn(entry, stats?.entry);
}

function learn(entry: { [Key in keyof NamedEntry]: unknown }, other?: NamedEntry): void {
	for (const key of ['hp', 'ac', 'statBlock'] as const) entry[key] ??= other?.[key];
}

/** Two that are told alike are two, as in two rooms, while stats tell of those who are named elsewhere. */
function repeats({ entry, ground, role, at }: Mark, surer: Mark, lines: Listing[]): boolean {
	const isCountedApart = entry.count && entry.count !== (surer.entry.count ?? '1');
	if (isCountedApart || (role !== 'enemy' && role !== surer.role)) return false;
	const [own, other, isAlike] = [lines[at], lines[surer.at], ground === surer.ground];
	// "Orc: HP 15" tells of the "3 orcs" that are listed elsewhere, but is one more in their own list.
	const isApart = own?.outer !== other?.outer || !!other?.label;
	const isOfGroup = !entry.count && !!surer.entry.count && !!entry.hp && isApart;
	if (titleOver(own) === titleOver(other))
		return !isAlike || isOfGroup || ground === 'mention' || (ground === 'block' && !entry.hp);
	if (entry.count) return !isAlike && titleOver(titleOver(own)?.outer) === titleOver(other);
	return isAlike ? ground === 'table' && isOfGroup : ground === 'block';
}
