import type { BrowserContext, CDPSession, Page } from '@playwright/test';
import { percentile } from './figure.ts';

export const CPU_SLOWDOWN = 4;
const RUNS = 7;
const PHONE = { width: 360, height: 740 };

/** Source for a page. A message posted from a frame's callback arrives once that frame is painted. */
export const AFTER_PAINT = `((then) => requestAnimationFrame(() => {
	const { port1, port2 } = new MessageChannel();
	port1.onmessage = then;
	port2.postMessage(0);
}))`;

/** A new tab on a slow phone. */
export async function slowTab(context: BrowserContext): Promise<[Page, CDPSession]> {
	const page = await context.newPage();
	const devtools = await context.newCDPSession(page);
	await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
	return [page, devtools];
}

/** A browser profile of its own, beside that of `page`, whose address it shares. */
export async function freshProfile(page: Page, viewport = PHONE): Promise<BrowserContext> {
	await page.goto('/icon.svg');
	const baseURL = new URL(page.url()).origin;
	return page
		.context()
		.browser()!
		.newContext({ baseURL, viewport, hasTouch: true, locale: 'en-GB' });
}

/** The median of each measurement. They take turns, so that a busy moment hits all alike. */
export async function medians(...measurements: (() => Promise<number>)[]): Promise<number[]> {
	const runs = measurements.map((): number[] => []);
	for (let run = 0; run < RUNS; run++) {
		for (const [index, measure] of measurements.entries()) runs[index]!.push(await measure());
	}
	return runs.map((values) => percentile(values, 0.5));
}

/** Throttling interrupts the page thousands of times a second, which on a virtual machine costs extra. */
export async function realSlowdown(page: Page): Promise<number> {
	const devtools = await page.context().newCDPSession(page);
	const countAt = (rate: number) => async () => {
		await devtools.send('Emulation.setCPUThrottlingRate', { rate });
		return page.evaluate<number>(`{
			const startedMs = performance.now();
			for (let i = 0, sum = 0; i < 5e7; i++) sum = (sum + (i % 7)) | 0;
			performance.now() - startedMs;
		}`);
	};
	const [slow, fast] = (await medians(countAt(CPU_SLOWDOWN), countAt(1))) as [number, number];
	return slow / fast;
}
