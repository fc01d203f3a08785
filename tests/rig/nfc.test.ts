import { expect, radioTest as test } from './fixtures.ts';
import { chooseNfcTransport, NfcRig } from './nfc-rig.ts';
import { openProbePage } from './probe-page.ts';

const URL = 'https://example.org/scan/#1.abcdefghij.g';
const start = (page) => page.evaluate(() => probe.tagReader.start());

async function checkReadingAndWriting(page, nfc) {
	await openProbePage(page);
	expect(await page.evaluate(() => probe.tagReader.isPermitted())).toBe(true);
	nfc.reader.problem = 'radio-off';
	expect(await start(page)).toEqual({ ok: false, problem: 'radio-off' });
	nfc.reader.problem = undefined;
	await start(page);

	const foreign = { serial: '04:03', text: 'Shopping list' };
	await nfc.scan({ serial: '04:01', erased: true });
	await nfc.scan({ serial: '04:02', url: URL });
	await nfc.scan({ serial: '' });
	await nfc.scan({ serial: '04:04', unreadable: true });
	await nfc.hold(foreign);

	const write = (overwrite) =>
		page.evaluate(
			([url, overwrite]) =>
				probe.tagReader.write(url, { overwrite, signal: new AbortController().signal }),
			[URL, overwrite]
		);
	expect([await write(false), await write(true)]).toEqual([false, true]);
	await start(page);

	await expect
		.poll(() => page.evaluate(() => probe.tags.map((each) => each.value ?? each.problem)))
		.toEqual([
			{ serial: '04:01', content: 'empty' },
			{ serial: '04:02', content: 'data', url: URL },
			'no-serial',
			'unreadable',
			{ serial: '04:03', content: 'data' },
			{ serial: '04:03', content: 'data', url: URL }
		]);
}

test('tags are read and written', ({ page, nfc }) => checkReadingAndWriting(page, nfc));

test('the stand-in falls back where Chromium’s internals differ', async ({ browser, page }) => {
	const transport = await chooseNfcTransport(browser, '1.0.0.0');
	expect(transport.name).toBe('events');
	await checkReadingAndWriting(page, await NfcRig.install(page, transport));
});

test('a scan waits for the page to scan again after a reload', async ({ page, nfc }) => {
	await openProbePage(page);
	await start(page);
	await page.reload();
	await Promise.all([nfc.scan({ serial: '04:01' }), start(page)]);
	await expect.poll(() => page.evaluate(() => probe.tags.length)).toBe(1);
});

test('a reading never reaches a scan that began after it', async ({ page }) => {
	const scanIdsByUrl = [];
	let antenna;
	const nfc = await NfcRig.install(page, {
		install: async (_context, installed) => (antenna = installed),
		deliver: async (_page, scanIds, tag) => scanIdsByUrl.push([tag.url, scanIds])
	});
	await antenna.startScan(page, 1);
	nfc.reader.hold({ serial: '04:01' });
	await antenna.write(URL, false);
	await antenna.startScan(page, 2);
	await expect
		.poll(() => scanIdsByUrl)
		.toEqual([
			[undefined, [1]],
			[URL, [1, 2]]
		]);
});

test('without the permission, scanning is refused', async ({ page }) => {
	await openProbePage(page);
	expect(await page.evaluate(() => probe.tagReader.isPermitted())).toBe(false);
	expect(await start(page)).toEqual({ ok: false, problem: 'refused' });
});
