import type { BrowserContext, CDPSession, Page } from '@playwright/test';
import { percentile, size } from './figure.ts';

const CPU_SLOWDOWN = 4;
const RUNS = size(3, 7);
const PHONE = { width: 360, height: 740 };

/**
 * Source for a page: calls back with the time at which the next frame was painted. Intersections
 * are stamped just then; a task posted from the frame could wait behind input and later frames.
 */
export const AFTER_PAINT = `((then) => requestAnimationFrame(() => {
	new IntersectionObserver(([{ time }], observer) => {
		observer.disconnect();
		then(time);
	}).observe(document.body);
}))`;

export interface Tab {
	page: Page;
	devtools: CDPSession;
}

export async function openTab(context: BrowserContext): Promise<Tab> {
	const page = await context.newPage();
	return { page, devtools: await context.newCDPSession(page) };
}

/** A throttled tab burns most of a core even when it is idle, so only one may be at a time. */
export async function throttled<Result>(
	{ devtools }: Tab,
	work: () => Promise<Result>
): Promise<Result> {
	await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
	const result = await work();
	await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
	return result;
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
