/** A note as lines of plain text, which the scanner marks and the screen shows. */
import MarkdownIt, { type Token } from 'markdown-it';
import { FRONT_MATTER, replaceWikiLinks, UNSEEN } from '../values.ts';

export type Span = { from: number; to: number };
export type Styled = Span & { style: 'bold' | 'italic' | 'link' | 'struck' | 'code' };
type Words = Pick<NoteLine, 'text' | 'styles'>;

export interface NoteLine {
	text: string;
	styles: Styled[];
	/** Where it starts in the note, from 1, and where its paragraph, table or code does. */
	line: number;
	block: number;
	/** The cells of a row are parted by tabs. */
	kind: 'heading' | 'item' | 'text' | 'row' | 'code';
	/** A heading's level from 1, and otherwise how many characters it is indented by. */
	depth: number;
	/** An item's number, or the language of code. */
	tag?: string;
}

// Indented lines are lists more often than code, and "---" under a line is mostly a rule.
const parser = new MarkdownIt().disable(['code', 'lheading', 'reference']);
const STYLES = { strong: 'bold', em: 'italic', a: 'link', s: 'struck' } as const;
const COMMENT = /<!--[^]*?(?:-->|$)|%%[^]*?%%/g;
/** Only the usual tags, since "<Unknown>" may be a name. */
const TAG =
	/<\/?(?:[abiup]|em|hr|img|strong|span|div|font|small|details|summary|t[dhr]|[ou]l|li|h[1-6])\b[^<>\n]*>/gi;
