import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { GuestScreen, readJoinLink } from '../support/guest-screen.ts';
import { Screen } from '../support/screen.ts';
import { openBareRelay } from './bare-relay.ts';
import { inChromium } from './chromium.ts';
import { type Benchmark, percentile, size } from './figure.ts';

const HEROES = ['Alda', 'Bren', 'Cyra', 'Dara', 'Emil'];
const ROUNDS = size(4, 20);
const BETWEEN_TOUCHES_MS = 400;

/** Notes when a button is clicked, and the first frame in which each card is drawn tapped. */
const WATCH = `
	var clicks = [], taps = [];
	addEventListener('click', (event) => clicks.push(performance.timeOrigin + event.timeStamp), true);
	new MutationObserver((changes) => {
		const isTap = ({ target, oldValue }) =>
			target.matches('li .tapped') && !oldValue.includes('tapped');
		if (changes.some(isTap)) requestAnimationFrame(() => taps.push(Date.now()));
	}).observe(document.body, { subtree: true, attributeFilter: ['class'], attributeOldValue: true });
`;

/** A host, five players and a display, each a browser profile, through the embedded broker. */
export const sharing: Benchmark = () =>
	inChromium(async (page) => {
		const browser = page.context().browser()!;
		const host = new Screen(page);
		await host.gather(HEROES.join());
		await host.start();
		const link = await readJoinLink(host);

		const openedMs = performance.now();
		const visitor = await GuestScreen.open(browser, new URL(link).origin);
		await visitor.button('Add').click();
		const visitMs = performance.now() - openedMs;
		await visitor.page.close();

		const joinsMs: number[] = [];
		const players: GuestScreen[] = [];
		for (const hero of HEROES) {
			const startedMs = performance.now();
			players.push(await GuestScreen.open(browser, link));
			await players.at(-1)!.pick(hero);
			joinsMs.push(performance.now() - startedMs);
		}
		const display = await GuestScreen.open(browser, link, {});
		await display.press('Only watch');
		const pages = [host, ...players, display].map((screen) => screen.page);
		using bare = await openBareRelay(browser, pages.length);
		for (const each of [...pages, ...bare.pages]) await watch(each);

		const delaysMs: number[] = [];
		const bareMs: number[] = [];
		for (let round = 0; round < ROUNDS; round++) {
			for (const player of players) {
				delaysMs.push(await timeTouch(player.page, round % 2 ? /^Success/ : /^Failure/, pages));
				bareMs.push(await timeTouch(bare.pages[1]!, /^Success/, bare.pages));
			}
			await host.press('Next round');
			for (const player of players) await player.expectRound(round + 2);
		}
		const name = 'a touch until the last of seven screens';
		return [
			{ name: `${name}, p50`, value: percentile(delaysMs, 0.5), unit: 'ms' },
			{ name: `${name}, p95`, value: percentile(delaysMs, 0.95), unit: 'ms' },
			{
				name: 'against bare pages and a bare relay',
				value: percentile(delaysMs, 0.95) / percentile(bareMs, 0.95),
				unit: '×',
				atMost: 4
			},
			{
				name: 'the slowest join, against the start page',
				value: Math.max(...joinsMs) / visitMs,
				unit: '×',
				atMost: 10
			}
		];
	});

/** Without animations: seven screens drawn in software would measure the machine's two cores. */
async function watch(page: Page): Promise<void> {
	await page.emulateMedia({ reducedMotion: 'reduce' });
	await page.evaluate(WATCH);
}

/** It clicks by position: the checks around an ordinary click would take a core from the screens. */
async function timeTouch(page: Page, name: RegExp, everyPage: Page[]): Promise<number> {
	const { x, y } = (await page.getByRole('button', { name }).boundingBox())!;
	await page.mouse.click(x + 20, y + 20);
	await setTimeout(BETWEEN_TOUCHES_MS);
	const shownMs = await Promise.all(everyPage.map((each) => take(each, 'taps')));
	return Math.max(...shownMs) - (await take(page, 'clicks'));
}

async function take(page: Page, list: 'taps' | 'clicks'): Promise<number> {
	for (let waitedMs = 0; waitedMs < 10_000; waitedMs += 50) {
		const moment = await page.evaluate<number | undefined>(`${list}.shift()`);
		if (moment !== undefined) return moment;
		await setTimeout(50);
	}
	throw new Error('A touch did not reach every screen');
}
