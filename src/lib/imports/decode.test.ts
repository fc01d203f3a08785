import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { heroesOf, imported, problemOf } from '../../../tests/support/imports.ts';

const TEXT = 'Heroes:\r\nŽofie\r\nŠťastný Řek\r\n';
const WINDOWS_1250 = Buffer.from('Heroes:\r\n\x8eofie\r\n\x8a\x9dastn\xfd \xd8ek\r\n', 'latin1');

test.each(
	Object.entries({
		'UTF-8': Buffer.from(TEXT),
		'UTF-8 with a mark': Buffer.from(`\ufeff${TEXT}`),
		'separate accents': Buffer.from(TEXT.normalize('NFD')),
		'UTF-16LE': Buffer.from(`\ufeff${TEXT}`, 'utf16le'),
		'UTF-16BE': Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16(),
		'UTF-16LE without a mark': Buffer.from(TEXT, 'utf16le'),
		'UTF-16BE without a mark': Buffer.from(TEXT, 'utf16le').swap16(),
		'Windows-1250': WINDOWS_1250,
		'a stray NUL': Buffer.from(TEXT.replace('ie', 'ie\0'))
	})
)('reads %s', (_, bytes) => {
	expect(heroesOf(bytes)).toEqual(['Žofie', 'Šťastný Řek']);
});

test('says that Windows-1250 is a guess', () => {
	expect(imported(WINDOWS_1250).notes).toEqual([{ code: 'windows-1250' }]);
});

test('a replacement character that is properly encoded is no sign of another encoding', () => {
	expect(heroesOf(Buffer.from('Al\ufffdda'))).toEqual(['Al\ufffdda']);
});

test('names the line where two encodings meet', () => {
	const mixed = Buffer.concat([Buffer.from(TEXT), WINDOWS_1250]);
	expect(problemOf(mixed)).toEqual({ code: 'mixed-encoding', line: 5 });
});

test.each([
	['an xlsx workbook', Buffer.from('PK\x03\x04\x14\0'), 'spreadsheet'],
	['an xls workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'spreadsheet'],
	['a PDF', Buffer.from('%PDF-1.7\nAlda'), 'binary'],
	['rich text', Buffer.from('{\\rtf1 Alda}'), 'binary'],
	['a web page', Buffer.from('<!doctype html>\n<p>Alda'), 'binary'],
	['gzip', gzipSync(TEXT), 'binary'],
	['zeros', new Uint8Array(64), 'binary'],
	['every byte', Uint8Array.from({ length: 256 }, (_, byte) => byte), 'binary']
])('refuses %s', (_, bytes, code) => {
	expect(problemOf(bytes)).toEqual({ code });
});
