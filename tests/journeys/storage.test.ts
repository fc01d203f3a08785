import { readFileSync } from 'node:fs';
import { expect, test } from '../rig/fixtures.ts';
import { downloaded, upload } from '../support/downloads.ts';
import { survivesKills } from '../support/kills.ts';
import { plant, storedText } from '../support/plant.ts';
import { Screen } from '../support/screen.ts';

const FROZEN_RECORDS = JSON.parse(readFileSync('tests/fixtures/formats/records-v1.json', 'utf8'));

async function backupOf(screen) {
	return JSON.parse(await downloaded(screen.page, () => screen.press('Download a backup')));
}

test('what the first release stored opens whole', async ({ page }) => {
	const screen = new Screen(page);
	await plant(page, FROZEN_RECORDS);
	await page.goto('/');
	await screen.expectCards({ Alda: 'RT', Bren: 'G', Žofie: 'R' });
	await expect(page.getByRole('group', { name: 'Dragon' })).toContainText('80/90 HP');
	await screen.press('Undo');
	await screen.press('Undo');
	await screen.expectRound(1);
});

test('newer and damaged data is kept, and offered for download', async ({ page }) => {
	const screen = new Screen(page);
	const records = { 'party/a': { version: 2, data: 'future' }, 'party/b': { version: 1, data: 7 } };
	await plant(page, records);
	await screen.gather('Alda');
	await expect.poll(() => storedText(page)).toContain('Alda');
	await page.reload();
	await expect(page.getByText('It is kept as it is')).toBeVisible();
	expect(await backupOf(screen)).toMatchObject({
		unreadable: records,
		parties: [{ members: [{ name: 'Alda' }] }]
	});
});

test('the warning about damaged data does not flash while a fight resumes', async ({ page }) => {
	await plant(page, { ...FROZEN_RECORDS, 'party/damaged': { version: 1, data: 7 } });
	await page.addInitScript(() => {
		window.hasWarned = false;
		new MutationObserver(() => {
			window.hasWarned ||= document.body?.innerText.includes('It is kept as it is') ?? false;
		}).observe(document, { childList: true, subtree: true });
	});
	await page.goto('/');
	await new Screen(page).expectCards({ Alda: 'RT', Bren: 'G', Žofie: 'R' });
	expect(await page.evaluate(() => window.hasWarned)).toBe(false);
});

for (const [name, breakStore, explanation] of [
	['a newer database', (page) => plant(page, {}, 2), 'A newer Greenside stored your data'],
	[
		'no IndexedDB',
		(page) => page.addInitScript(() => delete window.indexedDB),
		'storage is unavailable'
	]
]) {
	test(`with ${name}, play goes on and can be downloaded`, async ({ page }) => {
		const screen = new Screen(page);
		await breakStore(page);
		await screen.gather('Alda, Bren');
		await screen.start();
		await screen.roll('Alda', 'Success');
		await expect(page.getByText(explanation)).toBeVisible();
		await expect(page.getByText('Not saved')).toBeVisible();
		expect((await backupOf(screen)).fights).toMatchObject([
			{ steps: [{ events: [{ hero: 'Alda' }] }] }
		]);
	});
}

test('a full store is shown at once, and catches up when there is room', async ({ page }) => {
	const screen = new Screen(page);
	await screen.gather('Alda, Bren');
	await screen.start();
	await page.evaluate(() => {
		const { put } = IDBObjectStore.prototype;
		window.makeRoom = () => (IDBObjectStore.prototype.put = put);
		IDBObjectStore.prototype.put = () => {
			throw new DOMException('', 'QuotaExceededError');
		};
	});
	await screen.roll('Alda', 'Failure');
	await expect(page.getByText('storage is full')).toBeVisible();
	await screen.expectAccessible();
	await page.evaluate(() => void window.makeRoom());
	await screen.roll('Bren', 'Failure');
	await screen.expectSaved();
	await page.reload();
	await screen.expectCards({ Alda: 'RT', Bren: 'RT' });
});

test('a store that stops answering is not taken for an empty one', async ({ page }) => {
	const screen = new Screen(page);
	await screen.gather('Alda, Bren');
	await screen.start();
	await screen.roll('Alda', 'Failure');
	await screen.expectSaved();
	await page.evaluate(() => {
		IDBDatabase.prototype.transaction = () => {
			throw new DOMException('', 'UnknownError');
		};
	});
	await screen.roll('Bren', 'Failure');
	const { parties, fights, unreadable } = await backupOf(screen);
	expect([parties[0].members.length, fights[0].steps.length, unreadable]).toEqual([2, 2, {}]);
	await expect(page.getByText('holds only the party and the fight')).toBeVisible();

	await screen.fromMenu('Campaign and backup');
	const backup = readFileSync('tests/fixtures/formats/backup-v1.json', 'utf8');
	await upload(page, () => screen.press('Restore a backup'), { 'backup.json': backup });
	await expect(screen.dialog).toContainText('nothing is restored');
});

test('typed and prepared enemies together keep to the limit', async ({ page }) => {
	const screen = new Screen(page);
	const swarm = { id: 'e', name: 'Sewer', enemies: [{ name: 'Rat', count: 500 }] };
	await plant(page, { 'encounter/e': { version: 1, data: swarm } });
	await screen.gather('Alda');
	await screen.addEnemies('ogre');
	await screen.press('Sewer');
	await expect(page.getByText(/at most 500/)).toBeVisible();
	await expect(screen.button('Start the fight')).toBeVisible();
});

for (const hasLocks of [true, false]) {
	test(`two tabs never fork the fight, ${hasLocks ? 'with' : 'without'} Web Locks`, async ({
		page,
		context
	}) => {
		if (!hasLocks) await context.addInitScript(() => delete Navigator.prototype.locks);
		const first = new Screen(page);
		await first.gather('Alda, Bren');
		await first.start();
		await first.expectSaved();
		const second = new Screen(await context.newPage());
		await second.page.goto('/');
		const [owner, follower] = hasLocks ? [first, second] : [second, first];

		await owner.roll('Alda', 'Failure');
		await follower.expectCards({ Alda: 'RT' });
		await expect(follower.button('Undo')).toBeHidden();
		await follower.press('Take over here');
		await follower.roll('Bren', 'Success');
		await owner.expectCards({ Alda: 'RT', Bren: 'GT' });
		await expect(owner.button('Take over here')).toBeVisible();

		await follower.page.close();
		if (!hasLocks) await owner.press('Take over here');
		await owner.press('Undo');
		await owner.expectCards({ Alda: 'RT', Bren: 'G' });
	});
}

test('killing the page loses nothing that was shown as saved', ({ context }) =>
	survivesKills(context, 3));

test('a fight asks for lasting storage and keeps the screen awake', async ({ page }) => {
	const asked = [];
	await page.exposeFunction('ask', (what) => void asked.push(what));
	await page.addInitScript(() => {
		navigator.storage.persist = () => window.ask('persist');
		navigator.wakeLock.request = (type) => window.ask(type);
	});
	const screen = new Screen(page);
	await screen.gather('Alda');
	await screen.start();
	await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
	await expect.poll(() => asked.toSorted()).toEqual(['persist', 'screen', 'screen']);
});

test.describe('in a Safari tab', () => {
	test.use({ userAgent: 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.0 Safari/604.1' });

	test('eviction is warned of, with a backup at hand', async ({ page }) => {
		const screen = new Screen(page);
		await screen.gather('Alda');
		await expect(page.getByText(/after seven days.*its own storage/)).toBeVisible();
		expect((await backupOf(screen)).parties).toHaveLength(1);
	});
});
