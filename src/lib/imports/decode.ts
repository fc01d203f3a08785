import { lineAt } from './lines.ts';
import { refuse } from './problems.ts';

const SAMPLE_LENGTH = 4096;
const REPLACEMENT = '\ufffd';

/** How files start, byte by byte. A zip is .xlsx, .ods or .numbers; the other is .xls. */
const SPREADSHEETS = ['PK\x03\x04', '\xd0\xcf\x11\xe0'];
const DOCUMENTS = ['%PDF-', '{\\rtf', '\x89PNG', '\xff\xd8\xff', 'GIF8', '\x1f\x8b'];
const UTF8_MARK = '\xef\xbb\xbf';

export interface Decoded {
	text: string;
	/** Nothing in a file says that it is Windows-1250, so that reading is always a guess. */
	isWindows1250: boolean;
}

/** Reads UTF-8, UTF-16 with or without its mark, or else Windows-1250. */
export function decode(bytes: Uint8Array): Decoded {
	const head = String.fromCharCode(...bytes.subarray(0, SAMPLE_LENGTH));
	if (SPREADSHEETS.some((mark) => head.startsWith(mark))) refuse({ code: 'spreadsheet' });
	if (DOCUMENTS.some((mark) => head.startsWith(mark))) refuse({ code: 'binary' });

	const utf16 = detectUtf16(head);
	const text = new TextDecoder(utf16 ?? 'utf-8').decode(bytes);
	if (isBinary(text)) refuse({ code: 'binary' });
	const damage = text.indexOf(REPLACEMENT);
	if (damage < 0 || (!utf16 && isUtf8(bytes))) return { text, isWindows1250: false };

	if (utf16 || head.startsWith(UTF8_MARK) || isPartlyUtf8(text)) {
		refuse({ code: 'mixed-encoding', line: lineAt(text, damage) });
	}
	return { text: new TextDecoder('windows-1250').decode(bytes), isWindows1250: true };
}

function isUtf8(bytes: Uint8Array): boolean {
	try {
		new TextDecoder('utf-8', { fatal: true }).decode(bytes);
		return true;
	} catch {
		return false;
	}
}

/** Without a mark, UTF-16 shows in Latin letters: every other byte is zero. */
function detectUtf16(head: string): 'utf-16le' | 'utf-16be' | undefined {
	if (head.startsWith('\xff\xfe')) return 'utf-16le';
	if (head.startsWith('\xfe\xff')) return 'utf-16be';
	const zerosAt = (parity: number): number =>
		Array.from(head).filter((byte, at) => byte === '\0' && at % 2 === parity).length;
	const [even, odd] = [zerosAt(0), zerosAt(1)];
	if (Math.abs(even - odd) <= head.length / 4) return undefined;
	return odd > even ? 'utf-16le' : 'utf-16be';
}

/** A stray control character is tidied away; in compressed data one byte in nine is one. */
function isBinary(text: string): boolean {
	const sample = text.slice(0, SAMPLE_LENGTH);
	const controls = sample.match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0;
	return controls > Math.max(2, sample.length / 50);
}

/** Windows-1250 forms valid UTF-8 only by accident, and then hardly ever a Latin letter. */
function isPartlyUtf8(text: string): boolean {
	return /[\u00c0-\u017f]/.test(text);
}
