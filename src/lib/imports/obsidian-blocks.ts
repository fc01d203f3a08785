import { filledLines } from './lines.ts';
import { MAX_BLOCK_KILOBYTES, MAX_YAML_KILOBYTES, refuse } from './problems.ts';

/** The prefix is the indent, or the "> " of a callout. */
const OPENING = /^(?<prefix>[ \t>]*)(?:`{3,}|~{3,}) ?encounter(?:-table)?[ \t]*$/im;
const CLOSING = /^\s*(?:```|~~~)/;
const SEPARATOR = /^---\s*$/;
const INLINE = /`encounter:(?<creatures>[^`\n]+)`/gi;

/** One encounter: YAML, or the comma-separated creatures of an inline code span. */
export interface Block {
	isInline: boolean;
	text: string;
	line: number;
}

export function isObsidianNote(text: string): boolean {
	return OPENING.test(text) || text.search(INLINE) >= 0;
}

/** The inside of a block, copied without its fence. "Creatures:" alone heads a plain list. */
export function isBareBlock(text: string): boolean {
	if (/^creatures:[ \t]*(?:\[|\*|&|(?:#.*)?\n\s*-)/m.test(text)) return true;
	return /^name:/im.test(text) && /^(?:creatures|players):/im.test(text);
}

export function* findBlocks(note: string): Generator<Block> {
	const isBare = !isObsidianNote(note);
	/** Undefined outside a fence. */
	let prefix = isBare ? '' : undefined;
	let block: Block | undefined;
	let lastLine = 0;
	let totalLength = 0;

	for (const { line, text } of filledLines(note)) {
		if (prefix === undefined) {
			prefix = OPENING.exec(text)?.groups?.prefix;
			for (const [, creatures = ''] of text.matchAll(INLINE)) {
				yield { isInline: true, text: creatures, line };
			}
			continue;
		}
		const inside = text.startsWith(prefix) ? text.slice(prefix.length) : text.replace(/^>/, '');
		const isClosing = CLOSING.test(inside);
		if (isClosing || SEPARATOR.test(inside)) {
			if (block) yield block;
			block = undefined;
			if (isClosing) prefix = undefined;
			continue;
		}
		// Blank lines are put back, so that the parser counts lines as the note does.
		const addition = block ? '\n'.repeat(line - lastLine) + inside : inside;
		block ??= { isInline: false, text: '', line };
		block.text += addition;
		totalLength += addition.length;
		lastLine = line;
		if (block.text.length > MAX_BLOCK_KILOBYTES * 1024 || totalLength > MAX_YAML_KILOBYTES * 1024) {
			refuse({ code: 'yaml-too-big', line: block.line });
		}
	}
	if (block) yield block;
}
