import { parseJson } from '#lib/formats/json.ts';
import type { Draft } from './draft.ts';
import { isFiveETools, readFiveETools } from './five-e-tools.ts';
import { isFoundryActor, readFoundryActors } from './foundry.ts';
import { isImprovedInitiative, readImprovedInitiative } from './improved-initiative.ts';
import { hasMoreLines, lineAt } from './lines.ts';
import { readObsidian } from './obsidian.ts';
import { isBareBlock, isObsidianNote } from './obsidian-blocks.ts';
import { isOwnJson, readOwnJson } from './own-json.ts';
import { readPlainList } from './plain-list.ts';
import { MAX_LINES, refuse } from './problems.ts';
import { readTable } from './table.ts';
import { findHeader } from './table-header.ts';

const CODE_FENCE = /^(?:```|~~~).*$/gm;
const COMMENT_LINE = /^[ \t]*\/\/.*$/gm;
/** A list may start with a bracket too: "[x] Alda", "[[Alda]]". */
const JSON_START = /^(?:\{|\[(?! ?\] |\[?\p{L}))/u;
const MARKUP_START = /^<(?:[?!]|html)/i;
const DOCUMENT_START = /^(?:%PDF-|\{\\rtf)/;
const SAMPLE_LENGTH = 4096;
const BACKUP_MARK = /"format"\s*:\s*"greenside-backup"/;

/** Tells the format from the text alone: pasted text has no file name, and files get renamed. */
export function readAnyFormat(raw: string, draft: Draft): void {
	if (raw.startsWith('PK\x03\x04')) refuse({ code: 'spreadsheet' });
	if (isBinary(raw)) refuse({ code: 'binary' });
	const text = raw.replace(/^\ufeff+/, '').replace(/\r\r?\n|[\r\u2028]/g, '\n');
	// Lines are emptied rather than removed, so that the rest keep their numbers.
	const unfenced = text.replace(CODE_FENCE, '');
	const code = unfenced.replace(COMMENT_LINE, '');
	if (JSON_START.test(code.trimStart())) return readJson(code, draft);
	if (isObsidianNote(text)) return readObsidian(text, draft);
	if (isBareBlock(unfenced)) return readObsidian(unfenced, draft);
	if (MARKUP_START.test(code.trimStart())) refuse({ code: 'binary' });

	if (hasMoreLines(unfenced, MAX_LINES)) refuse({ code: 'too-many-lines' });
	const header = findHeader(unfenced);
	if (header) readTable(unfenced, header, draft);
	else readPlainList(unfenced, draft);
}

function readJson(text: string, draft: Draft): void {
	if (BACKUP_MARK.test(text)) refuse({ code: 'backup' });
	const data = parseOrRefuse(text);
	const actors = Array.isArray(data) ? data : [data];
	if (isImprovedInitiative(data)) readImprovedInitiative(data, draft);
	else if (actors.some(isFoundryActor)) readFoundryActors(actors, draft);
	else if (isFiveETools(data)) readFiveETools(data, draft);
	else if (isOwnJson(data)) readOwnJson(data, draft);
	else refuse({ code: 'unknown-json' });
}

/** Each engine words its error in its own way, and not every one says where. */
function parseOrRefuse(text: string): unknown {
	const json = parseJson(text);
	if (json.ok) return json.value;
	if (json.problem.code === 'too-deep') refuse(json.problem);
	const { position, line } =
		/position (?<position>\d+)|line (?<line>\d+)/.exec(json.problem.cause)?.groups ?? {};
	const lineAtPosition = position === undefined ? undefined : lineAt(text, Number(position));
	refuse({ code: 'broken-json', line: line === undefined ? lineAtPosition : Number(line) });
}

/** A stray control character is tidied away; in compressed data one byte in nine is one. */
function isBinary(text: string): boolean {
	const sample = text.slice(0, SAMPLE_LENGTH);
	const controls = sample.match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0;
	return DOCUMENT_START.test(sample) || controls > Math.max(2, sample.length / 50);
}
