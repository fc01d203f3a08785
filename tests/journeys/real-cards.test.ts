// Sensors and tags come through Chromium's own navigator.bluetooth and NDEFReader.
import { VirtualCard } from '#lib/simulator/physics/virtual-card.ts';
import { VirtualStateCard } from '#lib/simulator/radio/virtual-greenside.ts';
import { VirtualWitMotion } from '#lib/simulator/radio/virtual-witmotion.ts';
import { expect, radioTest as test } from '../rig/fixtures.ts';
import {
	move,
	openDevices,
	pairSensor,
	pairTags,
	untilSeenAtRest
} from '../support/guided-pairing.ts';
import { Screen } from '../support/screen.ts';

const green = { serial: '04:00:00:01' };
const red = { serial: '04:00:00:02' };
const spare = { serial: '04:00:00:03' };

/** Lets the ten seconds pass within which a straightened card is taken for a mistake. */
async function talkAWhile(page, card?) {
	await page.evaluate(() => {
		const now = Date.now;
		Date.now = () => now() + 12_000;
	});
	if (card) await untilSeenAtRest(card);
}

test('two rounds with a sensor, tags and buttons at once', async ({ page, bluetooth, nfc }) => {
	const screen = new Screen(page);
	const card = new VirtualCard({ seed: 7 });
	const device = bluetooth.add(new VirtualWitMotion(card));
	await screen.gather('Alda, Bren, Cyril', { red: ['Cyril'] });
	await pairSensor(screen, bluetooth, { hero: 'Alda', device, card });
	await pairTags(screen, nfc, { hero: 'Bren', green, red });
	await screen.start();
	await expect(screen.now).toHaveText('Alda or Bren');
	await expect(screen.row('Alda')).toContainText('90%');
	await untilSeenAtRest(card);

	move(card, 'flip-and-turn');
	await screen.expectCards({ Alda: 'RT' });
	await nfc.scan(green);
	await expect(screen.now).toHaveText('Enemies');
	await screen.roll('Cyril', 'Success');
	await expect(screen.now).toHaveText('Straighten the cards');
	await talkAWhile(page, card);
	move(card, 'turn');
	await screen.expectRound(2);
	await expect(screen.now).toHaveText('Bren or Cyril');

	device.setFaults({ outOfRange: true });
	await expect(screen.row('Alda')).toContainText('link lost');
	await nfc.scan(red);
	await screen.roll('Cyril', 'Success');
	await screen.expectCards({ Alda: 'R', Bren: 'RT', Cyril: 'GT' });
	device.setFaults({ outOfRange: false });
	await expect(screen.row('Alda')).toContainText('90%');
	await untilSeenAtRest(card);
	move(card, 'flip');
	await screen.expectCards({ Alda: 'G' });
	move(card, 'turn');
	await expect(screen.now).toHaveText('Straighten the cards');
	await talkAWhile(page, card);
	move(card, 'turn');
	await screen.expectRound(3);
	await expect(screen.now).toHaveText('Alda or Cyril');
	await screen.expectCards({ Alda: 'G', Bren: 'R', Cyril: 'G' });
});

test('hints, a break, an absence and a reload amid a vote', async ({ page, bluetooth }) => {
	const screen = new Screen(page);
	const [alda, bren] = [new VirtualStateCard(), new VirtualStateCard()];
	await screen.gather('Alda, Bren');
	await pairSensor(screen, bluetooth, { hero: 'Alda', device: bluetooth.add(alda) });
	await pairSensor(screen, bluetooth, { hero: 'Bren', device: bluetooth.add(bren) });
	bren.set({ colour: 'red' });
	await page.getByLabel('As the cards lie').check();
	await expect(screen.button(/Bren starts red/)).toBeVisible();
	await screen.start();
	await screen.expectCards({ Alda: 'G', Bren: 'R' });

	await screen.fromMenu('Pause the cards');
	alda.set({ colour: 'red' });
	await expect(screen.row('Alda')).toContainText('card lies red');
	await screen.press('Resume');
	await screen.expectCards({ Alda: 'G' });
	await screen.press('Follow the card');
	await screen.expectCards({ Alda: 'R' });

	await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
	await expect(page.getByText('may have been missed')).toBeVisible();
	await screen.press('Dismiss');

	alda.set({ sideways: true });
	await screen.expectCards({ Alda: 'RT' });
	await screen.press('Next round');
	await expect(page.getByText('Straighten the card: Alda')).toBeVisible();
	alda.set({ sideways: false });
	await expect(page.getByText('Straighten the card: Alda')).toBeHidden();

	for (const card of [alda, bren]) card.set({ sideways: true });
	await screen.expectCards({ Alda: 'RT', Bren: 'RT' });
	await talkAWhile(page);
	alda.set({ sideways: false });
	await expect(page.getByText('Still to straighten: Bren')).toBeVisible();
	await screen.expectSaved();
	await page.reload();
	await expect(screen.row('Alda')).toContainText('straightened');
	await expect(page.getByText('Sensor not connected: Alda and Bren')).toBeVisible();
});

