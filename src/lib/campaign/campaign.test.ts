import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { parseBackup } from '#lib/formats/backup.ts';
import { Restoration } from '#lib/storage/restore.ts';
import { VirtualGame } from '../../../tests/support/virtual-game.ts';
import { Archive } from './archive.ts';
import { Campaign } from './campaign.ts';

const BACKUP = parseBackup(readFileSync('tests/fixtures/formats/backup-v1.json', 'utf8')).value;

let campaign, archive, store;

beforeEach(async () => {
	vi.stubGlobal('indexedDB', new IDBFactory());
	vi.stubGlobal('navigator', {});
	vi.stubGlobal(
		'BroadcastChannel',
		class {
			postMessage() {}
		}
	);
	const { devices } = new VirtualGame().game;
	campaign = new Campaign(devices);
	archive = new Archive(campaign);
	({ store } = campaign.tab);
	campaign.tab.start();
	await campaign.tab.inTurn(async () => {});
});
afterEach(() => vi.restoreAllMocks());

async function restore() {
	const stored = await store.read('');
	return archive.edit(stored, new Restoration(stored, BACKUP).plan({}, String).changes);
}

it('undoes a restore that nothing has been built on', async () => {
	const { value: edit } = await restore();
	expect(campaign.game.live.fight.round).toBe(2);
	expect((await archive.undo(edit)).ok).toBe(true);
	expect([campaign.game.live, await store.read('')]).toEqual([undefined, new Map()]);
});

it.each([
	['a step', () => campaign.game.live.say({ do: 'next-round' })],
	['a new fight', () => (campaign.endFight(), campaign.startFight())],
	['a new name', () => campaign.encounters.save([{ ...BACKUP.encounters[0], name: 'Ford' }])]
])('does not undo a restore after %s', async (_, work) => {
	const { value: edit } = await restore();
	await work();
	const stored = await store.read('');
	expect(await archive.undo(edit)).toEqual({ ok: false, problem: 'changed-since' });
	expect(await store.read('')).toEqual(stored);
});

it('does not undo a deletion over what has come back since', async () => {
	await restore();
	const { value: deletion } = await archive.remove('encounter', 'bridge2222');
	expect(campaign.encounters.all).toEqual([]);
	await restore();
	expect(await archive.undo(deletion)).toEqual({ ok: false, problem: 'changed-since' });
});

it('leaves no trace of a restore that the quota refuses, and goes on saving the fight', async () => {
	campaign.game.changeParty({ ...campaign.game.party, members: [{ id: 'Xena', name: 'Xena' }] });
	await campaign.startFight();
	await store.settle();
	const stored = await store.read('');
	const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
		throw new DOMException('', 'QuotaExceededError');
	});
	expect(await restore()).toEqual({ ok: false, problem: 'full' });
	put.mockRestore();
	expect([...(await store.read('')).keys()]).toEqual([...stored.keys()]);

	campaign.game.live.say({ do: 'next-round' });
	await store.settle();
	expect((await campaign.tab.database.read('step/')).size).toBe(1);
});

it('adds 1,000 encounters with one commit and one redraw, in order', async () => {
	const commit = vi.spyOn(campaign.tab.database, 'commit');
	const redraw = vi.fn();
	campaign.encounters.listen(redraw);
	const rooms = Array.from({ length: 1000 }, (_, n) => ({
		id: `e${n}`,
		name: `Room ${n}`,
		enemies: []
	}));
	campaign.encounters.save(rooms.toReversed());
	await store.settle();
	expect([commit.mock.calls.length, redraw.mock.calls.length]).toEqual([1, 1]);
	expect(campaign.encounters.all).toEqual(rooms);
});
