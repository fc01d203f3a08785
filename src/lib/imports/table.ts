import type { Draft } from './draft.ts';
import type { Entry } from './entry.ts';
import { parseLine, parsePhrase } from './grammar.ts';
import { fold, isHiding, parseSide, parseYesNo, vocabulary } from './keywords.ts';
import type { Row } from './lines.ts';
import { outcomeOf, refuse } from './problems.ts';
import type { Section } from './section.ts';
import { type Column, MAX_LINES_ABOVE_HEADER, parseColumn, scoreTitles } from './table-header.ts';
import { excerpt, isBlank, parseWhole, textOf } from './values.ts';
import type { Sheet } from './workbook.ts';

const EMPTY_CELL = /^[\s:-]*$/;
const parseTotal = vocabulary({ total: 'total totals sum grandtotal celkem soucet' });
const NOT_VISIBLE = /^(?:not?|ne?|false|nepravda|0|hidden)\b/i;
const USUAL_SHEET_NAME = /^(?:sheet|list|tabelle|feuil) ?\d*$/i;

type Cells = Partial<Record<Column, string>>;
type Columns = Map<Column, number>;

/** What surrounds a table. */
interface Setting {
	title?: string;
	/** What the heading over it says: a side, a fight, or other matters. */
	topic?: string;
	/** A note also has tables of prices and rumours, so there a table must show that it lists creatures. */
	isAmongProse?: boolean;
}

export function readSheet({ name, rows }: Sheet, draft: Draft): void {
	const filled = rows.filter(isFilled);
	const scores = filled
		.slice(0, MAX_LINES_ABOVE_HEADER + 1)
		.map(({ cells }, at) => scoreTitles(cells, filled[at + 1]?.cells));
	const headerAt = Math.max(0, scores.indexOf(Math.max(...scores)));
	for (const row of filled.slice(0, headerAt)) draft.leaveOut(passageOf(row), 'no-creature');
	const topic = parseSide(name);
	readRows(filled.slice(headerAt), draft, {
		topic,
		title: topic || USUAL_SHEET_NAME.test(name) ? '' : name
	});
}

/** The rows of any table, its header first. */
export function readRows(all: Row[], draft: Draft, setting: Setting = {}): void {
	const second = secondHeaderIn(all);
	readTable(all.slice(0, second), draft, setting);
	if (second) readTable(all.slice(second), draft, { ...setting, topic: undefined });
}

/** A tracker's log puts its creatures right under its players, with only the first title changed. */
function secondHeaderIn([header, ...rows]: Row[]): number | undefined {
	const [first, ...others] = header?.cells.map(fold) ?? [];
	const at = rows.findIndex(
		({ cells: [title = '', ...titles] }) =>
			parseSide(title) && fold(title) !== first && titles.map(fold).join() === others.join()
	);
	return at < 0 || others.length === 0 ? undefined : at + 1;
}

