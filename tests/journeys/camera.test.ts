import { spawnSync } from 'node:child_process';
import { createCanvas } from '@napi-rs/canvas';
import { centreOf } from '#lib/sight/markers.ts';
import { cameraTest as test } from '../rig/fake-camera.ts';
import { expect } from '../rig/fixtures.ts';
import { closeSharing, GuestScreen, readJoinLink } from '../support/guest-screen.ts';
import { PaperTable } from '../support/paper-table.ts';
import { Screen } from '../support/screen.ts';
import { startStaticHost } from '../support/static-host.ts';

const HEROES = ['Alda', 'Bren', 'Cyril'];
const STRAIGHT = { Alda: 'G', Bren: 'G', Cyril: 'R', GM: 'G' };
/** A busy machine takes its time over a first look at the table. */
const LOADING = { timeout: 60_000 };

async function gatherAndPrint(screen, camera, at = '/') {
	const { page } = screen;
	await screen.gather(HEROES.join(), { at });
	await screen.goTo('Table');
	await page.getByRole('link', { name: 'Print' }).click();
	await page.getByLabel('For a camera, poker size').check();
	const table = await PaperTable.print(page, camera, HEROES);
	table.lay(STRAIGHT);
	await page.goBack();
	await screen.goTo('Play');
	return table;
}

async function aim(screen) {
	await screen.setUp('This device');
	await expect(screen.dialog.getByRole('status')).toContainText('Every card reads well', LOADING);
}

/** A card's first rest is straight, so none may move before its row says that it has been seen. */
async function expectFollowed(screen, heroes = HEROES) {
	for (const hero of heroes)
		await expect(screen.row(hero)).toContainText(/in view|connected/, LOADING);
}

async function playTwoRounds(screen, table) {
	const play = async (cards, now) => {
		table.lay(cards);
		await expect(screen.now).toContainText(now);
	};
	await expectFollowed(screen);
	await screen.expectCards({ Alda: 'G', Bren: 'G', Cyril: 'R' });
	await play({ Alda: 'GT' }, /^[^A]*Bren/);
	await play({ Bren: 'RT' }, 'Enemies');
	await play({ GM: 'GT', Alda: undefined }, 'Cyril');
	table.lay({ Cyril: 'GT' });
	await screen.expectCards({ Alda: 'GT', Bren: 'RT', Cyril: 'GT' });
	table.lay({ Alda: 'G', Bren: 'R', Cyril: 'G', GM: 'G' });
	await screen.expectRound(2);

	await play({ Cyril: 'GT' }, /^[^C]*Alda[^C]*$/);
	await play({ Alda: 'RT' }, 'Enemies');
	await play({ GM: 'GT' }, 'Bren');
	table.lay({ Bren: 'GT' });
	await screen.expectCards({ Alda: 'RT', Bren: 'GT', Cyril: 'GT' });
	table.lay({ Alda: 'R', Bren: 'G', Cyril: 'G', GM: 'G' });
	await screen.expectRound(3);
	await screen.expectCards({ Alda: 'R', Bren: 'G', Cyril: 'G' });
}

test('the app’s own printed cards play two rounds with no touch', async ({ page, camera }) => {
	const screen = new Screen(page);
	const table = await gatherAndPrint(screen, camera);
	await aim(screen);
	const advice = screen.dialog.getByRole('status');
	table.lay({ Bren: undefined });
	await expect(advice).toContainText(/Not found: .?Bren.?\./);
	table.lay(STRAIGHT, { distanceM: 1.25, elevationDeg: 7 });
	await expect(advice).toContainText('aise the device by a book or two', LOADING);
	table.lay(STRAIGHT);
	await expect(advice).toContainText('Every card reads well', LOADING);
	await expect(screen.dialog.getByRole('listitem')).toHaveText([...HEROES, 'GM']);
	await screen.expectAccessible();

	await screen.press('They are straight: start the fight');
	await playTwoRounds(screen, table);

	const input = await screen.saveTrace();
	const replay = spawnSync(process.execPath, ['bin/greenside.js', 'replay', '-', '--json'], {
		input
	});
	expect(JSON.parse(String(replay.stdout).trim().split('\n').at(-1))).toMatchObject({ round: 3 });
});

