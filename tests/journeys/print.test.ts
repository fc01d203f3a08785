import { expect, test } from '../rig/fixtures.ts';
import { printToPaper } from '../support/paper.ts';
import { Screen } from '../support/screen.ts';

function expectSize(box, width, height) {
	expect(box.width).toBeCloseTo(width, 0);
	expect(box.height).toBeCloseTo(height, 0);
}

test('printed cards are poker size, and their QR codes play', async ({ page }) => {
	const screen = new Screen(page);
	await screen.gather('Žofie');
	await screen.start();
	await screen.expectSaved();
	await page.goto('/print/');
	await page.getByLabel('QR codes').check();
	await expect(page.getByRole('alert')).toContainText('opens on this device only');
	await screen.expectAccessible();

	// Safari never matches a page's name.
	await page.evaluate(() =>
		document.querySelectorAll('*').forEach(({ style }) => (style.page = 'auto'))
	);
	await page.emulateMedia({ colorScheme: 'dark' });
	await page.getByLabel('The GM’s card').uncheck();
	const [cards, ...rules] = await printToPaper(page);
	expect(rules).toHaveLength(1);
	expectSize(cards.size, 210, 297);
	for (const hue of ['green', 'red']) expectSize(cards.measure(hue), 63.5, 88.9);
	const red = cards.measure('red');
	expect(Math.max(...cards.inkAt(red.left + 5, red.top + 30)), 'red is dark').toBeLessThan(180);

	await page.getByLabel('The GM’s card').check();
	await page.getByLabel('A summary of the rules').uncheck();
	await page.getByLabel('Letter').check();
	await page.getByLabel('Duplex').check();
	const [fronts, backs, ...surplus] = await printToPaper(page);
	expect(surplus).toEqual([]);
	expectSize(backs.size, 215.9, 279.4);
	const green = fronts.measure('green');
	const behindGreen = { ...green, left: backs.size.width - green.left - green.width };
	const besideGreen = { ...green, left: green.left + green.width };

	await page.goto(backs.readQrCode(behindGreen));
	await screen.expectCards({ Žofie: 'RT' });
	await screen.expectSaved();
	await page.goto(fronts.readQrCode(besideGreen));
	await screen.expectRound(2);
});
