/** What becomes of a note's parts among the stored encounters. A second import updates the first. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { freeName, isNamedAfter } from '#lib/campaign/copies.ts';
import type { ImportOptions } from '#lib/imports/index.ts';
import type { Scan } from '#lib/imports/note/scan.ts';
import { type Part, splitNote } from '#lib/imports/note/split.ts';
import { wordsOf } from '#lib/imports/note/words.ts';
import { textOf } from '#lib/imports/values.ts';
import type { Correction } from '#lib/party/corrections.ts';
import type { Encounter } from '#lib/party/party.ts';
import { randomId } from '#lib/random-id.ts';
import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';
import { countEnemies, LIMITS } from '#lib/rules/limits.ts';
import { MAX_NAME_LENGTH, shorten } from '#lib/rules/names.ts';
import { kindOf } from '#lib/rules/plurals.ts';
import { type Contents, contentsOf, scan } from './contents.ts';
import { correctionsFor } from './corrections.ts';

export interface PlannedPart {
	part: Part;
	name: string;
	contents: Contents;
	origin: NonNullable<Encounter['origin']>;
	/** One that the GM has edited here is `kept` if its file is as it was, and else the part is `renamed`. */
	fate: 'new' | 'updates' | 'replaces' | 'kept' | 'renamed';
	old?: Encounter;
}

interface Setting {
	stored: readonly Encounter[];
	/** Of its file. */
	title: string;
	/** Whether a namesake gives way, whatever it holds. */
	replaces?: boolean;
}

export function planNote(
	text: string,
	marked: Scan,
	{ stored, title, replaces }: Setting
): PlannedPart[] {
	const parts = splitNote(text, marked);
	const fit = (words = ''): string => shorten(textOf(words), MAX_NAME_LENGTH);
	const [top] = marked.lines.filter(({ kind }) => kind === 'heading');
	const adventure =
		parts.length > 1 ? fit((top?.depth === 1 && top.text) || title || parts[0]?.name) : '';
	const [free, names] = [new Set(stored), [...stored] as { name: string }[]];
	const headings = new Set(parts.map(({ name }) => fit(name)));
	return parts.map((part, place) => {
		const contents = contentsOf(part.marks);
		const heading = fit(part.name);
		const wanted =
			heading || fit(title || contents.groups[0]?.name || top?.text || marked.lines[0]?.text);
		const origin = { title: adventure, heading, place, digest: digestOf(part.text) };
		const namesakes = [...free].filter((each) =>
			each.origin ? each.origin.heading === heading : isNamedAfter(each, wanted)
		);
		const old =
			namesakes.find((each) => each.origin?.digest === origin.digest) ??
			namesakes
				.toSorted((a, b) => Number(isEdited(a)) - Number(isEdited(b)))
				.find((each) => isEarlier(each, part, contents) && (replaces || !isEdited(each))) ??
			(replaces ? namesakes.find(({ name }) => name === wanted) : undefined) ??
			[...free].find((each) => isRetitled(each, origin, part.text, headings));
		const isNamedAnew = old?.origin?.heading !== heading && old?.origin?.heading === old?.name;
		const name = old && !isNamedAnew ? old.name : freeName(wanted, names);
		if (old) free.delete(old);
		names.push({ name });
		const ofEdited = old && isEdited(old) && (replaces ? 'replaces' : 'kept');
		const fate = ofEdited || (old ? 'updates' : name === wanted ? 'new' : 'renamed');
		return { part, name, contents, origin, fate, old };
	});
}

/** What the GM has said of these encounters before. */
export function earlierCorrections(
	plan: readonly PlannedPart[],
	stored: readonly Encounter[]
): Correction[] {
	const [title, headings] = [
		plan[0]?.origin.title,
		new Set(plan.map(({ origin }) => origin.heading))
	];
	const olds = new Set(plan.map(({ old }) => old));
	// A part that only the GM's touches made is not in the plan yet.
	const isOwn = (each: Encounter): boolean =>
		olds.has(each) ||
		(!!each.origin &&
			!headings.has(each.origin.heading) &&
			sharedWords(each.note ?? '', plan.map(({ part }) => part.text).join('\n'), true) > 0.8 &&
			(!title || title === each.origin.title));
	return stored
		.filter(isOwn)
		.flatMap(({ marking }) => marking?.corrections.filter(({ isImplied }) => !isImplied) ?? []);
}

export function encounterOf(
	{ part, name, contents, origin, old }: PlannedPart,
	whole: Scan,
	options: ImportOptions,
	complete: (group: EnemyGroup) => EnemyGroup
): Encounter {
	const corrections = correctionsFor(scan(part.text, options), whole.lines, part.marks);
	// One from a release that kept no text has these enemies already, and may have a note of its own.
	const added = old?.marking?.added ?? { enemies: [], counters: old?.counters };
	const note = [part.text, !old?.origin && old?.note].filter(Boolean).join('\n\n');
	return withMarks(
		{ id: old?.id ?? randomId(), name, enemies: [], note, origin },
		contents,
		{ corrections, added },
		complete
	);
}

export function withMarks(
	encounter: Encounter,
	{ groups, counters: clocks }: Contents,
	marking: NonNullable<Encounter['marking']>,
	complete: (group: EnemyGroup) => EnemyGroup
): Encounter {
	const { enemies, counters = [] } = marking.added;
	const marked = groups.map(complete);
	while (countEnemies([...marked, ...enemies]) > LIMITS.enemies && marked.pop());
	const own = clocks.filter(({ name }) => !counters.some((other) => other.name === name));
	return {
		...encounter,
		enemies: [...marked, ...enemies],
		counters: [...own, ...counters],
		marking
	};
}

function digestOf(text: string): string {
	return bytesToHex(sha256(utf8ToBytes(text.trim()))).slice(0, 16);
}

function isEdited({ origin, note = '' }: Encounter): boolean {
	return origin !== undefined && origin.digest !== digestOf(note);
}

/** Two adventures may both have an "Ambush", so a heading is not enough. */
function isEarlier(
	{ origin, note = '', enemies }: Encounter,
	part: Part,
	{ groups }: Contents
): boolean {
	const kinds = (all: EnemyGroup[]): string[] => all.map(({ name }) => kindOf(name));
	const heads = (all: EnemyGroup[]): string =>
		kinds(all.flatMap((each) => Array<EnemyGroup>(each.count).fill(each)))
			.sort()
			.join();
	if (!origin) return enemies.length > 0 && heads(enemies) === heads(groups);
	const isAlike =
		origin.heading !== '' && kinds(enemies).some((kind) => kinds(groups).includes(kind));
	return sharedWords(note, part.text) >= (isAlike ? 0.3 : 0.55);
}

/** The same words in the same place of the same adventure, whose old heading is gone. */
function isRetitled(
	old: Encounter,
	{ title, place }: PlannedPart['origin'],
	text: string,
	headings: Set<string>
): boolean {
	const { origin, note = '' } = old;
	if (!title || origin?.title !== title || origin.place !== place) return false;
	return !headings.has(origin.heading) && !isEdited(old) && sharedWords(note, text) >= 0.7;
}

/** From 0 to 1: of all their words, or of those of the first `alone`. */
function sharedWords(one: string, other: string, alone = false): number {
	const [words, others] = [new Set(wordsOf(one)), new Set(wordsOf(other))];
	const shared = [...words].filter((word) => others.has(word)).length;
	return shared / (Math.max(words.size, alone ? 0 : others.size) || 1);
}