test('a far card that is not found is read once it is touched in the picture', async ({
	page,
	camera
}) => {
	const screen = new Screen(page);
	const table = await gatherAndPrint(screen, camera);
	// Without its colour, nothing gives a flat card away.
	const { picture, truth } = table.film({ distanceM: 1.25, elevationDeg: 10 }, ['Alda']);
	const grey = createCanvas(picture.width, picture.height);
	Object.assign(grey.getContext('2d'), { filter: 'grayscale(1)' }).drawImage(picture, 0, 0);
	camera.show(grey);
	await screen.setUp('This device');
	await expect(screen.dialog.getByRole('status')).toContainText('No card has been found', LOADING);

	const spot = screen.button('Show where a missing card lies');
	const scale = (await spot.boundingBox()).width / picture.width;
	const [x, y] = centreOf(truth[0].corners).map((pixels) => scale * pixels + 3);
	await spot.click({ position: { x, y } });
	await expect(screen.dialog.getByRole('listitem')).toHaveText(['Alda'], LOADING);
});

test.describe('with a service worker', () => {
	test.use({ serviceWorkers: 'allow' });

	test('the camera works offline, also for the first time', async ({ page, context, camera }) => {
		const host = await startStaticHost('/games/');
		const screen = new Screen(page);
		const table = await gatherAndPrint(screen, camera, host.address);
		await page.waitForFunction(() => navigator.serviceWorker.controller);
		host.stop();
		await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

		await aim(screen);
		await screen.press('They are straight: start the fight');
		await screen.expectSaved();
		await page.reload();
		await playTwoRounds(screen, table);
	});
});

test('a camera that is refused, unplugged or frozen says so, and comes back by itself', async ({
	page,
	context,
	camera
}) => {
	const screen = new Screen(page);
	await page.addInitScript(() => {
		const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
		navigator.mediaDevices.getUserMedia = async (wishes) => {
			if (window.fault === 'unplugged') throw new DOMException('', 'NotFoundError');
			if (window.fault !== 'frozen') return (window.stream = await open(wishes));
			// A canvas that is never painted again gives one frame, and stays live.
			const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
			canvas.getContext('2d').fillRect(0, 0, 9, 9);
			return (window.stream = canvas.captureStream());
		};
	});
	const table = await gatherAndPrint(screen, camera);
	await context.grantPermissions([]);
	await context.clearPermissions();
	await screen.setUp('This device');
	await expect(screen.dialog.getByRole('alert')).toContainText('The camera was refused');
	await context.grantPermissions(['camera']);
	await screen.press('Try again');
	await expect(screen.dialog.getByRole('status')).toContainText('Every card', LOADING);
	await screen.press('They are straight: start the fight');
	await expectFollowed(screen);

	const cause = (fault) => page.evaluate((fault) => (window.fault = fault), fault);
	await cause('unplugged');
	await page.evaluate(() => window.stream.getTracks()[0].stop());
	await expect(page.getByText('The camera was unplugged')).toBeVisible();
	await expect(screen.row('Alda')).not.toContainText('Sensor');
	await screen.roll('Alda', 'Success');
	await screen.expectCards({ Alda: 'GT' });
	await cause('frozen');
	await expect(page.getByText('picture has frozen')).toBeVisible(LOADING);
	table.lay({ Alda: 'GT', Bren: 'GT' });
	await cause(undefined);
	await expect.poll(() => screen.cards(), LOADING).toMatchObject({ Alda: 'GT', Bren: 'GT' });
});

