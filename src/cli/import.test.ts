import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { MAX_IMPORT_BYTES } from '#lib/imports/index.ts';
import { fixture } from '../../tests/support/imports.ts';

/** Runs the built command, as `npm test` has it. */
function runImport(args, input = '') {
	const command = ['bin/greenside.js', 'import', ...args];
	return spawnSync(process.execPath, command, { input, encoding: 'utf8' });
}

test('prints a file as JSON', () => {
	const { status, stdout, stderr } = runImport(['tests/fixtures/imports/table.csv', '--json']);
	expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
	expect(JSON.parse(stdout)).toEqual(JSON.parse(fixture('own.json')));
});

test('prints standard input for people, with its notes apart', () => {
	const { stdout, stderr } = runImport(['-', '--side', 'enemies'], 'Ogre, 1d4 rats (hidden)');
	expect(stdout).toBe('Encounter\n  1x Ogre\n  2x rats (hidden)\n');
	expect(stderr).toMatch(/^note: Line 1: .*1d4.*\n$/);
});

test.each([
	[['-'], '\n501 rats', 'standard input: Line 2: There are more than 500 enemies'],
	[['-'], Buffer.alloc(MAX_IMPORT_BYTES + 1, 'a'), 'larger than 20 MB'],
	[['missing.csv'], '', 'missing.csv: no such file'],
	[['src'], '', 'is a folder'],
	[['-', '--side', 'left'], '', '--side takes heroes or enemies']
])('refuses %j in one line (%#)', (args, input, cause) => {
	const { status, stdout, stderr } = runImport(args, input);
	expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
	expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
});
