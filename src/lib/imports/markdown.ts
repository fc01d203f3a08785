import MarkdownIt, { type Token } from 'markdown-it';
import { textOf, UNSEEN } from './values.ts';

export interface Row {
	line: number;
	cells: string[];
}

export interface TextLine {
	kind: 'text';
	line: number;
	text: string;
	/** Of a heading, from 1. */
	level?: number;
	/** How far it is indented, in characters. */
	indent: number;
	isItem: boolean;
	isBold: boolean;
}

export interface Code {
	kind: 'code';
	/** Where its text starts. */
	line: number;
	text: string;
	/** A fence's own, or else "front matter" or "span". */
	language: string;
}

/** A note without its markup, in reading order. */
export type Block = TextLine | Code | { kind: 'table'; line: number; rows: Row[] };

// Indented lines are lists more often than code, and "---" under a line is mostly a rule.
const parser = new MarkdownIt().disable(['code', 'lheading']);

export const FRONT_MATTER = /^\s*---\n(?=["\p{L}][^\n:]*:)(?<fields>[^]*?)\n---[ \t]*(?=\n|$)/u;
const COMMENT = /<!--[^]*?(?:-->|$)|%%[^]*?%%/g;
/** Only one with attributes, and its usual ends, since "<Unknown>" may be a name. */
const HTML_TAG = /<[a-z][\w-]*(?:\s+[\w-]+="[^"<>]*")+\s*\/?>|<\/(?:span|div|font|a)>/gi;
const UNDERLINED = /^(?=.+\n===+ *$)/gm;
const WIKI_LINK = /(!?)\[\[([^[\]\n]+)\]\]/g;
/** Word processors' bullets, check boxes, and the marks of Obsidian's callouts. */
const BULLET = /^(?:[-–—•◦▪‣·●○☐\uf0b7]|\d+[.)](?![\d)]))\s*/;
const LEAD_IN = /^(?:\[[ x]?\]\s|\[![\w-]+\][+-]?|[\p{Extended_Pictographic}\ufe0f]+ (?=\S))\s*/iu;
const NOTHING = /^[-=_*~\s,;]*$/;
/** Marks where bold type or a link ends. */
const EDGE = '\uffff';
/** In "2 **goblins** behind the cart" the markup shows where the name ends. */
const NAME_THEN_WORDS = /^([^\uffff(:]*[\p{L}"]\uffff+s?) (?!(?:and|a|plus|x) |x\d)(?=\p{Ll})/u;

export function parseMarkdown(note: string): Block[] {
	const blocks: Block[] = [];
	const blank = (text: string): string => text.replace(/[^\n]+/g, '');
	const fields = FRONT_MATTER.exec(note)?.groups?.fields;
	if (fields) blocks.push({ kind: 'code', line: 2, text: fields, language: 'front matter' });
	const source = note
		.replace(FRONT_MATTER, blank)
		.replaceAll('\0', '')
		.replace(UNSEEN, '')
		.replaceAll('\u00a0', ' ')
		.replace(COMMENT, blank)
		.replace(HTML_TAG, blank)
		.replace(UNDERLINED, '# ')
		// Or the pipe of [[page|text]] would end a table's cell.
		.replace(WIKI_LINK, (link) => link.replace(/\\?\|/, '\\|'));
	const lines = source.split('\n');

	let row: Row | undefined;
	let rows: Row[] = [];
	const tokens = parser.parse(source, {});
	for (const [at, token] of tokens.entries()) {
		const line = (token.map?.[0] ?? 0) + 1;
		if (token.type === 'fence') {
			const language = token.info.trim().toLowerCase();
			blocks.push({ kind: 'code', line: line + 1, text: token.content, language });
		} else if (token.type === 'table_open') blocks.push({ kind: 'table', line, rows: (rows = []) });
		else if (token.type === 'tr_open') row = { line, cells: [] };
		else if (token.type === 'tr_close' && row) {
			// Markdown takes a line that follows a table at once for one more row.
			const { line, cells } = row;
			if (lines[line - 1]?.includes('|')) rows.push(row);
			else blocks.push(textLine(cells.join(''), line, lines));
			row = undefined;
		} else if (token.type === 'inline' && row) {
			row.cells.push(plain(flatten(token.children ?? [])));
			blocks.push(...spansIn(token.children ?? [], row.line));
		} else if (token.type === 'inline') {
			const level = Number(/^h(\d)$/.exec(tokens[at - 1]?.tag ?? '')?.[1]) || undefined;
			const isItem = tokens[at - 2]?.type === 'list_item_open';
			for (const [offset, children] of splitAtBreaks(token.children ?? []).entries()) {
				const text = textLine(flatten(children), line + offset, lines);
				text.isItem ||= isItem && offset === 0;
				const spans = spansIn(children, text.line);
				blocks.push(...spans, { ...text, level, isBold: isBold(children) });
			}
		}
	}
	return blocks.filter((block) => block.kind !== 'text' || !NOTHING.test(block.text));
}

/** The title that a note gives itself in its front matter. */
export function titleIn({ language, text }: Code): string | undefined {
	return language === 'front matter'
		? /^(?:title|name): *(["']?)(.+?)\1 *$/im.exec(text)?.[2]
		: undefined;
}

/** What a wiki link shows: "Vat Ooze" of [[bestiary/vat-ooze|Vat Ooze]]. */
export function replaceWikiLinks(
	text: string,
	show: (shown: string, link: string) => string
): string {
	return text.replace(WIKI_LINK, (link, embeds: string, inside: string) => {
		const [target = '', alias] = inside.split(/\\?\|/);
		return embeds ? '' : show((alias ?? target.split(/[/#]/).at(-1) ?? '').trim(), link);
	});
}

function textLine(marked: string, line: number, lines: string[]): TextLine {
	const unlisted = marked.trim().replace(BULLET, '');
	const text = plain(unlisted.replace(LEAD_IN, '').replace(NAME_THEN_WORDS, '$1 — '));
	const indent = /^(?:\s*> ?)*(\s*)/.exec(lines[line - 1] ?? '')?.[1]?.replaceAll('\t', '    ');
	const isItem = unlisted !== marked.trim();
	return { kind: 'text', line, text, indent: indent?.length ?? 0, isItem, isBold: false };
}

/** Tabs part the cells of a row that was copied from a spreadsheet. */
function plain(marked: string): string {
	return textOf(marked.replaceAll(EDGE, '').replace(/\t|<br ?\/?>/gi, ';'));
}

function flatten(children: Token[]): string {
	let isStruck = false;
	const pieces = children.map((token) => {
		if (token.tag === 's') isStruck = token.nesting > 0;
		if (isStruck || token.type === 'image' || isSpan(token)) return '';
		return ['strong_close', 'link_close'].includes(token.type) ? EDGE : token.content;
	});
	return replaceWikiLinks(
		pieces.join(''),
		(shown) => (/,| (?:and|[-–—]) /.test(shown) ? `"${shown}"` : shown) + EDGE
	);
}

function splitAtBreaks(children: Token[]): Token[][] {
	const lines: Token[][] = [[]];
	for (const token of children) {
		if (token.type.endsWith('break')) lines.push([]);
		else lines.at(-1)?.push(token);
	}
	return lines;
}

function isBold(children: Token[]): boolean {
	const marks = children.filter(({ type, content }) => type !== 'text' || /[^\s:.]/.test(content));
	const end = marks.findIndex(({ type }) => type === 'strong_close');
	return marks[0]?.type === 'strong_open' && end === marks.length - 1;
}

const SPAN = /^encounter:/i;

function isSpan({ type, content }: Token): boolean {
	return type === 'code_inline' && SPAN.test(content);
}

function spansIn(children: Token[], line: number): Code[] {
	return children.filter(isSpan).map(({ content }) => ({
		kind: 'code',
		line,
		text: content.replace(SPAN, ''),
		language: 'span'
	}));
}
