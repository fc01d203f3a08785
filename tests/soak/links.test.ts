import { setTimeout } from 'node:timers/promises';
import { realClock } from '#lib/clock.ts';
import { Random } from '#lib/simulator/physics/random.ts';
import { expect, radioTest as test } from '../rig/fixtures.ts';
import { openProbePage } from '../rig/probe-page.ts';
import { undergoOrdeal } from '../support/ordeal.ts';

test('six sensors survive 100 drops and hangs in Chromium', async ({ page, bluetooth }) => {
	await openProbePage(page);
	const venue = {
		now: () => realClock.now() / 1000,
		wait: (seconds) => setTimeout(seconds * 1000),
		async link(peripheral) {
			const device = bluetooth.add(peripheral);
			const linked = await page.evaluate(() => probe.outcomes.length);
			await bluetooth.choose(page, device, () => page.click('button'));
			await page.waitForFunction((index) => probe.outcomes[index]?.ok, linked);
			return device;
		},
		begin: (heroes) =>
			page.evaluate((heroes) => {
				const linked = heroes.map((hero, index) => ({
					...hero,
					link: probe.outcomes[index].value
				}));
				probe.observe = probe.observeTable(linked, () => Date.now() / 1000);
			}, heroes),
		observe: () => page.evaluate(() => probe.observe())
	};
	const devices = await undergoOrdeal(venue, new Random(1));
	expect(devices.map(({ refusedOverlaps }) => refusedOverlaps)).toEqual([0, 0, 0, 0, 0, 0]);
});
