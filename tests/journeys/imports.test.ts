import { expect, test } from '../rig/fixtures.ts';
import { upload } from '../support/downloads.ts';
import { Screen } from '../support/screen.ts';
import { makeWorkbook } from '../support/workbook.ts';

const NOTE = `# The drowned crypt
The stair ends in black water. Behind the portcullis wait 3 gnolls (hp 9, 7, 7) with slings.

2 spiders, hidden in the vault, drop on whoever stays behind.

If it goes badly, the warden comes down. <script>alert(1)</script> [A map](javascript:alert(1))

Clock: Flooding 0/6

Treasure: 40 gp, and a silver bell.`;

const previewOf = (page) => page.getByRole('region', { name: 'What will be added' });

test('a note is marked, corrected by touch, imported again and read in the fight', async ({
	page
}) => {
	const screen = new Screen(page);
	const roster = page.getByRole('list', { name: 'In the fight' });
	await page.setViewportSize({ width: 360, height: 740 });
	await screen.gather('Alda');
	await screen.goTo('Prep');
	await screen.press('Import a list or a note');
	await screen.dialog.getByRole('textbox').fill(NOTE);
	await expect(screen.dialog.getByRole('status')).toContainText('5 enemies, 1 clock');
	await expect(screen.dialog.locator('a, script')).toHaveCount(0);

	await screen.click(screen.group('The note').getByText('warden', { exact: true }));
	await screen.press('Enemy', screen.dialog);
	await screen.dialog.getByLabel('HP', { exact: true }).fill('30');
	await screen.expectAccessible();
	await screen.press('Back to the note');
	await page.reload();
	await screen.press('Import a list or a note');
	await expect(roster).toContainText(/spiders\s*hidden\s*no HP or AC.*warden\s*30 HP/s);
	await screen.press('Save the encounter');

	await screen.press('Import a list or a note');
	await screen.dialog.getByRole('textbox').fill(NOTE.replace('2 spiders', '4 spiders'));
	await expect(screen.dialog).toContainText('Updates');
	await screen.press('Save the encounter');
	await expect(screen.row('The drowned crypt')).toContainText(/4×.*spiders.*warden.*30 HP/s);

	await screen.press('Start');
	await screen.fromMenu('Notes');
	await expect(screen.dialog).toContainText('a silver bell');
	await expect(screen.dialog.getByText('The drowned crypt')).toHaveCount(1);
});

test('a touched word stays in sight when its mark cuts the note into one more part', async ({
	page
}) => {
	const screen = new Screen(page);
	const rooms = [1, 2, 3, 4].map((number) => `# Room ${number}\n- 2 eels`);
	await page.setViewportSize({ width: 360, height: 740 });
	await screen.gather('Alda');
	await screen.press('Import a list or a note');
	await screen.dialog
		.getByRole('textbox')
		.fill(`${rooms.join('\n')}\n# Vault\nIt is where the warden is.`);
	await screen.click(screen.group('The note').getByText('warden', { exact: true }));
	await screen.press('Enemy', screen.dialog);
	await expect(screen.dialog.locator('summary')).toHaveCount(5);
	await expect(screen.group('The note').getByRole('button', { name: 'warden' })).toBeInViewport();
});

test('an adventure stays unfolded while one of its parts is edited', async ({ page }) => {
	const screen = new Screen(page);
	const rooms = [1, 2, 3, 4, 5].map((number) => `## Room ${number}\n- 2 eels`);
	await screen.gather('Alda');
	await screen.goTo('Prep');
	await screen.press('Import a list or a note');
	await screen.dialog.getByRole('textbox').fill(`# The abbey\n${rooms.join('\n')}`);
	await screen.press('Save 5 parts');
	await screen.click(page.locator('summary', { hasText: 'The abbey' }));
	await screen.click(screen.row('Room 3').getByText('Room 3'));
	await screen.press('Edit the text');
	await screen.dialog.locator('textarea').fill('## Room 3\n- 4 eels');
	await screen.press('Done');
	await expect(screen.row('Room 3')).toContainText(/4×.*eels/s);
	await expect(screen.row('Room 3')).toBeVisible();
});

test('three touches make an enemy of missed words, with the hit points that the note gives', async ({
	page
}) => {
	const screen = new Screen(page);
	const touch = (word) => screen.click(screen.group('The note').getByText(word, { exact: true }));
	await page.setViewportSize({ width: 360, height: 740 });
	await screen.gather('Alda');
	await screen.press('Import a list or a note');
	await screen.dialog
		.getByRole('textbox')
		.fill('Soon 3 dire wolves come, and it takes 37 to fell one.');
	await touch('dire');
	await screen.press('Enemy', screen.dialog);
	await expect(screen.dialog).toContainText('touch that number');
	await touch('37');
	await screen.press('Back to the note');
	await expect(page.getByRole('list', { name: 'In the fight' })).toContainText(
		/3×\s*dire wolves\s*37 HP/
	);
});

