/** What follows for each mark from the rest of its note: its side, its stats, and whether it repeats another. */
import type { Role } from '#lib/party/corrections.ts';
import { kindOf } from '#lib/rules/plurals.ts';
import type { Draft } from '../draft.ts';
import type { NamedEntry } from '../traits.ts';
import type { Span } from './lines.ts';
import { BOLD, type Heading, type Listing, titleOver } from './outline.ts';

/** Where a mark was found, the surest first. */
const GROUNDS = ['touch', 'tracker', 'table', 'list', 'sentence', 'block', 'mention'] as const;
const ROLES = { heroes: 'hero', enemies: 'enemy', allies: 'ally' } as const;

/** Some words of a note that are an enemy, an ally, a hero or a clock. */
export interface Mark extends Span {
	/** The index of its line. */
	at: number;
	name: Span;
	/** None for one that was removed, or that only repeats a surer one. */
	role: Role;
	ground: (typeof GROUNDS)[number];
	entry: NamedEntry;
}

export function settle(marks: Mark[], lines: Listing[], source: string[], draft: Draft): Mark[] {
	marks.sort((one, other) => one.at - other.at || one.from - other.from);
	const owners = new Set(marks.map(({ at, ground }) => !/sentence|mention/.test(ground) && at));
	const byTitle = new Map<Heading | undefined, Mark[]>();
	const creatures = marks.filter(({ role }) => role !== 'clock');
	for (const mark of creatures) {
		const { heading, line } = lines[mark.at] ?? {};
		if (heading?.at === mark.at && heading.rank <= BOLD) heading.isTitle = false;
		// A stat block runs to the next creature, or to the next title of its rank.
		const isPast = (next?: Heading): boolean | undefined =>
			!next || (next.at > mark.at && next.isTitle && next.rank <= Math.min(heading?.rank ?? 0, 6));
		let end = mark.at + 1;
		while (mark.ground === 'block' && !owners.has(end) && !isPast(lines[end]?.heading)) end++;
		const last = (lines[end]?.line ?? Infinity) - 1;
		if (end > mark.at + 3) mark.entry.statBlock ??= source.slice(line, last).join('\n');
		const title = titleOver(heading);
		if (!byTitle.get(title)?.push(mark)) byTitle.set(title, [mark]);
	}
	let isLate = false;
	for (const [title, own] of byTitle) {
		const entries = own.map(({ entry }) => entry);
		const side = draft.guessSide(entries, isLate || !!(entries[0]?.side ?? title?.topic));
		for (const mark of own) mark.role = ROLES[(mark.entry.side ??= side)];
		isLate ||= own.some(({ role }) => role === 'hero');
	}
	dropRepeats(creatures, lines);
	return marks.filter(({ role, ground }) => role !== 'none' || ground !== 'mention');
}

/** A list, a sentence and a stat block may all tell of the same goblins. The surest counts, and learns from the rest. */
function dropRepeats(marks: Mark[], lines: Listing[]): void {
	const [surest, blocks] = [new Map<string, Mark>(), new Map<string, NamedEntry>()];
	const rankOf = (it: Mark): number => GROUNDS.indexOf(it.ground) - (it.entry.count ? 1.5 : 0);
	for (const mark of marks.toSorted((one, other) => rankOf(one) - rankOf(other))) {
		const { entry, ground, at } = mark;
		const [kind, heading] = [kindOf(entry.name), lines[at]?.heading];
		const keyOf = (part?: Heading): string => `${titleOver(part)?.at} ${kind}`;
		const [key, above] = [keyOf(heading), surest.get(keyOf(titleOver(heading)?.outer))];
		const isBlock = ground === 'block';
		// A stat block may stand far from those that it describes, and a section may retell its parent's table.
		const isRetold = ground === 'list' && above?.ground === 'table' && !!entry.count;
		const surer =
			surest.get(key) ?? (isRetold ? above : surest.get(isBlock && !entry.count ? kind : key));
		if (isBlock && !blocks.has(kind)) blocks.set(kind, entry);
		if (!surer) surest.set(key, mark).set(isBlock ? key : kind, mark);
		if (!surer || (entry.count && entry.count !== (surer.entry.count ?? '1'))) continue;
		// "Orc: HP 15" tells of the "3 orcs" that are listed elsewhere, but is one more in their own list.
		const isOfGroup = !entry.count && surer.entry.count && lines[surer.at]?.heading !== heading;
		const isTwice = ground === 'mention' || (entry.hp ? isOfGroup : isBlock);
		if (surer.ground === ground && !isTwice) continue;
		mark.role = 'none';
		learn(surer.entry, entry);
		if (entry.hidden === true && (isRetold || surest.get(key) === surer)) surer.entry.hidden = true;
	}
	for (const { entry } of marks) learn(entry, blocks.get(kindOf(entry.name)));
}

function learn(entry: { [Key in keyof NamedEntry]: unknown }, other?: NamedEntry): void {
	for (const key of ['hp', 'ac', 'statBlock'] as const) entry[key] ??= other?.[key];
}
