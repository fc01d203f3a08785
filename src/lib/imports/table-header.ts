import Papa from 'papaparse';
import { vocabulary } from './keywords.ts';
import { filledLines, type Line } from './lines.ts';
import { MAX_LINE_LENGTH } from './problems.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_LINES_ABOVE_HEADER = 30;

export const parseColumn = vocabulary({
	name: 'name names charactername creaturename monstername jmeno jmena nazev jmenopostavy',
	side: 'side team strana tym',
	count: 'count number quantity qty amount pocet mnozstvi kusu ks',
	actions: 'actions action akce pocetakci',
	hp: 'hp maxhp hitpoints health zivoty zivotu zivot zdravi vydrz bv',
	hidden: 'hidden hide skryty skryta skryte skryti skryt',
	encounter: 'encounter fight setkani stret souboj boj',
	/** Stands in for a missing name column. */
	creature: 'character hero creature monster enemy postava hrdina nestvura nepritel',
	/** Stands in for a missing side column, if it holds sides rather than "undead" or "healer". */
	kind: 'type kind role faction typ druh frakce'
});

export type Column = NonNullable<ReturnType<typeof parseColumn>>;

export interface Header extends Line {
	delimiter: string;
	titles: string[];
	/** The titles, details and other lines above it. */
	above: Line[];
}

/** The line near the top that names the most columns, with the delimiter that makes it do so. */
export function findHeader(whole: string): Header | undefined {
	const above: Line[] = [];
	let best: Header | undefined;
	let bestScore = 0;
	for (const line of filledLines(whole)) {
		if (above.length > MAX_LINES_ABOVE_HEADER || line.text.length > MAX_LINE_LENGTH) break;
		for (const delimiter of DELIMITERS) {
			const [titles = []] = Papa.parse<string[]>(line.text, { delimiter }).data;
			const score = scoreTitles(titles);
			if (score <= bestScore) continue;
			best = { ...line, delimiter, titles, above: [...above] };
			bestScore = score;
		}
		above.push(line);
	}
	return best;
}

/** Zero unless it has a name column, or two others: one word alone may be a name in a list. */
function scoreTitles(titles: string[]): number {
	const isListHeading = titles.length === 1 && /[:#]/.test(titles.join());
	if (isListHeading) return 0;
	const columns = new Set(titles.map(parseColumn).filter(Boolean));
	return columns.has('name') || columns.size > 1 ? columns.size : 0;
}
