import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';

const FILE = 'tests/fixtures/traces/rules/ambush.jsonl';
const TRACE = readFileSync(FILE, 'utf8');

function replay(args, input = '') {
	return spawnSync(process.execPath, ['bin/greenside.js', 'replay', ...args], {
		input,
		encoding: 'utf8'
	});
}

const STATES = [
	'{"t":0,"round":1,"phase":"enemies","now":[],"heroes":{"Alda":{"colour":"red","tapped":false},"Bren":{"colour":"red","tapped":false}},"enemies":{}}',
	'{"t":15,"round":1,"phase":"red","now":["Bren"],"heroes":{"Alda":{"colour":"green","tapped":true},"Bren":{"colour":"red","tapped":false}},"enemies":{}}',
	''
].join('\n');

it.each([
	['as it is', TRACE],
	['gzipped', gzipSync(TRACE)],
	['with a BOM, CRLF and empty lines', `\ufeff${TRACE.replaceAll('\n', '\r\n\r\n')}`],
	['as UTF-16', Buffer.from(`\ufeff${TRACE}`, 'utf16le')],
	['as gzipped UTF-16BE', gzipSync(Buffer.from(`\ufeff${TRACE}`, 'utf16le').swap16())]
])('prints the start and each change of a trace %s', (_, input) => {
	expect(replay(['-', '--json'], input)).toMatchObject({ status: 0, stdout: STATES });
});

it('prints no direction control as it is', () => {
	const { status, stdout } = replay(['-', '--json'], TRACE.replaceAll('Alda', 'Al\u202eda'));
	expect([status, /\p{Bidi_Control}/u.test(stdout)]).toEqual([0, false]);
});

it('tells the fight in words', () => {
	expect(replay([FILE]).stdout).toMatch(
		/0:15.00 {2}Alda succeeded: green.*\n.*Alda GT, Bren R \| Now: Bren/
	);
});

it.each([
	[['-'], `${TRACE}{"t":`, 'line 5: not JSON'],
	[['-'], '', 'line 1: the trace is empty'],
	[['-'], gzipSync(TRACE).subarray(0, 60), 'gzip data is cut short'],
	[['missing.jsonl'], '', 'missing.jsonl: no such file'],
	[[FILE, '--fast'], '', "Unknown option '--fast'"],
	[[], '', 'name one file']
])('refuses %j in one line (%#)', (args, input, cause) => {
	const { status, stderr } = replay(args, input);
	expect([status, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
});