/** By a tag's first two characters. The rest leave nothing. */
const AS_MARKDOWN: Record<string, string> = {
	'/t': ' ',
	li: '- ',
	h1: '# ',
	h2: '## ',
	h3: '### '
};
const UNDERLINED = /(?<=^|\n\n)([\p{L}\d].{0,80})\n(?:(=){3,}|[-~^]{3,}) *(?=\n|$)/gu;
/** Code, which stays as it is, a link of reStructuredText, or a wiki link. */
const LINK = /```[^]*?```|`([^`<\n]{1,80}?)(?: <[^`\n]*>)?`_|`[^`\n]*`|!?\[\[[^[\]\n]+\]\]/g;
/** PDFs and some editors break a sentence at the margin. Up to 50 lines are joined at the "\n". */
const WRAPPED = /(?:\([^)]*|,| (?:by|of|and|the|a)|[^.:](?=\n(?:\(|\p{Ll}+[ ,.])))\n(?<=.{45}\n)/u;
/** A stat block that is copied from a web page has each number below its title. */
const TITLED = /^(?:hit points|armou?r class):?\n\d/i;
/** Word processors' bullets, then check boxes and the marks of Obsidian's callouts. */
const LEAD = /^\s*([-–—•◦▪·●○☐\uf0b7]|\d{1,3}[.)](?![\d)]))?\s*(?:\[[ x]?\] |\[!.+?\][+-]? *)?/i;

export function linesOf(note: string): NoteLine[] {
	const source = note
		.normalize('NFC')
		.replace(FRONT_MATTER, (all) => all.replace('---', '~~~front').replace(/---\s*$/, '~~~'))
		.replace(UNSEEN, '')
		.replace(/[\0\u00a0]/g, ' ')
		.replace(TAG, (tag) => AS_MARKDOWN[tag.slice(1, 3).toLowerCase()] ?? '')
		.replace(LINK, asLink)
		.replace(UNDERLINED, (_, title: string, isTop?: string) => `${isTop ? '#' : '##'} ${title}\n`)
		// Lines that count up from one are the rolls of a die, so "2 Giant spider" is one spider.
		.replace(/^1 .*\n2 .*\n3 .*\n4 .*(?:\n\d+ .*)*/gm, (all) => all.replace(/^\d+/gm, '$&.'))
		.replace(COMMENT, (all) => all.replace(/\S(?:.*\S)?/g, '~~$&~~'));
	const [raw, tokens] = [source.split('\n'), parser.parse(source, {})];
	const found: NoteLine[] = [];
	for (const [at, { type, map, info, content, children }] of tokens.entries()) {
		const [block, above] = [(map?.[0] ?? 0) + 1, found.at(-1)];
		const start = { line: block, block, text: '', depth: 0 };
		if (type === 'fence') {
			const tag = info.trim().toLowerCase();
			for (const [offset, text] of content.replace(/\n$/, '').split('\n').entries())
				found.push({ ...start, line: block + offset + 1, kind: 'code', text, tag, styles: [] });
		} else if (type === 'tr_open') {
			// Markdown takes a line that follows a table at once for one more row.
			const kind = raw[block - 1]?.includes('|') ? 'row' : 'text';
			const top = tokens[at - 1]?.type === 'thead_open' ? undefined : above;
			found.push({ ...start, kind, block: top?.block ?? block, styles: [] });
		} else if (type === 'inline' && above && /^t[dh]$/.test(tokens[at - 1]?.tag ?? '')) {
			const isFirst = tokens[at - 2]?.type === 'tr_open' || above.kind === 'text';
			for (const words of flatten(children ?? [])) append(above, words, isFirst ? '' : '\t');
		} else if (type === 'inline') {
			const level = Number(/^h(\d)$/.exec(tokens[at - 1]?.tag ?? '')?.[1]);
			const item = tokens[at - 2]?.type === 'list_item_open' ? tokens[at - 2] : undefined;
			for (const [offset, { text, styles }] of flatten(children ?? []).entries()) {
				const [lead = '', bullet] = level ? [] : (LEAD.exec(text) ?? []);
				const tag = (offset === 0 && item ? item.info + item.markup : bullet)?.replace(/^\D/, '');
				const indent = /^(?:\s*> ?)*(\s*)/.exec(raw[block + offset - 1] ?? '')?.[1] ?? '';
				const kind = level ? 'heading' : tag === undefined ? 'text' : 'item';
				const depth = level || indent.replaceAll('\t', '    ').length;
				const own: NoteLine = { ...start, line: block + offset, kind, depth, tag, styles: [] };
				const last = offset % 50 && kind === 'text' ? found.at(-1) : undefined;
				const seam = `${last?.text.slice(-80)}\n${text}`;
				const line = last && (WRAPPED.test(seam) || TITLED.test(seam)) ? last : own;
				append(line, { text: text.trimEnd(), styles }, line === own ? '' : ' ', lead.length);
				if (line === own && !/^[-=_*~;\s]*$/.test(own.text)) found.push(own);
			}
		}
	}
	return found;
}

const asLink = (all: string, rst?: string): string =>
	all.startsWith('`') ? (rst ? `[${rst}]()` : all) : replaceWikiLinks(all, (it) => `[${it}]()`);

function append(line: Words, { text, styles }: Words, gap = '', skipped = 0): void {
	const shift = (at: number): number => line.text.length + gap.length + Math.max(0, at - skipped);
	for (const each of styles)
		line.styles.push({ ...each, from: shift(each.from), to: shift(each.to) });
	line.text += gap + text.slice(skipped);
}

function flatten(children: Token[]): Words[] {
	let words: Words = { text: '', styles: [] };
	const [all, open] = [[words], [] as number[]];
	for (const { type, tag, nesting, content } of children) {
		const style = STYLES[tag as keyof typeof STYLES];
		if (type.endsWith('break')) all.push((words = { text: '', styles: [] }));
		else if (nesting > 0) open.push(words.text.length);
		else if (nesting < 0)
			words.styles.push({ from: open.pop() ?? 0, to: words.text.length, style });
		// Obsidian's inline encounter keeps its backticks, by which the scanner knows it.
		else if (type === 'code_inline') {
			const from = words.text.length;
			words.text += content.replace(/^encounter:.*/i, '`$&`');
			words.styles.push({ from, to: words.text.length, style: 'code' });
		} else words.text += content.replace(/<br ?\/?>/gi, '; ').replace(/ {2,}/g, ' ');
	}
	return all;
}
