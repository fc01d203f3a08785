import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseBackup } from '#lib/formats/backup.ts';
import { readContents } from './contents.ts';
import { recordsOf } from './items.ts';
import { KEEPS, Restoration } from './restore.ts';

const frozen = (name) => readFileSync(`tests/fixtures/formats/${name}-v1.json`, 'utf8');
const BACKUP = parseBackup(frozen('backup')).value;
const RECORDS = new Map(Object.entries(JSON.parse(frozen('records'))));
const [PARTY, FIGHT] = ['party/lanterns22', 'fight/running222'];

const after = (stored, changes) =>
	new Map([...new Map([...stored, ...changes])].filter(([, value]) => value));

/** The frozen records, as `change` leaves them. */
function changed(change) {
	const contents = structuredClone(readContents(RECORDS));
	change(contents, contents.parties[0], contents.fights[1]);
	return after(RECORDS, recordsOf(contents));
}

function restore(stored, choices = {}, backup = BACKUP) {
	const { changes, stopped } = new Restoration(stored, backup).plan(choices, (name) => `${name}*`);
	return { ...readContents(after(stored, changes)), stopped: stopped.map(({ id }) => id) };
}

const PLAYED_ON = changed((_, party, fight) => {
	party.members.pop();
	fight.steps.push(fight.steps[3]);
	fight.stepCount = 7;
});

it('restores the frozen backup to the frozen records', () => {
	expect(restore(new Map())).toEqual({ ...readContents(RECORDS), stopped: [] });
});

it('sees no difference in the order of fields, or in one that is undefined', () => {
	const stored = changed((_, party, fight) => {
		party.members[1] = { sitsOut: undefined, name: 'Bren', id: 'Bren' };
		fight.endedAt = undefined;
	});
	const { parties, encounters, fights } = new Restoration(stored, BACKUP);
	expect([parties, encounters, fights]).toMatchObject(
		Array(3).fill({ missing: [], differing: [] })
	);
});

it('replaces only what it is told to, and wholly', () => {
	expect(restore(PLAYED_ON)).toMatchObject(readContents(PLAYED_ON));
	const { parties, fights, unreadable } = restore(PLAYED_ON, { [FIGHT]: 'backup' });
	expect([parties[0].members.length, fights[1].steps.length, unreadable]).toEqual([2, 6, {}]);
});

it('keeps both parties, each in its own fight', () => {
	const { parties, fights, stopped } = restore(PLAYED_ON, { [PARTY]: 'both', [FIGHT]: 'both' });
	const stepsOf = (party) =>
		fights.find((fight) => fight.id === party.runningFight && fight.party === party.id).stepCount;
	expect(parties.map((party) => [party.name, stepsOf(party)])).toEqual([
		['The Lanterns', 7],
		['The Lanterns*', 6]
	]);
	expect(stopped).toEqual([]);
});

const IN_ANOTHER_FIGHT = changed((contents, party, fight) => {
	contents.fights.push({ ...fight, id: 'tonight' });
	party.runningFight = 'tonight';
	fight.endedAt = 1;
});

it('announces my running fight when the backup’s party takes its place', () => {
	expect(restore(IN_ANOTHER_FIGHT).stopped).toEqual([]);
	expect(restore(IN_ANOTHER_FIGHT, { [PARTY]: 'backup' }).stopped).toEqual(['tonight']);
});

it.each(KEEPS.flatMap((party) => KEEPS.map((fight) => [party, fight])))(
	'files no unfinished fight unannounced, keeping %s of the party and %s of the fight',
	(party, fight) => {
		const idle = after(
			changed((_, party) => delete party.runningFight),
			[...RECORDS.keys()].filter((key) => key.includes('running222')).map((key) => [key])
		);
		for (const stored of [PLAYED_ON, IN_ANOTHER_FIGHT, idle]) {
			const { parties, fights, stopped } = restore(stored, { [PARTY]: party, [FIGHT]: fight });
			const running = parties.flatMap(({ runningFight }) => runningFight ?? []);
			const unfinished = fights.filter(({ endedAt }) => !endedAt).map(({ id }) => id);
			expect([...running, ...stopped].sort()).toEqual(unfinished.sort());
		}
	}
);

it('moves an unreadable record aside rather than restoring over it', () => {
	const future = { version: 99, data: 'future' };
	const { parties, unreadable } = restore(after(RECORDS, [[PARTY, future]]));
	expect(parties).toEqual(BACKUP.parties);
	expect(Object.values(unreadable)).toEqual([future]);
});

it('carries a fight with a damaged step through a backup untouched', () => {
	const contents = readContents(after(RECORDS, [['step/running222/00000001', 'rot']]));
	expect(Object.values(contents.unreadable)).toContain('rot');
	expect(restore(new Map(), {}, contents)).toEqual({ ...contents, stopped: [] });
});

it('takes a stored party with a repeated hero for damaged, so that its backup still opens', () => {
	const stored = changed((_, party) => party.members.push(party.members[0]));
	const { parties, unreadable } = readContents(stored);
	expect([parties, Object.keys(unreadable)]).toEqual([[], [PARTY]]);
});
