import Papa from 'papaparse';
import type { Draft, Section } from './draft.ts';
import type { Entry } from './entry.ts';
import { fold, parseSide, parseYesNo, vocabulary } from './keywords.ts';
import { countLineEnds } from './lines.ts';
import { readCountedItem } from './plain-list.ts';
import { MAX_LINE_LENGTH, refuse } from './problems.ts';
import { type Column, type Header, parseColumn } from './table-header.ts';
import { excerpt, isBlank, parseWhole, textOf } from './values.ts';

/** Only delimiters, or the rule under the header of a Markdown table. */
const EMPTY_CELL = /^[\s:-]*$/;
const parseTotal = vocabulary({ total: 'total totals sum grandtotal celkem soucet' });

type Row = Partial<Record<Column, string>>;

/** CSV, TSV or a Markdown table, from its header down. */
export function readTable(whole: string, header: Header, draft: Draft): void {
	const skip = (text: string, line: number): void =>
		draft.note({ code: 'skipped-line', text: excerpt(text), line });
	for (const { text, line } of header.above) {
		if (!/^(?:sep=.|[\s,;|"]*)$/i.test(text)) skip(text, line);
	}

	const columns = placeColumns(header, draft);
	const sections = new Map<string, Section>();
	forEachRow(whole, header, (cells, line) => {
		const row: Row = {};
		for (const [column, at] of columns) row[column] = cells[at] ?? '';
		if (cells.every((cell, at) => fold(cell) === fold(header.titles[at]))) return;
		if (isTotal(cells, row)) return skip(cells.join(header.delimiter), line);
		if (cells.some((cell, at) => at >= header.titles.length && !isBlank(cell))) {
			refuse({ code: 'extra-cells', line });
		}

		const key = textOf(row.encounter).toLowerCase();
		const section = sections.get(key) ?? draft.open(row.encounter);
		sections.set(key, section);
		const entry = readRow(row, line);
		const sideOfColumn = parseSide(header.titles[columns.get('name') ?? -1]);
		draft.add(section, { ...entry, side: readSide(row, entry, draft) ?? sideOfColumn });
	});
}

function placeColumns({ titles, line }: Header, draft: Draft): Map<Column, number> {
	const named = titles.map(parseColumn);
	const columns = new Map<Column, number>();
	for (const [at, title] of titles.entries()) {
		const column = named[at] === 'creature' && !named.includes('name') ? 'name' : named[at];
		const isSpare = column === 'kind' && (named.includes('side') || columns.has('kind'));
		if (column === undefined || column === 'creature' || isSpare) {
			if (!isBlank(title)) draft.note({ code: 'skipped-field', text: excerpt(title), line });
		} else if (columns.has(column)) refuse({ code: 'repeated-column', text: excerpt(title), line });
		else columns.set(column, at);
	}
	if (!columns.has('name')) refuse({ code: 'no-name-column', line });
	return columns;
}

/** Visits the rows that are not empty, the header first. A quoted cell may span lines. */
function forEachRow(
	whole: string,
	{ delimiter, offset, line: headerLine }: Header,
	visit: (cells: string[], line: number) => void
): void {
	// Papa Parse takes a quote after a space for part of the text.
	const text = whole
		.slice(offset)
		.trimEnd()
		.replace(new RegExp(`([${delimiter}]) +"(?!")`, 'g'), '$1"');
	let line = headerLine;
	let start = 0;
	Papa.parse<string[]>(text, {
		delimiter,
		newline: '\n',
		step: ({ data: cells, errors, meta: { cursor } }) => {
			if (errors.length > 0) refuse({ code: 'broken-quotes', line });
			if (cursor - start > MAX_LINE_LENGTH) refuse({ code: 'line-too-long', line });
			if (!cells.every((cell) => EMPTY_CELL.test(cell))) visit(cells, line);
			line += countLineEnds(text, start, cursor);
			start = cursor;
		}
	});
}

/** The label of a sum stands in the first cell that holds no number, whichever column that is. */
function isTotal(cells: string[], row: Row): boolean {
	const words = cells.filter((cell) => !isBlank(cell) && parseWhole(cell) === undefined);
	return words.length === 1 && parseTotal(words[0]) !== undefined && !parseSide(row.side);
}

function readRow({ name, count, actions, hp, hidden }: Row, line: number): Entry {
	const counted = count === undefined ? readCountedItem(textOf(name)) : { name, count };
	return { ...counted, actions, hp, hidden, line };
}

function readSide(row: Row, { name, count, hidden, line }: Entry, draft: Draft): Entry['side'] {
	if (row.side === undefined) return parseSide(row.kind);
	if (isBlank(name)) return undefined;
	if (!isBlank(row.side)) {
		const text = excerpt(row.side);
		return parseSide(text) ?? refuse({ code: 'bad-side', name: excerpt(name), text, line });
	}
	if ((parseWhole(count) ?? 1) > 1 || parseYesNo(hidden)) return 'enemies';
	return draft.chosenSide ?? refuse({ code: 'no-side', text: excerpt(name), line });
}
