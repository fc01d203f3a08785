import { setTimeout } from 'node:timers/promises';
import type { BrowserContext, Page } from '@playwright/test';
import { firstVisitKilobytes, MOST_FIRST_VISIT_KB } from '../support/first-visit-size.ts';
import { plant } from '../support/plant.ts';
import { inChromium } from './chromium.ts';
import { serveEmptyApp } from './empty-app.ts';
import type { Benchmark, Figure } from './figure.ts';
import { AFTER_PAINT, freshProfile, medians, openTab, throttled } from './phone.ts';
import { storedCampaign } from './stored-campaign.ts';

const SLOW_LINK = {
	offline: false,
	latency: 150,
	downloadThroughput: 200_000,
	uploadThroughput: 94_000
};
/** Starting a tab's process keeps both cores busy for a moment. */
const NEW_TAB_SETTLES_MS = 500;
const WORKING_BUTTON = 'button:enabled';
const HERO_IN_A_FIGHT = '[data-hero]';

export const loading: Benchmark = () =>
	inChromium(async (page) => {
		const kilobytes = await firstVisitKilobytes(page);
		return [
			{
				name: 'JavaScript of a first visit, gzipped',
				value: kilobytes,
				unit: 'kB',
				atMost: MOST_FIRST_VISIT_KB
			},
			...(await firstVisit(page)),
			...(await laterVisits(page))
		];
	});

async function firstVisit(page: Page): Promise<Figure[]> {
	using emptyApp = await serveEmptyApp();
	const visit = (address: string, link?: typeof SLOW_LINK) => async () => {
		await using profile = await freshProfile(page);
		return await timeUntil(profile, address, WORKING_BUTTON, { link });
	};
	const [ours, empty, floor] = (await medians(
		visit('/', SLOW_LINK),
		visit(emptyApp.address, SLOW_LINK),
		visit(emptyApp.address)
	)) as [number, number, number];
	return [
		{ name: 'first visit until a button works', value: ours, unit: 'ms' },
		{ name: 'the same for an empty SvelteKit app', value: empty, unit: 'ms' },
		{ name: 'their ratio', value: ours / empty, unit: '×', atMost: 1.5 },
		{ name: 'for scale, the empty app without the slow link', value: floor, unit: 'ms' }
	];
}

async function laterVisits(page: Page): Promise<Figure[]> {
	await using fighting = await installed(page, { events: 100 });
	await using newcomer = await installed(page, {});
	await using veteran = await installed(page, { finished: 1000 });
	const [resume, reload, none, many] = (await medians(
		() => timeUntil(fighting, '/', HERO_IN_A_FIGHT),
		() => timeUntil(fighting, '/', HERO_IN_A_FIGHT, { isReload: true }),
		() => timeUntil(newcomer, '/', WORKING_BUTTON),
		() => timeUntil(veteran, '/', WORKING_BUTTON)
	)) as [number, number, number, number];
	return [
		{
			name: 'offline, until a fight of 100 events is back',
			value: resume,
			unit: 'ms',
			atMost: 500
		},
		{ name: 'the same after a reload', value: reload, unit: 'ms', atMost: 500 },
		{ name: 'opening with no finished fight', value: none, unit: 'ms' },
		{ name: 'opening with 1,000, against that', value: many / none, unit: '×', atMost: 1.2 }
	];
}

async function installed(
	page: Page,
	campaign: Parameters<typeof storedCampaign>[0]
): Promise<BrowserContext> {
	const profile = await freshProfile(page);
	const tab = await profile.newPage();
	await plant(tab, storedCampaign(campaign));
	await tab.goto('/');
	await tab.waitForFunction(() => navigator.serviceWorker.controller);
	await tab.close();
	await profile.setOffline(true);
	return profile;
}

/** Milliseconds from the start of the navigation until `selector` matches and is painted. */
async function timeUntil(
	profile: BrowserContext,
	address: string,
	selector: string,
	{ link, isReload }: { link?: typeof SLOW_LINK; isReload?: boolean } = {}
): Promise<number> {
	const { page, devtools } = await openTab(profile);
	if (link) {
		await devtools.send('Network.enable');
		await devtools.send('Network.emulateNetworkConditions', link);
	}
	await page.addInitScript(`new MutationObserver((_, observer) => {
		if (!document.querySelector(${JSON.stringify(selector)})) return;
		observer.disconnect();
		${AFTER_PAINT}((paintedAt) => console.log('ready', paintedAt));
	}).observe(document, { subtree: true, childList: true, attributes: true })`);
	async function time(navigate: () => Promise<unknown>): Promise<number> {
		const ready = page.waitForEvent('console', (message) => message.text().startsWith('ready'));
		await navigate();
		return Number((await ready).text().split(' ')[1]);
	}
	const open = () => page.goto(address, { waitUntil: 'commit' });
	const reload = () => page.reload({ waitUntil: 'commit' });
	if (isReload) await time(open);
	await setTimeout(NEW_TAB_SETTLES_MS);
	const milliseconds = await throttled({ page, devtools }, () => time(isReload ? reload : open));
	await page.close();
	return milliseconds;
}
