import { type Browser, expect, type Page } from '@playwright/test';
import type { NfcProblem } from '#lib/devices/nfc/problem.ts';
import type { TagReading } from '#lib/devices/nfc/tag-reader.ts';
import { type VirtualTag, VirtualTagReader } from '#lib/simulator/radio/virtual-tag-reader.ts';
import { nfcOverEvents } from './nfc-over-events.ts';
import { nfcOverMojo } from './nfc-over-mojo.ts';
import type { Antenna, NfcTransport } from './nfc-transport.ts';

const SELF_CHECK_TIMEOUT_MS = 15_000;

/** A phone's NFC hardware for one browser context, with the permission granted. */
export class NfcRig {
	/** Set its `problem` to make scans fail, or its `wrongSideShare`. */
	readonly reader = new VirtualTagReader();
	readonly transport: NfcTransport;
	/** As on a phone, one page scans at a time: the last that started to. */
	#scanning: { page: Page; scanIds: Set<number> } | undefined;
	#write = new AbortController();
	#deliveries = Promise.resolve();

	static async install(page: Page, transport: NfcTransport): Promise<NfcRig> {
		const rig = new NfcRig(transport);
		// In this order: with the permission but no service behind it, a scan kills the tab.
		await transport.install(page.context(), rig.#antenna);
		await grantNfc(page);
		return rig;
	}

	private constructor(transport: NfcTransport) {
		this.transport = transport;
		this.reader.listen((reading) => this.#deliver(reading));
	}

	/** Waits until a page scans, then brings a tag into range, where it stays. */
	async hold(tag: VirtualTag, otherSide?: VirtualTag): Promise<void> {
		await expect.poll(() => this.#scanning?.scanIds.size, 'a page is scanning').toBeTruthy();
		this.reader.hold(tag, otherSide);
		await this.#deliveries;
	}

	takeAway(): void {
		this.reader.takeAway();
	}

	/** A brief touch, as in play. */
	async scan(tag: VirtualTag, otherSide?: VirtualTag): Promise<void> {
		await this.hold(tag, otherSide);
		this.takeAway();
	}

	readonly #antenna: Antenna = {
		startScan: (page, scanId) => this.#startScan(page, scanId),
		endScan: (page, scanId) => {
			if (this.#scanning?.page === page) this.#scanning.scanIds.delete(scanId);
		},
		write: (url, overwrite) => {
			this.#write = new AbortController();
			return this.reader.write(url, { overwrite, signal: this.#write.signal });
		},
		cancelWrite: () => this.#write.abort()
	};

	async #startScan(page: Page, scanId: number): Promise<NfcProblem | undefined> {
		if (this.reader.problem) return this.reader.problem;
		if (this.#scanning?.page !== page) this.#follow(page);
		this.#scanning?.scanIds.add(scanId);
		await this.reader.start();
		return undefined;
	}

	/** A page's scans end without a word when it closes or loads another document. */
	#follow(page: Page): void {
		const scanIds = new Set<number>();
		this.#scanning = { page, scanIds };
		page.on('close', () => scanIds.clear());
		page.on('request', (request) => request.isNavigationRequest() && scanIds.clear());
	}

	#deliver(reading: TagReading): void {
		const nameless = { serial: '', url: undefined, content: 'none' } as const;
		const tag = reading.ok ? reading.value : reading.problem === 'no-serial' ? nameless : undefined;
		// As on a phone, a scan that starts later hears nothing of this: the tag may be written by then.
		const { page, scanIds = new Set<number>() } = this.#scanning ?? {};
		const hearers = [...scanIds];
		this.#deliveries = this.#deliveries.then(async () => {
			// The answer to a scan that has just started must arrive before its first reading.
			await new Promise((resolve) => setTimeout(resolve, 10));
			const running = hearers.filter((id) => scanIds.has(id));
			if (page && running.length > 0) await this.transport.deliver(page, running, tag);
		});
	}
}

/** Playwright does not know this permission. The grant lasts as long as the session that made it. */
async function grantNfc(page: Page): Promise<void> {
	const context = page.context();
	const pageSession = await context.newCDPSession(page);
	const { targetInfo } = await pageSession.send('Target.getTargetInfo');
	const session = await context.browser()?.newBrowserCDPSession();
	await session?.send('Browser.setPermission', {
		permission: { name: 'nfc' },
		setting: 'granted',
		browserContextId: targetInfo.browserContextId
	});
}

/** The Mojo service depends on Chromium's internals, so it is used only if a trial scan works. */
export async function chooseNfcTransport(browser: Browser, version: string): Promise<NfcTransport> {
	const transport = nfcOverMojo(version);
	const page = await browser.newPage();
	const failure = new Promise<false>((resolve) => {
		page.on('pageerror', () => resolve(false));
		setTimeout(resolve, SELF_CHECK_TIMEOUT_MS, false).unref();
	});
	const works = await Promise.race([tryScan(page, transport).catch(() => false), failure]);
	await page.close();
	return works ? transport : nfcOverEvents;
}

async function tryScan(page: Page, transport: NfcTransport): Promise<boolean> {
	const serial = '04:01:02:03';
	const rig = await NfcRig.install(page, transport);
	rig.reader.hold({ serial, url: 'https://example.org/' });
	await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
	await page.goto('http://localhost/');
	const read = await page.evaluate(
		() =>
			new Promise<string>((resolve, reject) => {
				const reader = new NDEFReader();
				reader.onreading = (event) => resolve(event.serialNumber);
				reader.scan().catch(reject);
			})
	);
	return read === serial;
}