function readTable(all: Row[], draft: Draft, setting: Setting): void {
	const [header, ...rest] = turned(all) ?? all;
	if (!header) return;
	const isHeader = ({ cells }: Row): boolean =>
		cells.every((cell, at) => fold(cell) === fold(header.cells[at]));
	const rows = rest.filter((row) => isFilled(row) && !isHeader(row));
	const place = (): Columns => placeColumns(header, rows, setting);
	const placed = setting.isAmongProse ? outcomeOf(place) : undefined;
	const columns = placed
		? placed.ok
			? placed.value
			: undefined
		: draft.attempt(passageOf(header), place);
	const side = columns && sideOfTable(header, columns, setting);
	const hasStats = (['hp', 'ac', 'side'] as const).some((column) => columns?.has(column));
	const isOfStory =
		/^npcs?$/i.test(header.cells[columns?.get('name') ?? -1] ?? '') && !setting.topic;
	// Of the rows that a die chooses among, only one will fight.
	const isRolled = /^(?:roll|hod|\d*[dk]\d+)\b/i.test(header.cells[0] ?? '');
	const isUnfit =
		setting.isAmongProse && (!side || isOfStory || isRolled) && !hasStats && !columns?.has('count');
	if (!columns || (setting.topic === 'other' && !columns.has('hp')) || isUnfit) {
		for (const row of rows)
			draft.leaveOut({ ...passageOf(row), encounter: setting.title }, 'no-creature');
		return;
	}
	noteUnread(header, columns, draft);

	const sections = new Map<string, Section>();
	const isRead = new Set([...columns].flatMap(([column, at]) => (column === 'side' ? [] : at)));
	let title = setting.title ?? '';
	for (const row of rows) {
		const cells: Cells = {};
		for (const [column, at] of columns) cells[column] = row.cells[at] ?? '';
		// Hiding must not be lost in "Enemy (hidden)", nor in a column that is not read, such as "Where".
		const hiding = row.cells.filter((cell, at) => !isRead.has(at) && isHiding(cell));
		if (hiding.length > 0) cells.note = [cells.note, ...hiding].filter(Boolean).join(', ');
		// Merged cells are saved with their text in the first row only.
		title = textOf(cells.encounter) || title;
		const section = sections.get(title.toLowerCase()) ?? draft.open(title, row.line);
		sections.set(title.toLowerCase(), section);

		const source = { ...passageOf(row), encounter: title };
		if (isTotal(row, cells) || isFootnote(row, header)) draft.leaveOut(source, 'no-creature');
		else
			draft.attempt(source, () => {
				if (row.cells.slice(header.cells.length).some((cell) => !isBlank(cell)))
					refuse({ code: 'extra-cells', line: row.line });
				for (const name of namesIn(cells)) {
					const entry = readCells({ ...cells, name }, row.line);
					entry.side = readSide(cells, entry, draft) ?? entry.side ?? side;
					draft.add(section, entry);
				}
			});
	}
}

/** A table with a column for each creature and a row of hit points or armour, as one with a row for each. */
function turned([header, ...rest]: Row[]): Row[] | undefined {
	if (!header) return undefined;
	const [{ line }, names] = [header, header.cells.slice(1)];
	const isOfNames =
		names.length > 1 && names.every((name) => /\p{L}{2}/u.test(name) && !parseColumn(name));
	const isOfStats = ({ cells: [title = '', ...cells] }: Row): boolean =>
		/^(?:hp|ac)$/.test(parseColumn(title) ?? '') && cells.every((cell) => /^\d/.test(cell));
	if (!isOfNames || !rest.some(isOfStats)) return undefined;
	const corner = header.cells.slice(0, 1).find((title) => parseColumn(title) === 'creature');
	return [corner ?? 'name', ...names].map((name, at) => ({
		line,
		cells: [name, ...rest.map(({ cells }) => cells[at] ?? '')]
	}));
}

function isFilled({ cells }: Row): boolean {
	return !cells.every((cell) => EMPTY_CELL.test(cell));
}

function passageOf({ cells, line }: Row): { text: string; line: number } {
	return { text: cells.filter((cell) => !isBlank(cell)).join(', '), line };
}

function placeColumns({ cells: titles, line }: Row, rows: Row[], { topic }: Setting): Columns {
	const columns: Columns = new Map();
	for (const [at, title] of titles.entries()) {
		const column = parseColumn(title);
		if (column && !columns.has(column)) columns.set(column, at);
		else if (column === 'name' || column === 'count' || column === 'side') {
			refuse({ code: 'repeated-column', text: excerpt(title), line });
		}
	}
	const standIn = (column: Column, at: number | undefined): void => {
		if (at !== undefined && !columns.has(column)) columns.set(column, at);
	};
	standIn('name', columns.get('creature'));
	if (parseSide(titles[0]) && columns.has('hp')) standIn('name', 0);
	if (parseSide(topic) && !parseColumn(titles[0] ?? '') && !/^\d*[dk]\d/i.test(titles[0] ?? ''))
		standIn('name', 0);
	// Beside hit points, the first column of words has the names.
	const isOfWords = (title: string, at: number): boolean =>
		!parseColumn(title) &&
		rows.every(({ cells }) => /^\P{L}{0,4}\p{L}{2}/u.test(cells[at] ?? '') || isBlank(cells[at]));
	const wordsAt = columns.has('hp') || columns.has('maxHp') ? titles.findIndex(isOfWords) : -1;
	if (wordsAt >= 0 && (wordsAt === 0 || rows.length > 1)) standIn('name', wordsAt);
	if (!columns.has('name')) refuse({ code: 'no-name-column', line });

	const numberAt = columns.get('number') ?? -1;
	const isRising = rows.every(({ cells }, at) => parseWhole(cells[numberAt]) === at + 1);
	if (numberAt >= 0 && !(isRising && numberAt === 0)) standIn('count', numberAt);
	const hpAt = columns.get('maxHp');
	if (hpAt !== undefined) standIn('hp', hpAt);
	return columns;
}