test('the keyboard alone marks words, and takes a mark away', async ({ page }) => {
	const screen = new Screen(page);
	await page.goto('/library/');
	await screen.press('New encounter');
	await screen.dialog.getByLabel('Note, hidden').fill('Then old Marta comes.\n\n- 2 eels');
	await screen.press('Show the marks');
	const type = async (...keys) => {
		for (const key of keys) await page.keyboard.press(key);
	};
	await type('Tab', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
	await expect(screen.button('Enemy')).toBeFocused();
	await type('Tab', 'Enter');
	await screen.button('Back to the note').press('Enter');
	await type('ArrowDown', 'Enter');
	await screen.button('Remove the mark').press('Enter');
	await expect(screen.dialog.getByRole('status')).toContainText(/^1 ally\./);
	await page.goBack();
	await expect(screen.row('Encounter')).toContainText(/Marta.*ally/);
});

test('a row of a table is moved and a left-out one is taken, and both outlast Back and a reload', async ({
	page
}) => {
	const screen = new Screen(page);
	await screen.gather('Alda');
	await screen.press('Import a list or a note');
	await screen.dialog
		.getByRole('textbox')
		.fill('fight,monster,count\nThe pier,eels,2\n,Bren,1\n,Crab,some');

	await screen.press(/Bren/, screen.dialog);
	await screen.dialog.getByRole('radio', { name: 'Heroes' }).check();
	await screen.press('Done', screen.dialog);
	await screen.press(/Crab/, screen.dialog);
	await screen.expectAccessible();
	await screen.dialog.getByLabel('Who, and how many?').fill('4 crabs, hidden');
	await screen.press('Done', screen.dialog);
	for (const leave of [() => page.goBack(), () => page.reload()]) {
		await leave();
		await screen.press('Import a list or a note');
		await expect(previewOf(page)).toContainText(
			/Heroes.*Bren.*The pier.*2×\s*eels.*4×\s*crabs\s*hidden/s
		);
	}

	await screen.press('Add', screen.dialog);
	expect(Object.keys(await screen.cards())).toEqual(['Alda', 'Bren']);
	await expect(page.getByRole('button', { name: 'The pier' })).toBeVisible();
});

test('a large workbook is read under the security policy', async ({ page }) => {
	const screen = new Screen(page);
	await screen.gather('Alda');
	await screen.press('Import a list or a note');
	const workbook = Buffer.from(
		makeWorkbook(
			{
				Pier: [
					['Monster', 'Qty'],
					['Eel', 2]
				]
			},
			1e6
		)
	);
	await upload(page, () => screen.press('Pick files'), { 'prep.xlsx': workbook });
	await expect(previewOf(page)).toContainText(/Pier.*2×\s*Eel/s);
});

test('the field for enemies shows how each word was understood, and outlasts Back', async ({
	page
}) => {
	const screen = new Screen(page);
	await screen.gather('Alda');
	await screen.press('Add enemies');
	await screen.dialog.getByLabel('Hit points (optional)').fill('100');
	await screen.dialog.getByLabel('Who, and how many?').fill('Boss, 4 goblins and a spider, hidden');
	await page.goBack();
	await screen.press('Add enemies');
	await expect(page.getByRole('group', { name: 'Understood as' })).toHaveText(
		/^1×\s*Boss\s*100 HP\s*4×\s*goblins\s*1×\s*spider\s*hidden\s*$/
	);
	await screen.press('Add', screen.dialog);
	await expect(page.getByRole('button', { name: 'spider hidden' })).toBeVisible();
});

test.describe('installed', () => {
	test.use({ serviceWorkers: 'allow' });

	test('a file shared to the app is previewed, once', async ({ page }) => {
		await new Screen(page).gather('Alda');
		await page.waitForFunction(() => navigator.serviceWorker.controller);
		const landing = await page.evaluate(async (note) => {
			const { href } = document.querySelector('link[rel=manifest]');
			const { action, method, params } = (await (await fetch(href)).json()).share_target;
			const body = new FormData();
			body.append(params.files[0].name, new File([note], 'pier.md'));
			return (await fetch(new URL(action, href), { method, body })).url;
		}, NOTE);
		await page.goto(landing);
		await expect(previewOf(page)).toContainText('gnolls');
		await page.reload();
		await expect(page.getByRole('button', { name: 'Import a list or a note' })).toBeVisible();
		await expect(previewOf(page)).toHaveCount(0);
	});
});
