// Each device dialog on the virtual table, by another hand: a finger, the mouse or the keyboard.
import { expect, test } from '../rig/fixtures.ts';
import { clippedTexts } from '../support/clipping.ts';
import { Screen } from '../support/screen.ts';
import { VirtualScreen } from '../support/virtual-screen.ts';

/** Time is real here, since a link comes up over many frames. */
async function sitDown(page, hand) {
	const screen = new VirtualScreen(page);
	await page.goto('/try/');

	async function tabTo(control) {
		await expect(control).toBeEnabled();
		for (let stop = 0; stop < 80; stop++) {
			const side = await control.evaluate((element) =>
				document.activeElement.compareDocumentPosition(element)
			);
			if (side === 0) return;
			await page.keyboard.press(side & 2 ? 'Shift+Tab' : 'Tab');
		}
		throw new Error(`Tab does not reach ${control}`);
	}
	async function use(control) {
		if (hand === 'mouse') return screen.click(control);
		if (hand === 'keyboard') return tabTo(control).then(() => page.keyboard.press('Enter'));
		await screen.afterDoubleTapTime();
		await control.tap();
	}
	const press = (name, within = screen.dialog) => use(screen.button(name, within));
	const expectText = (text) => expect(screen.dialog).toContainText(text);
	return {
		screen,
		press,
		expectText,
		async move(hero, name) {
			const control = screen.button(new RegExp(`^${name}`), screen.card(hero));
			await expect(control).toBeInViewport({ ratio: 1 });
			await use(control);
		},
		async open(hero, entry) {
			if (!(await screen.dialog.isVisible())) await press(/^Sensors connected/, page);
			await press(entry, page.getByRole('region', { name: hero, exact: true }));
		},
		async close() {
			await (hand === 'keyboard' ? page.keyboard.press('Escape') : press('Close'));
		}
	};
}

test('by keyboard, a sensor is chosen, paired and checked', async ({ page }) => {
	const { screen, press, expectText, move, open, close } = await sitDown(page, 'keyboard');
	await open('Emil', 'Add sensor');
	await press('Choose the sensor');
	await close();
	await expectText('No sensor was chosen');
	await press('Choose the sensor');
	await new Screen(page).expectAccessible();
	await press(/^Triki/);
	await move('Emil', 'Flip');
	await expect.poll(() => screen.drawn('Emil')).toBe('G');
	await press('It lies green side up');
	for (const prompt of ['Now flip it over an edge', 'Now flip it back']) {
		await expectText(prompt);
		await move('Emil', 'Flip');
	}
	await press('Done');

	await open('Emil', 'Check the sensor');
	for (const name of ['Flip', 'Turn']) {
		await press('Start');
		for (const done of [1, 2]) {
			await move('Emil', name);
			await expectText(`${done} of 10; misread: 0`);
		}
		await press('Skip ahead');
	}
	await expectText(/Flips\s*0 of 2 misread\s*Taps\s*0 of 2 misread/);
	await press('Done');
	await close();
	await expect(screen.button('Undo')).toBeDisabled();
	await move('Emil', 'Flip');
	await move('Emil', 'Turn');
	await screen.expectCards({ Emil: 'RT' });
});

test('by mouse, a sensor is reconnected, and a doubt about its card is settled', async ({
	page
}) => {
	const { screen, press, expectText, move, open, close } = await sitDown(page, 'mouse');
	await press('The browser forgets it', page);
	await expect(screen.row('Alda')).toContainText('not connected');
	await press('Reconnect', page);
	await press(/^WT901/);
	await expect(screen.row('Alda')).toContainText('90%');

	await page.getByLabel('Out of range').check();
	await open('Alda', 'Reconnect');
	await expectText('is not listed');
	await page.getByLabel('Out of range').uncheck();
	await press(/^WT901/);

	await open('Alda', 'Wrong card?');
	await move('Dara', 'Wiggle');
	await expect(screen.button('It is Alda’s card')).toBeDisabled();
	await move('Alda', 'Wiggle');
	await expectText('moving');
	await expectText('lying still');
	await press('It is Alda’s card');
	await close();
	// The fight hears the sensor only from now, and doubts a turn whose start it has not seen at rest.
	await page.waitForTimeout(1500);
	await move('Alda', 'Turn');
	await screen.expectCards({ Alda: 'GT', Dara: 'R' });

	const battery = page.getByLabel('Flat battery');
	await battery.check();
	await open('Alda', 'Remove sensor');
	await close();
	await battery.click();
	await expect(battery).toBeHidden();
});

test.describe('on a phone', () => {
	test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

	test('by touch, tags are paired, written and checked', async ({ page }) => {
		const { screen, press, expectText, move, open, close } = await sitDown(page, 'finger');
		async function scanBothSides(askForRed) {
			await move('Cyril', 'Scan');
			await expectText(askForRed);
			await move('Cyril', 'Flip');
			await move('Cyril', 'Scan');
			await expect(screen.button('Done')).toBeInViewport({ ratio: 1 });
			await press('Done');
			await move('Cyril', 'Flip');
		}
		await open('Cyril', 'Remove sensor');
		await open('Cyril', 'Add NFC tags');
		await scanBothSides('Now scan the red side');
		await open('Cyril', 'Write links');
		await press('Start writing');
		await scanBothSides('Hold the red side');

		await open('Cyril', 'Check the tags');
		await press('Start');
		await move('Cyril', 'Scan');
		await expectText('1 of 10; misread: 0');
		await new Screen(page).expectAccessible();
		await press('Skip ahead');
		await press('Start');
		await move('Cyril', 'Scan');
		await expectText('1 of 10; misread: 1');
		await press('Skip ahead');
		await press('Done');

		await open('GM: Next round', 'Add an NFC tag');
		await press('Spare', page.getByRole('region', { name: 'Cards on the table' }));
		await press('Done');
		await close();
		await move('Cyril', 'Scan');
		await screen.expectCards({ Cyril: 'GT' });
		await press('Spare', page);
		await screen.expectRound(2);
	});

	test('a long name is wrapped wherever the table shows it', async ({ page }) => {
		const { screen, move } = await sitDown(page, 'finger');
		const name = 'Emil Maximilian of Wolkenstein';
		await screen.openHero('Emil');
		await screen.unfold('Name and more');
		await screen.dialog.getByRole('textbox', { name: 'Name' }).fill(name);
		await page.keyboard.press('Enter');
		await screen.closeDialog();
		await move(name, 'Scan');
		await expect(page.getByRole('status', { name: 'Accepted scan' })).toHaveText(name);
		expect(await clippedTexts(page)).not.toContain(name);
	});
});
