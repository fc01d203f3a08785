import { expect, test } from '../rig/fixtures.ts';
import { Screen } from '../support/screen.ts';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

async function startFight(page) {
	const screen = new Screen(page);
	await screen.gather('Alda, Bren');
	await screen.start();
	// The page scrolls back to its top, and a tap just after a scroll is not a quick one.
	await page.waitForTimeout(600);
	await page.evaluate(() => {
		window.clicks = [];
		addEventListener('click', ({ isTrusted }) => window.clicks.push(isTrusted ? 'late' : 'quick'));
	});
	const devtools = await page.context().newCDPSession(page);
	return {
		screen,
		clicks: () => page.evaluate(() => window.clicks),
		touch: (type, ...touchPoints) =>
			devtools.send('Input.dispatchTouchEvent', { type, touchPoints }),
		async pointOn(name, hero) {
			const { x, y } = await screen.button(name, hero && screen.seat(hero)).boundingBox();
			return { x: x + 10, y: y + 20 };
		}
	};
}

test('a tap clicks once, without waiting for the browser', async ({ page }) => {
	const { screen, clicks } = await startFight(page);
	await screen.button(/^Failure/, screen.seat('Alda')).tap();
	await screen.expectCards({ Alda: 'RT' });
	await screen.button('Undo').tap();
	await screen.expectCards({ Alda: 'G' });
	await screen.button('Menu').tap();
	await expect(screen.dialog).toBeVisible();
	expect(await clicks()).toEqual(['quick', 'quick', 'quick']);
});

test('a swipe, two fingers or a disabled button record nothing', async ({ page }) => {
	const { screen, clicks, touch, pointOn } = await startFight(page);
	const failure = await pointOn(/^Failure/, 'Alda');
	await touch('touchStart', failure);
	await touch('touchMove', { ...failure, x: failure.x + 40 });
	await touch('touchEnd');
	await touch('touchStart', failure, await pointOn(/^Success/, 'Alda'));
	await touch('touchEnd');
	await touch('touchStart', await pointOn('Undo'));
	await touch('touchEnd');

	await screen.button(/^Success/, screen.seat('Bren')).tap();
	await screen.expectCards({ Alda: 'G', Bren: 'GT' });
	expect(await clicks()).toHaveLength(1);
});

test('a finger that slips, or may be stopping a scroll, is left to the browser', async ({
	page
}) => {
	const { screen, clicks, touch, pointOn } = await startFight(page);
	const success = await pointOn(/^Success/, 'Bren');
	await touch('touchStart', success);
	await touch('touchMove', { ...success, x: success.x + 12 });
	await touch('touchEnd');
	await screen.expectCards({ Bren: 'GT' });

	await page.evaluate(() => {
		const scroll = () => document.querySelector('ul').dispatchEvent(new Event('scroll'));
		addEventListener('pointerover', scroll);
	});
	await screen.button(/^Failure/, screen.seat('Alda')).tap();
	await screen.expectCards({ Alda: 'RT' });
	expect(await clicks()).toEqual(['late', 'late']);
});
