import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { importFile } from '../../../tests/support/imports.ts';

const TEXT = 'Heroes:\r\nŽofie\r\nŠťastný Řek\r\n';
const bytesOf = (escaped) => Buffer.from(escaped, 'latin1');
const WINDOWS_1250 = bytesOf('Heroes:\r\n\x8eofie\r\n\x8a\x9dastn\xfd \xd8ek\r\n');

async function heroesIn(bytes, languages) {
	return (await importFile(bytes, languages)).value.heroes.map(({ name }) => name);
}

test.each(
	Object.entries({
		'UTF-8': Buffer.from(TEXT),
		'UTF-8 with a mark': Buffer.from(`\ufeff${TEXT}`),
		'separate accents': Buffer.from(TEXT.normalize('NFD')),
		'UTF-16LE': Buffer.from(`\ufeff${TEXT}`, 'utf16le'),
		'UTF-16BE': Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16(),
		'Windows-1250': WINDOWS_1250,
		'a stray NUL': Buffer.from(TEXT.replace('ie', 'ie\0'))
	})
)('reads %s', async (_, bytes) => {
	expect(await heroesIn(bytes)).toEqual(['Žofie', 'Šťastný Řek']);
});

test.each([
	['S\xf8ren, H\xe9l\xe8ne', ['en-GB'], ['Søren', 'Hélène']],
	['\xc8\xe2\xe0\xed, \xce\xeb\xfc\xe3\xe0', [], ['Иван', 'Ольга']],
	['\xd8eho\xf8', ['en', 'cs-CZ'], ['Řehoř']]
])('reads %j for a reader of %j', async (escaped, languages, names) => {
	expect(await heroesIn(bytesOf(escaped), languages)).toEqual(names);
});

test('says which encoding it has guessed, and only then', async () => {
	const notesOn = async (bytes) => (await importFile(bytes)).value.notes;
	expect(await notesOn(WINDOWS_1250)).toEqual([{ code: 'encoding', text: 'windows-1250' }]);
	expect(await notesOn(Buffer.from(TEXT))).toEqual([]);
	expect(await notesOn(Buffer.from('Heroes: Alda'))).toEqual([]);
});

test.each([
	['an xlsx workbook', Buffer.from('PK\x03\x04\x14\0'), 'spreadsheet'],
	['an xls workbook', Buffer.from('d0cf11e0a1b11ae1'.padEnd(48, '0'), 'hex'), 'binary'],
	['a PDF', Buffer.from('%PDF-1.7\nAlda'), 'binary'],
	['rich text', Buffer.from('{\\rtf1 Alda}'), 'binary'],
	['a web page', Buffer.from('<!doctype html>\n<p>Alda'), 'binary'],
	['UTF-16 without its mark', Buffer.from(TEXT, 'utf16le'), 'binary'],
	['gzip', gzipSync(TEXT), 'binary'],
	['zeros', new Uint8Array(64), 'binary'],
	['every byte', Uint8Array.from({ length: 256 }, (_, byte) => byte), 'binary']
])('refuses %s', async (_, bytes, code) => {
	expect((await importFile(bytes)).problem).toEqual({ code });
});