test('pairing explains wrong tags, and takes one-tag cards and the GM’s', async ({ page, nfc }) => {
	const screen = new Screen(page);
	await screen.gather('Alda, Bren');
	await pairTags(screen, nfc, { hero: 'Alda', green, red });
	await screen.press('Add NFC tags', await openDevices(screen, 'Bren'));
	for (const [tag, explanation] of [
		[{ serial: '04:09', unreadable: true }, 'could not be read'],
		[{ serial: '' }, 'has no serial number'],
		[red, 'belongs to another card: Alda'],
		[spare, 'Now scan the red side'],
		[spare, 'the same tag again']
	]) {
		await nfc.scan(tag);
		await expect(screen.dialog).toContainText(explanation);
	}
	await screen.press('The card has only one tag');
	await screen.press('Done');
	await screen.closeSetUp();
	await screen.start();

	await nfc.scan(spare);
	await screen.press(/^Failure/, page.getByRole('dialog', { name: 'Bren' }));
	await screen.expectCards({ Alda: 'G', Bren: 'RT' });

	const gm = { serial: '04:00:00:04' };
	await nfc.scan(gm);
	await screen.press('Pair it');
	await screen.expectAccessible();
	await screen.press('GM: Next round');
	await screen.press('Done');
	await nfc.scan(gm);
	await nfc.scan(gm);
	await nfc.scan(red);
	await screen.expectCards({ Alda: 'RT', Bren: 'R' });
	await screen.expectRound(2);
});

test('a radio that is off or refused is explained, and blocks nothing', async ({ page, nfc }) => {
	const screen = new Screen(page);
	await screen.gather('Alda');
	const alda = await openDevices(screen, 'Alda');
	nfc.reader.problem = 'radio-off';
	await screen.press('Add NFC tags', alda);
	await expect(screen.dialog).toContainText('NFC is switched off');
	nfc.reader.problem = 'refused';
	await screen.press('Try again');
	await expect(screen.dialog).toContainText('NFC is not allowed');
	await screen.closeDialog();
	await screen.closeSetUp();
	await screen.start();
});

test('a closed chooser leaves the pairing ready for another try', async ({ page, bluetooth }) => {
	const screen = new Screen(page);
	await screen.gather('Alda');
	await screen.press('Add sensor', await openDevices(screen, 'Alda'));
	await bluetooth.choose(page, 'cancel', () => screen.press('Choose the sensor'));
	await expect(screen.button('Choose the sensor')).toBeEnabled();
	await screen.expectAccessible();
});

test('a whole party gets its sensors and stickers in one pass each', async ({
	page,
	bluetooth,
	nfc
}) => {
	const screen = new Screen(page);
	const [alda, cyril] = [new VirtualStateCard(), new VirtualStateCard()];
	await page.setViewportSize({ width: 360, height: 740 });
	await screen.gather('Alda, Bren, Cyril, Dara');
	await screen.setUp('Sensors and stickers');
	await screen.press('Pair sensors for the whole party');
	for (const [card, next] of [
		[alda, 'Bren'],
		[cyril, 'Dara']
	]) {
		await bluetooth.choose(page, bluetooth.add(card), () => screen.press('Choose the sensor'));
		await screen.press('It lies green side up');
		await screen.press(new RegExp(`^Next: .?${next}`));
		if (next === 'Bren') await screen.press('Skip this hero');
	}
	await expect(screen.dialog).toContainText('Hero 4 of 4');
	await screen.closeDialog();

	await screen.press('Pair NFC stickers for the whole party');
	for (const [index, hero] of ['Bren', 'Dara'].entries()) {
		await expect(screen.dialog).toContainText(new RegExp(`${hero}.*Scan the green side`, 's'));
		await nfc.scan({ serial: `04:0${index}:01` });
		await expect(screen.dialog).toContainText('Now scan the red side');
		await nfc.scan({ serial: `04:0${index}:02` });
	}
	await screen.expectAccessible();
	await screen.press('Done');
	await screen.closeSetUp();

	await screen.start();
	cyril.set({ sideways: true });
	await nfc.scan({ serial: '04:01:02' });
	await screen.expectCards({ Alda: 'G', Bren: 'G', Cyril: 'GT', Dara: 'RT' });
});

test('a card in doubt is marked on the GM’s screen and on the TV, and one touch settles it', async ({
	page,
	bluetooth
}) => {
	const screen = new Screen(page);
	const card = new VirtualCard({ seed: 7, tapDeg: 28 });
	const device = bluetooth.add(new VirtualWitMotion(card));
	await screen.gather('Alda, Bren, Cyril, Dara, Emil, Žofie', { red: ['Cyril'] });
	await pairSensor(screen, bluetooth, { hero: 'Alda', device, card });
	await screen.start();
	await screen.expectSaved();
	const tv = await page.context().newPage();
	await tv.goto('/display/');
	await page.bringToFront();
	await untilSeenAtRest(card);

	move(card, 'turn');
	await expect(screen.row('Alda')).toContainText('card in doubt');
	await expect(tv.getByRole('listitem', { name: 'Alda' })).toContainText('card in doubt');
	await screen.expectCards({ Alda: 'GT' });
	await screen.press('It is straight');
	await screen.expectCards({ Alda: 'G' });
	await expect(tv.getByRole('listitem', { name: 'Alda' })).not.toContainText('card in doubt');
});
