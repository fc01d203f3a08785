/** Lays the GM's corrections over what the scanner has marked. */
import type { Span } from '#lib/imports/note/lines.ts';
import type { Mark } from '#lib/imports/note/marks.ts';
import type { Scan } from '#lib/imports/note/scan.ts';
import { entryAt, named } from '#lib/imports/note/sentence.ts';
import { textOf } from '#lib/imports/values.ts';
import type { Correction } from '#lib/party/corrections.ts';
import { anchorAt, locate, type Place } from './anchors.ts';
import { spareStatsAfter } from './spare-stats.ts';

export type Change = Correction['change'];
export type Corrected = Mark & { correction?: Correction };
type Lines = Scan['lines'];

/** A correction whose words are gone changes nothing, and waits for them to come back. */
export function correct({ lines, marks }: Scan, corrections: readonly Correction[]): Corrected[] {
	const byLine = lines.map((): Corrected[] => []);
	for (const mark of marks) byLine[mark.at]?.push(mark);
	const placed = corrections.flatMap((correction) => locate(lines, correction) ?? []);
	// The best fit comes last, and so has the last word.
	for (const { correction, place } of placed.sort((one, other) => one.fit - other.fit)) {
		const own = byLine[place.at] ?? [];
		const overlaps = ({ from, to }: Span): boolean => from < place.to && place.from < to;
		const { role, ...traits } = correction.change;
		const found = own.find(({ name }) => overlaps(name)) ?? own.find(overlaps);
		const mark = found ?? (role && role !== 'none' ? markAt(lines, place) : undefined);
		if (!mark) continue;
		const entry = {
			...mark.entry,
			...traits,
			...((traits.count ?? traits.name) && { doubt: undefined })
		};
		const changed = { ...mark, role: role ?? mark.role, entry, correction };
		byLine[place.at] = [...own.filter((each) => each !== found), changed].sort(
			(a, b) => a.from - b.from
		);
	}
	for (const mark of byLine.flat()) {
		const { entry, ground, correction } = mark;
		if (ground !== 'touch' || correction?.isImplied || mark.role === 'clock') continue;
		const stats = entry.hp === undefined ? spareStatsAfter(mark, lines, byLine) : undefined;
		if (stats) mark.entry = { ...entry, hp: stats.hp, ac: entry.ac ?? stats.ac };
	}
	return byLine.flat();
}

export function markAt(lines: Lines, { at, from, to }: Place): Mark {
	const { text = '', line, hides } = lines[at] ?? {};
	const where = named(text, { from, to });
	const { name, count, hp, ac, hidden } = entryAt(text, where);
	const entry = { name: textOf(name), count, hp, ac, hidden: hides || hidden, line };
	return { ...where, at, role: 'enemy', ground: 'touch', entry };
}

/**
 * What a part of a note needs so that, read on its own, it has the marks that it had within the
 * whole: the GM's corrections, and what headings or stat blocks elsewhere said of it.
 */
export function correctionsFor(
	part: Scan,
	whole: Lines,
	wanted: readonly Corrected[]
): Correction[] {
	const found: Correction[] = [];
	const left = new Set(part.marks);
	let [at, lastAt] = [-1, -1];
	for (const { correction, role, entry, name, ground, at: wholeAt } of wanted) {
		const text = whole[wholeAt]?.text;
		const index =
			wholeAt === lastAt
				? at
				: part.lines.findIndex((line, index) => index > at && line.text === text);
		if (index < 0) continue;
		const own = [...left].find((mark) => mark.at === index && mark.name.from === name.from);
		const anchor = anchorAt(part.lines, { ...name, at: index });
		const base = own ?? { ...markAt(part.lines, { ...name, at: index }), role: 'none' };
		const implied: Change = {
			...(base.role !== role && { role }),
			...(entry.hidden === true && base.entry.hidden !== true && { hidden: true })
		};
		// Touched words find their numbers again, and so go on following the text.
		for (const key of ground === 'touch' && !own ? [] : (['name', 'count', 'hp', 'ac'] as const))
			if (textOf(entry[key]) !== textOf(base.entry[key])) implied[key] = textOf(entry[key]);
		if (own) left.delete(own);
		if (correction) found.push({ ...anchor, change: { ...implied, ...correction.change } });
		else if (Object.keys(implied).length > 0)
			found.push({ ...anchor, isImplied: true, change: implied });
		[at, lastAt] = [index, wholeAt];
	}
	const unwanted = [...left].filter(({ role }) => role !== 'none');
	return [...found, ...unwanted.map((mark) => ({ ...removal(part.lines, mark), isImplied: true }))];
}

export function removal(lines: Lines, { at, name }: Mark): Correction {
	return { ...anchorAt(lines, { ...name, at }), change: { role: 'none' } };
}
