import { expect, test } from '../rig/fixtures.ts';
import { upload } from '../support/downloads.ts';
import { Screen } from '../support/screen.ts';
import { makeWorkbook } from '../support/workbook.ts';

const NOTE = `# The pier
The ferryman is nervous and will not say why.

**Enemies:**
- 2 eels (9 HP)
- Bren
- Crab (4)`;

const previewOf = (page) => page.getByRole('region', { name: 'What will be added' });

test('a row is moved and a left-out line is taken before anything is stored', async ({ page }) => {
	const screen = new Screen(page);
	await screen.gather('Alda');
	await screen.press('Import a list');
	await screen.dialog.getByRole('textbox').fill(NOTE);

	await screen.press(/Bren/, screen.dialog);
	await screen.dialog.getByRole('radio', { name: 'Heroes' }).check();
	await screen.press('Done', screen.dialog);
	await screen.press(/^Crab/, screen.dialog);
	await screen.expectAccessible();
	await screen.dialog.getByLabel('Who, and how many?').fill('4 crabs, hidden');
	await screen.press('Done', screen.dialog);
	await expect(previewOf(page)).toContainText(
		/Heroes.*Bren.*The pier.*2×\s*eels.*4×\s*crabs\s*hidden/s
	);

	await screen.press('Add', screen.dialog);
	expect(Object.keys(await screen.cards())).toEqual(['Alda', 'Bren']);
	await expect(page.getByRole('button', { name: 'The pier' })).toBeVisible();
});

test('a large workbook is read under the security policy', async ({ page }) => {
	const screen = new Screen(page);
	await screen.gather('Alda');
	await screen.press('Import a list');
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

test('the field for enemies shows how each word was understood', async ({ page }) => {
	const screen = new Screen(page);
	await screen.gather('Alda');
	await screen.press('Add enemies');
	await screen.dialog.getByLabel('Hit points (optional)').fill('100');
	await screen.dialog.getByLabel('Who, and how many?').fill('Boss, 4 goblins and a spider, hidden');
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
		await expect(previewOf(page)).toContainText('eels');
		await page.reload();
		await expect(page.getByRole('button', { name: 'Import a list' })).toBeVisible();
		await expect(previewOf(page)).toHaveCount(0);
	});
});