/** A camera whose frames keep coming. They differ by their grain for as long as `window.isLive`. */
function filmBareTable() {
	const canvas = Object.assign(document.createElement('canvas'), { width: 320, height: 180 });
	const ink = canvas.getContext('2d');
	Object.assign(window, { grabs: 0, openings: 0 });
	const grab = createImageBitmap;
	window.createImageBitmap = (image) => (window.grabs++, grab(image));
	let grain = 0;
	setInterval(() => {
		if (window.isLive) grain = (grain + 2) % 46;
		ink.fillStyle = `rgb(100 ${70 + grain} 60)`;
		ink.fillRect(0, 0, 320, 180);
	}, 40);
	navigator.mediaDevices.getUserMedia = async () => {
		// The warning lasts only until the camera is open again, so that waits for the test.
		const isAgain = window.openings++ > 0;
		while (isAgain && !window.isLive) await new Promise((done) => setTimeout(done, 50));
		return canvas.captureStream();
	};
}

test('a picture that repeats is frozen after a sleep, or once its grain has stopped', async ({
	page
}) => {
	const screen = new Screen(page);
	await page.addInitScript(filmBareTable);
	await screen.gather('Alda');
	await screen.setUp('This device');
	const bareTable = screen.dialog.getByText('No card has been found');
	const frozen = screen.dialog.getByText('picture has frozen');
	await expect(bareTable).toBeVisible(LOADING);

	await page.waitForFunction(() => window.grabs > 5);
	await page.evaluate(() => dispatchEvent(new Event('pageshow')));
	await expect(frozen).toBeVisible();
	await page.waitForFunction(() => window.openings > 1);
	await page.evaluate(() => (window.isLive = true));
	await expect(bareTable).toBeVisible();

	await page.evaluate(() => (window.grabs = 0));
	await page.waitForFunction(() => window.grabs > 60, undefined, LOADING);
	await page.evaluate(() => (window.isLive = false));
	await expect(frozen).toBeVisible();
});

test('the virtual table’s camera feeds the real reader', async ({ page }) => {
	const screen = new Screen(page);
	await page.goto('/try/');
	await page.getByRole('link', { name: 'Try paper cards and a camera' }).click();
	const move = (hero, name) => screen.press(name, page.getByRole('group', { name: hero }));
	await move('Alda', 'Turn');
	await screen.expectCards({ Alda: 'GT' });
	await screen.press('Knock the camera');
	await move('Cyril', 'Lift');
	await move('Bren', 'Flip');
	await move('Bren', 'Turn');
	await screen.expectCards({ Alda: 'GT', Bren: 'RT', Cyril: 'G', Dara: 'R', Emil: 'R' });
	await page.getByLabel('Where the camera stands').selectOption({ label: 'The lamp above' });
	await screen.expectCards({ Alda: 'G' });
	await screen.press('Menu');
	for (const name of ['The camera is on', 'Turn the camera off']) await screen.press(name);
	await screen.closeDialog();
	await screen.press('Turn the camera on');
	await move('Alda', 'Turn');
	await screen.expectCards({ Alda: 'GT' });
	await screen.expectAccessible();
});

test('a player’s webcam and a co-GM’s phone are the camera', async ({ page, browser, camera }) => {
	const host = new Screen(await browser.newPage());
	const table = await gatherAndPrint(host, camera);
	await host.press(/starts green/, host.row('Cyril'));
	await host.start();
	const guest = new GuestScreen(page);
	await page.goto(await readJoinLink(host));
	await guest.pick('Alda');
	await guest.press('Options');
	await guest.press('Use a camera');
	await expect(guest.dialog.getByRole('status')).toContainText('Every card reads well', LOADING);
	await expect(guest.dialog.getByRole('listitem')).toHaveText(['Alda']);
	await guest.press('They are straight: follow them');
	await expectFollowed(host, ['Alda']);
	table.lay({ Alda: 'GT' });
	await host.expectCards({ Alda: 'GT' });

	await guest.press('Choose again');
	await guest.press('Be a co-GM');
	await host.setUp('Players’ phones');
	await host.press('Approve');
	await closeSharing(host);
	await expectFollowed(host);
	table.lay({ Bren: 'GT' });
	await expect(host.now).toContainText('Enemies');
	table.lay({ GM: 'GT' });
	await expect(host.now).toContainText('Cyril');
	await host.page.close();
});
