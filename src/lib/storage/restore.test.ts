import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseBackup } from '#lib/formats/backup.ts';
import { readHoldings } from './holdings.ts';
import { compareWith, planRestore, reverse } from './restore.ts';

const frozen = (name) => readFileSync(`tests/fixtures/formats/${name}-v1.json`, 'utf8');
const BACKUP = parseBackup(frozen('backup')).value;
const RECORDS = new Map(Object.entries(JSON.parse(frozen('records'))));

const after = (stored, changes) =>
	new Map([...new Map([...stored, ...changes])].filter(([, value]) => value));

it('restores the frozen backup to the frozen records', () => {
	expect(after(new Map(), planRestore(new Map(), BACKUP, false))).toEqual(RECORDS);
	expect(compareWith(RECORDS, BACKUP)).toEqual({ missing: [], differing: [] });
});

it('replaces a fight that has gone on only when told to, wholly, and reversibly', () => {
	const fight = RECORDS.get('fight/running222');
	const stored = after(RECORDS, [
		['fight/running222', { ...fight, data: { ...fight.data, stepCount: 7 } }],
		['step/running222/00000006', RECORDS.get('step/running222/00000003')]
	]);
	expect(planRestore(stored, BACKUP, false).size).toBe(0);
	const changes = planRestore(stored, BACKUP, true);
	expect(after(stored, changes)).toEqual(RECORDS);
	expect(after(RECORDS, reverse(stored, changes))).toEqual(stored);
});

it('moves an unreadable record aside rather than restoring over it', () => {
	const future = { version: 2, data: 'future' };
	const stored = after(RECORDS, [['party/lanterns22', future]]);
	const { parties, unreadable } = readHoldings(after(stored, planRestore(stored, BACKUP, false)));
	expect(parties).toEqual(BACKUP.parties);
	expect(Object.values(unreadable)).toEqual([future]);
});

it('carries a fight with a damaged step through a backup untouched', () => {
	const stored = after(RECORDS, [['step/running222/00000001', 'rot']]);
	const holdings = readHoldings(stored);
	expect(holdings.fights).toHaveLength(1);
	expect(after(new Map(), planRestore(new Map(), holdings, false))).toEqual(stored);
});

it.each([
	['name,count', { code: 'not-a-backup' }],
	['{"format":"greenside-backup","version":2}', { code: 'newer', version: 2 }],
	[
		frozen('backup').replace('"stepCount":6', '"stepCount":7'),
		{ code: 'damaged', cause: '"fights.1" has lost some of its steps' }
	]
])('refuses a bad backup (%#)', (text, problem) => {
	expect(parseBackup(text)).toEqual({ ok: false, problem });
});