function noteUnread({ cells: titles, line }: Row, columns: Columns, draft: Draft): void {
	const unread: Column[] = ['creature', 'number', 'ofHeroes', 'ofEnemies'];
	if (columns.has('side')) unread.push('kind');
	const read = [...columns].filter(([column]) => !unread.includes(column)).map(([, at]) => at);
	for (const [at, title] of titles.entries()) {
		if (!read.includes(at) && !isBlank(title))
			draft.note({ code: 'skipped-field', text: excerpt(title), line });
	}
}

function sideOfTable({ cells: titles }: Row, columns: Columns, { topic }: Setting): Entry['side'] {
	const title = titles[columns.get('name') ?? -1] ?? '';
	const named = parseSide(topic) ?? parseSide(title.replace(/[ _]name$/i, ''));
	if (named) return named;
	if (columns.has('ofEnemies') || topic === 'fight') return 'enemies';
	return columns.has('ofHeroes') && !columns.has('count') ? 'heroes' : undefined;
}

/** The label of a sum stands in the first cell that holds no number, whichever column that is. */
function isTotal({ cells }: Row, { side }: Cells): boolean {
	const words = cells.filter((cell) => !isBlank(cell) && parseWhole(cell) === undefined);
	return words.length === 1 && parseTotal(words[0]) !== undefined && !parseSide(side);
}

/** A sentence with no cells beside it, in a table that has several columns. */
function isFootnote({ cells: [text = '', ...more] }: Row, header: Row): boolean {
	return (
		header.cells.length > 1 &&
		more.every(isBlank) &&
		/^(?:\S+ ){3}.*\p{Ll}{3}[.!]$|^\S+(?: \S+){3}(?: \p{Ll}\S*){2}/u.test(text)
	);
}

/** A cell is one name, unless it counts several, as "3x Witch, 2x Broom" does, in a row with no numbers of its own. */
function namesIn({ name, count, hp, maxHp, ac }: Cells): Cells['name'][] {
	const phrases = [count, hp, maxHp, ac].every(isBlank) ? parseLine(textOf(name)) : [];
	const isList = phrases.length > 1 && phrases.some(({ text }) => /^\d+ ?[x×]? \p{L}/u.test(text));
	return isList ? phrases.map(({ text }) => text) : [name];
}

function readCells(
	{ name, count, actions, hp, maxHp, ac, hidden, visible, note }: Cells,
	line: number
): Entry {
	const phrase = parsePhrase(textOf(name));
	// A cell is one name already, so "Wolf (grey)" stays whole, and "7 of 9" beside a count.
	const hasTraits =
		[phrase.hp, phrase.ac, phrase.hidden, phrase.side].some(Boolean) ||
		/\d/.test(phrase.note ?? '');
	const isCounted = count === undefined && phrase.count !== undefined && /\d/.test(phrase.text);
	const entry: Entry = {
		...(!phrase.doubt && (hasTraits || isCounted) ? phrase : { name }),
		text: undefined,
		line
	};
	const own = { count, actions, hp: isBlank(maxHp) ? hp : maxHp, ac, hidden, note };
	if (NOT_VISIBLE.test(textOf(visible))) own.hidden = 'yes';
	// Unlike an empty cell, "n/a" says that the count is unknown.
	const filled = Object.entries(own).filter(([, cell]) => textOf(cell) !== '');
	return { ...entry, ...Object.fromEntries(filled) };
}

function readSide(cells: Cells, { name, count, hidden, line }: Entry, draft: Draft): Entry['side'] {
	if (cells.side === undefined) return parseSide(cells.kind);
	if (isBlank(name)) return undefined;
	if (!isBlank(cells.side)) {
		const text = excerpt(cells.side);
		return parseSide(text) ?? refuse({ code: 'bad-side', name: excerpt(name), text, line });
	}
	if ((parseWhole(count) ?? 1) > 1 || parseYesNo(hidden)) return 'enemies';
	return draft.chosenSide ?? refuse({ code: 'no-side', text: excerpt(name), line });
}
