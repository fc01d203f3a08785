import { lanAddresses } from '../../src/cli/lan-addresses.ts';
import { BIN, startChild } from '../rig/child.ts';
import { cameraTest as test } from '../rig/fake-camera.ts';
import { expect, skipUnless } from '../rig/fixtures.ts';
import { GuestScreen } from '../support/guest-screen.ts';
import { PaperTable } from '../support/paper-table.ts';
import { Screen } from '../support/screen.ts';

const HEROES = ['Alda', 'Bren', 'Cyril'];
const SLOW = { timeout: 60_000 };

/** As an iPhone past the certificate's warning: it has no WebSocket to that address. */
function asSafari() {
	window.WebSocket = class {
		constructor() {
			throw new Error('The certificate is not trusted');
		}
	};
	const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
	window.tracks = [];
	navigator.mediaDevices.getUserMedia = async (constraints) => {
		const stream = await open(constraints);
		window.tracks.push(...stream.getTracks());
		return stream;
	};
	window.locks = [];
	navigator.wakeLock.request = async () => (window.locks.push('screen'), { release() {} });
}

/** Chromium has one camera for all its pages, so a second one is a canvas. */
async function showToOwnCamera(address) {
	const image = Object.assign(new Image(), { src: address });
	await image.decode();
	const isFirst = !window.shown;
	window.shown = image;
	if (!isFirst) return;
	const { width, height } = image;
	const canvas = Object.assign(document.createElement('canvas'), { width, height });
	setInterval(() => canvas.getContext('2d').drawImage(window.shown, 0, 0), 100);
	navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
}

test('one code makes a phone a second camera, for a laptop that serves plain HTTP', async ({
	page,
	browser,
	camera
}, testInfo) => {
	skipUnless(lanAddresses().length > 0, testInfo, 'This machine is on no network');
	test.slow();
	const flags = [BIN, 'serve', '--port', '0', '--host'];
	const server = await startChild(process.execPath, flags, /http:\/\/localhost:\d+/);
	const host = new Screen(page);
	await host.gather(HEROES.join(), { at: server.address });
	await page.goto(`${server.address}/print/`);
	await page.getByLabel('For a camera, poker size').check();
	const table = await PaperTable.print(page, camera, HEROES);
	table.lay({ Alda: 'G', Bren: 'G', Cyril: undefined, GM: 'G' });

	await host.setUp('Another phone');
	await expect(host.dialog).toContainText('The phone will warn');
	await host.expectAccessible();
	const link = new URL(await host.dialog.getByLabel('Camera link').inputValue());
	expect([link.protocol, link.hostname]).toEqual(['https:', lanAddresses()[0]]);
	link.hostname = '127.0.0.1';

	const device = { viewport: { width: 360, height: 740 }, ignoreHTTPSErrors: true };
	const phone = new GuestScreen(await browser.newPage({ ...device, permissions: ['camera'] }));
	await phone.page.addInitScript(asSafari);
	await phone.page.goto(link.href);
	const readings = host.dialog.getByRole('listitem');
	await expect(readings).toHaveText(
		[/Alda\s*reads well/, /Bren\s*reads well/, /Cyril\s*not seen/, /GM/],
		SLOW
	);
	await phone.expectAccessible();
	await phone.press('Done');
	await expect(phone.button(/^Following the cards/)).toBeVisible();
	expect(await phone.page.evaluate(() => window.locks)).not.toEqual([]);

	// The laptop's own camera has the card that the phone misses, and one that both see.
	const lay = (cards) => {
		table.lay(cards, {}, ['Alda', 'Bren', 'GM']);
		const { picture } = table.film({ elevationDeg: 35 }, ['Alda', 'Cyril']);
		return page.evaluate(showToOwnCamera, picture.toDataURL('image/jpeg'));
	};
	await lay({ Cyril: 'G' });
	await host.closeDialog();
	await host.setUp('This device');
	await expect(host.dialog.getByRole('listitem')).toHaveText(['Alda', 'Cyril'], SLOW);
	await expect(host.dialog.getByRole('status')).toHaveText('Every card reads well.', SLOW);
	await host.press('They are straight: start the fight');
	for (const hero of HEROES) await expect(host.row(hero)).toContainText('in view', SLOW);
	await lay({ Alda: 'RT' });
	await host.expectCards({ Alda: 'RT', Bren: 'G', Cyril: 'G' });
	await lay({ Cyril: 'GT' });
	await host.expectCards({ Alda: 'RT', Bren: 'G', Cyril: 'GT' });

	// A lock ends the camera's track and the connection, and nobody touches the page afterwards.
	await phone.page.context().setOffline(true);
	await phone.page.evaluate(() => window.tracks.at(-1).dispatchEvent(new Event('ended')));
	await expect(host.row('Bren')).toContainText('not readable', SLOW);
	await lay({ Bren: 'R' });
	await phone.page.context().setOffline(false);
	await phone.page.evaluate(() => dispatchEvent(new Event('pageshow')));
	await expect.poll(async () => (await host.cards()).Bren, SLOW).toMatch(/^R/);

	await host.setUp('Another phone');
	await host.press('Stop using phones as cameras');
	await expect(phone.connection).toHaveText('This link is no longer shared.');
	await phone.page.close();
	await server.stop();
});

test('where no phone could have a camera, the GM is told before any scan', async ({ page }) => {
	const host = new Screen(page);
	await host.gather('Alda');
	await host.setUp('Another phone');
	await expect(host.dialog.getByRole('alert')).toContainText('greenside serve --host');
	await expect(host.dialog.getByRole('img', { name: /QR code/ })).toHaveCount(0);
});
