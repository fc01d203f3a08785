import type { CDPSession, Locator, Page } from '@playwright/test';
import { VirtualScreen } from '../support/virtual-screen.ts';
import { inChromium } from './chromium.ts';
import { type Benchmark, percentile, size } from './figure.ts';

const HOURS = size(2, 4);
const ROUNDS_PER_HOUR = 40;
const WEIGH_EVERY_ROUNDS = 3;
/** With `Straighten all`, nine presses that are ten seconds apart. */
const MOVES = {
	Alda: ['Flip', 'Turn'],
	Bren: ['Turn'],
	Cyril: ['Knock'],
	Dara: ['Flip', 'Turn'],
	Emil: ['Flip', 'Scan']
};
const PRESS_EVERY_S = 10;

declare function press(buttons: unknown[]): Promise<void>;

/** Some hours of one fight on the virtual table, played as fast as the page can go. */
export const pageHeap: Benchmark = () =>
	inChromium(async (page, devtools) => {
		const screen = new VirtualScreen(page);
		const buttons = Object.entries(MOVES).flatMap(([hero, moves]) =>
			moves.map((move) => screen.button(new RegExp(`^${move}`), screen.card(hero)))
		);
		const playRound = await openFastTable(page, [...buttons, screen.button('Straighten all')]);

		const hours: { megabytes: number; nodes: number }[] = [];
		for (let hour = 1; hour <= HOURS; hour++) {
			const heapsMb: number[] = [];
			for (let round = 1; round <= ROUNDS_PER_HOUR; round++) {
				await playRound();
				if (round % WEIGH_EVERY_ROUNDS === 1) heapsMb.push(await liveHeapMb(devtools));
			}
			const { nodes } = await devtools.send('Memory.getDOMCounters');
			// The recorder drops a minute at a time, so single weighings differ.
			hours.push({ megabytes: percentile(heapsMb, 0.5), nodes });
			await screen.expectRound(hour * ROUNDS_PER_HOUR + 1);
		}
		const [first, last] = [hours[0]!, hours.at(-1)!];
		return [
			{ name: 'heap in the first hour', value: first.megabytes, unit: 'MB' },
			{
				name: 'heap growth an hour',
				value: (last.megabytes - first.megabytes) / (HOURS - 1),
				unit: 'MB',
				atMost: 1
			},
			{ name: 'DOM nodes after the first hour', value: first.nodes },
			{ name: 'their growth by the last hour', value: last.nodes - first.nodes, atMost: 50 }
		];
	});

/**
 * Returns a function that presses each button in turn. The page's frames are driven from within it,
 * since thousands of calls to Playwright's clock would take far longer than the evening's work.
 */
async function openFastTable(page: Page, buttons: Locator[]): Promise<() => Promise<void>> {
	await page.addInitScript(`
		let nowMs = 0, onFrame;
		performance.now = () => nowMs;
		window.requestAnimationFrame = (callback) => void (onFrame = callback);
		window.press = async (buttons) => {
			for (const button of buttons) {
				button.click();
				for (let seconds = 0; seconds < ${PRESS_EVERY_S}; seconds += 2) {
					onFrame((nowMs += 2000));
					await scheduler.yield();
				}
			}
		};`);
	await page.goto('/try/');
	const handles = await Promise.all(buttons.map((button) => button.elementHandle()));
	return () => page.evaluate((all) => press(all), handles);
}

/** Scripts' objects, the browser's own behind them, and the bytes of packets. */
async function liveHeapMb(devtools: CDPSession): Promise<number> {
	await devtools.send('HeapProfiler.collectGarbage');
	const heap = await devtools.send('Runtime.getHeapUsage');
	return (heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize) / 1e6;
}
