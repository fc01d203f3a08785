import { parseCountedName } from './counted-name.ts';
import type { Draft, Section } from './draft.ts';
import type { Entry } from './entry.ts';
import { isHiddenWord, isSideHeading, parseSide } from './keywords.ts';
import { filledLines } from './lines.ts';
import { MAX_LINE_LENGTH, refuse } from './problems.ts';
import { DICE, excerpt, textOf } from './values.ts';

const RULE = /^[-=_*~\s]+$/;
const BULLET = /^(?:[-–—•◦▪‣·●○☐\uf0b7]|[*+>]\s|\d+[.)](?!\d))?\s*(?:\[[ x]?\]\s)?/i;
const EMPHASIS_OR_LINK = /(\*{1,2}|__)([^*]+?)\1|\[\[(?:[^[\]|]*\|)?([^[\]|]+)\]\]/g;
const UNDERLINED = /^(?=.+\n===+ *$)/gm;
/** Ends a sentence, unlike that of "Jr." */
const FULL_STOP = /(?<=\p{L}{3})\.$/u;
const MARKDOWN_HEADING = /^#+ (?<title>[^:]*):?$/;
/** A colon after a number or dice gives a count instead: "3: Goblin". */
const HEADING = /^(?:#+ )?(?<title>(?!\d*[dk]?\d+(?:[+-]\d+)? ?:)[^:"„“,;]+):(?<rest>.*)$/i;

const QUOTED = /^["„“](?<name>[^"“”]*)["“”]$/;
const ITEM = /(?:["„“][^"“”]*["“”]|\([^()]*\)|[^,;])+/g;
/** Czech "a" means "and", but not in "ogre with a club". */
const AND = /(?:^| )(?:and|&) | (?<!\b(?:with|on|in|of|riding) )a /;
const IN_BRACKETS = /^(?<rest>.*) \((?<word>[^()]*)\)$/;
const ROLLED_FIRST = new RegExp(`^(?<count>${DICE.source}) ?[x×:]? (?<name>.+)$`, 'i');
const ROLLED_LAST = new RegExp(`^(?<name>.+?) [x×] ?(?<count>${DICE.source})$`, 'i');
/** "2-3 goblins", "2.5 goblins", "Goblin (4)", "Goblin - 4": a count, hit points or a level? */
const UNCLEAR_NUMBER = /^\d+ ?[-–./ ] ?\d|\(\d+\)$|(?: [-–=]|:) ?\d+$| [x×] ?(?:-|\d+[-–.])\d+$/i;

/** Names on lines or between commas, under optional headings. */
export function readPlainList(whole: string, draft: Draft): void {
	let title = '';
	let side: Entry['side'];
	let section: Section | undefined;

	for (const { line, text } of filledLines(whole.replace(UNDERLINED, '# '))) {
		if (text.length > MAX_LINE_LENGTH) refuse({ code: 'line-too-long', line });
		const { heading, items } = splitLine(text, line);
		if (heading !== undefined) {
			const headingSide = parseSide(heading);
			if (headingSide === 'heroes' && section) dropTitle(section, draft);
			// "Enemies:" belongs to the title above it; "Cave:" below "Enemies:" still lists enemies.
			if (headingSide === undefined) [title, section] = [heading, undefined];
			side = headingSide ?? (side === 'enemies' ? side : undefined);
		}
		for (const entry of readItems(items, line)) {
			section ??= draft.open(title);
			draft.add(section, { ...entry, side: entry.side ?? side, line });
		}
	}
}

/** Nobody lists one hero above "Heroes:", so a lone name there was the title of the list. */
function dropTitle({ entries }: Section, draft: Draft): void {
	const [only, ...more] = entries;
	if (!only || more.length > 0 || only.side || only.count || draft.chosenSide === 'enemies') return;
	entries.pop();
	draft.note({ code: 'skipped-line', text: only.name, line: only.line });
}

/** Takes the count, rolled or not, out of "4x goblin" or "1d4 wolves". */
export function readCountedItem(item: string): Entry {
	const rolled = (ROLLED_FIRST.exec(item) ?? ROLLED_LAST.exec(item))?.groups;
	if (rolled) return { name: rolled.name, count: rolled.count };
	const { name, count } = parseCountedName(item);
	return name === item ? { name } : { name, count };
}

function splitLine(raw: string, line: number): { heading?: string; items: string } {
	if (RULE.test(raw)) return { items: '' };
	// Tabs part the cells of a spreadsheet's row, but word processors also put one after a bullet.
	const cells = raw.trim().replace(BULLET, '').trim().replaceAll('\t', ';');
	const text = textOf(cells).replace(EMPHASIS_OR_LINK, '$2$3').replace(FULL_STOP, '');
	if (isSideHeading(text)) return { heading: text, items: '' };
	const { title, rest = '' } = (MARKDOWN_HEADING.exec(text) ?? HEADING.exec(text))?.groups ?? {};
	if (title === undefined) return { items: text };

	// "Ambush: 4 goblins" names an encounter, but "Alda: ranger" could be anything.
	const namesEncounter = (): boolean => readItems(rest, line).some(({ count }) => count);
	if (/^ ?\d+$/.test(rest)) refuse({ code: 'unclear-number', text: excerpt(text), line });
	if (rest !== '' && !parseSide(title) && !namesEncounter()) {
		refuse({ code: 'unclear-heading', text: excerpt(title), line });
	}
	return { heading: title, items: rest };
}

function readItems(text: string, line: number): Entry[] {
	const entries: Entry[] = [];
	for (const item of splitItems(text)) {
		const previous = entries.at(-1);
		if (previous && isHiddenWord(item)) previous.hidden = true;
		else if (/^[\d .]+$/.test(item) || (previous && parseSide(item))) {
			refuse({ code: 'no-header', text: excerpt(item), line });
		} else entries.push(readItem(item, line));
	}
	return entries;
}

function splitItems(text: string): string[] {
	const items = (text.match(ITEM) ?? []).map((item) => item.trim());
	return items
		.flatMap((item) => (/["„“(]/.test(item) ? item : item.split(AND)))
		.filter((item) => item !== '');
}

function readItem(item: string, line: number): Entry {
	const { rest, word } = IN_BRACKETS.exec(item)?.groups ?? {};
	const hidden = isHiddenWord(word);
	const side = parseSide(word);
	const text = rest && (hidden || side) ? rest : item;
	const isQuoted = QUOTED.test(text);
	if (!isQuoted && UNCLEAR_NUMBER.test(text)) {
		refuse({ code: 'unclear-number', text: excerpt(text), line });
	}
	const { name, count } = isQuoted ? { name: text, count: undefined } : readCountedItem(text);
	return { name: textOf(name).replace(QUOTED, '$<name>'), count, side, ...(hidden && { hidden }) };
}
