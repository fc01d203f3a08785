import Papa from 'papaparse';
import { fold, vocabulary } from './keywords.ts';
import { filledLines, type Line } from './lines.ts';
import { MAX_LINE_LENGTH } from './problems.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** The top of a stat block that was copied from a web page, which is no table of creatures. */
const STAT_BLOCK_ROW = /^armou?r class *\thit points *\tspeed *$/i;
export const MAX_LINES_ABOVE_HEADER = 30;

const parseTitle = vocabulary({
	name: 'name names charactername creaturename monstername jmeno jmena nazev jmenopostavy',
	side: 'side team pcnpc strana tym',
	count: 'count number quantity qty amount num pocet mnozstvi kusu ks',
	actions: 'actions action akce pocetakci',
	hp: 'hp hpeach hitpoints health currenthp hpcurrent zivoty zivotu zivot zdravi vydrz bv',
	maxHp: 'maxhp hpmax maximumhp maxhitpoints maxhealth maxzivoty maxzivotu',
	ac: 'ac armorclass armourclass oc tz',
	hidden: 'hidden hide skryty skryta skryte skryti skryt',
	visible: 'visible revealed viditelny viditelna viditelne',
	note: 'note notes remarks comment comments tactics poznamka poznamky',
	encounter: 'encounter encountername fight setkani stret souboj boj',
	/** Stands in for a missing name column. */
	creature: `character hero pc creature monster enemy npc foe combatant characters heroes creatures
		monsters enemies postava hrdina nestvura nepritel prisera tvor`,
	/** Stands in for a missing side column, if it holds sides rather than "undead" or "healer". */
	kind: 'type kind role faction typ druh frakce',
	/** These two are not read, but tell whose table it is. */
	ofHeroes: 'class player playername povolani hrac jmenohrace',
	ofEnemies: 'cr challenge challengerating nebezpecnost'
});

export type Column = NonNullable<ReturnType<typeof parseTitle>> | 'number';

/** "#" is a count in some tables, and the row's number in others. */
export function parseColumn(title: string): Column | undefined {
	if (/^(?:#|no\.)$/i.test(title.trim())) return 'number';
	const endsInName = /^(?:\p{L}+[ _]){1,3}name$/iu.test(title.trim());
	const isEither = title.split('/').every((part) => parseTitle(part) === 'creature');
	return parseTitle(title) ?? (endsInName || isEither ? 'creature' : undefined);
}

/** How many columns it names. Zero unless one is of names, or it has two: one word may be a name. */
export function scoreTitles(titles: string[], below: string[] = []): number {
	const columns = new Set(titles.map(parseColumn).filter(Boolean));
	const isOverCells = titles.length > 1 && below.length === titles.length;
	// "Enemies, hidden" may as well head a list.
	if (!isOverCells && titles[1]?.startsWith(' ')) columns.delete('hidden');
	const hasNames =
		columns.has('name') ||
		(columns.has('creature') && (isOverCells || fold(titles[0]).endsWith('name')));
	return hasNames || columns.size > 1 ? columns.size : 0;
}

export interface Header extends Line {
	delimiter: string;
	/** The titles, details and other lines above it. */
	above: Line[];
}

/** The line near the top that names the most columns, with the delimiter that makes it do so. */
export function findHeader(whole: string): Header | undefined {
	const lines: Line[] = [];
	for (const line of filledLines(whole)) {
		if (line.text.length > MAX_LINE_LENGTH || lines.push(line) > MAX_LINES_ABOVE_HEADER) break;
	}
	let best: Header | undefined;
	let bestScore = 0;
	for (const [at, line] of lines.entries()) {
		if (STAT_BLOCK_ROW.test(line.text)) continue;
		for (const delimiter of DELIMITERS) {
			const cellsOf = (text = ''): string[] =>
				Papa.parse<string[]>(text, { delimiter }).data[0] ?? [];
			const titles = cellsOf(line.text);
			const score = isOfList(titles, at) ? 0 : scoreTitles(titles, cellsOf(lines[at + 1]?.text));
			if (score <= bestScore) continue;
			best = { ...line, delimiter, above: lines.slice(0, at) };
			bestScore = score;
		}
	}
	return best;
}

/** A heading, a bullet, or one word far down a list. */
function isOfList([first = '', ...more]: string[], at: number): boolean {
	return (
		/^\s*(?:[-*>]|#+ \S)|: \S/.test(first) || (more.length === 0 && (/[:#]/.test(first) || at > 2))
	);
}
