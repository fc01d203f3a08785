import { execFileSync } from 'node:child_process';
import { type CDPSession, chromium, type Page } from '@playwright/test';
import { startServer } from '../rig/child.ts';
import { CHROMIUM_FLAGS } from '../rig/chromium-flags.ts';
import { findChromium } from '../rig/programs.ts';

let isBuilt = false;

export function buildOnce(): void {
	if (!isBuilt) execFileSync('npm', ['run', 'build'], { stdio: 'ignore' });
	isBuilt = true;
}

/** Runs `work` on the production build. Bluetooth reaches no further than the bus that is given. */
export async function inChromium<Result>(
	work: (page: Page, devtools: CDPSession) => Promise<Result>,
	busAddress = 'disabled:',
	flags: string[] = []
): Promise<Result> {
	buildOnce();
	const server = await startServer();
	try {
		await using browser = await chromium.launch({
			executablePath: findChromium(),
			args: [...CHROMIUM_FLAGS, ...flags, '--enable-blink-features=WebBluetooth'],
			env: { ...process.env, DBUS_SYSTEM_BUS_ADDRESS: busAddress }
		});
		console.log(`  Chromium ${browser.version()}`);
		const page = await browser.newPage({
			baseURL: server.address,
			locale: 'en-GB',
			serviceWorkers: 'block'
		});
		return await work(page, await page.context().newCDPSession(page));
	} finally {
		server.stop();
	}
}

/** Tells how much each of the page's performance metrics grew during `work`. */
export async function metricsOver(
	devtools: CDPSession,
	work: () => Promise<unknown>
): Promise<(metric: string) => number> {
	async function read(): Promise<Record<string, number>> {
		const { metrics } = await devtools.send('Performance.getMetrics');
		return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
	}
	const before = await read();
	await work();
	const after = await read();
	return (metric) => after[metric]! - before[metric]!;
}
