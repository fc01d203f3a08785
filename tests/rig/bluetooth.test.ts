import { NO_FAULTS } from '#lib/simulator/radio/faults.ts';
import { VirtualStateCard } from '#lib/simulator/radio/virtual-greenside.ts';
import { steady } from '../support/virtual-room.ts';
import { expect, radioTest as test, test as plainTest } from './fixtures.ts';
import { openProbePage } from './probe-page.ts';
import { VirtualPuck } from './puck/virtual-puck.ts';

async function choose(page, bluetooth, pick) {
	await openProbePage(page);
	await bluetooth.choose(page, pick, () => page.click('button'));
	await page.waitForFunction(() => probe.outcomes.length > 0);
}

const statusOn = (page) => () => page.evaluate(() => probe.outcomes[0].value.status);

test('a link carries packets and commands, and comes back', async ({ page, bluetooth }) => {
	bluetooth.add(new VirtualStateCard());
	const card = bluetooth.add(new VirtualStateCard());
	await choose(page, bluetooth, card);
	await page.evaluate(() => {
		const link = probe.outcomes[0].value;
		link.listen((event) => (probe.pose = event.readings?.[0].pose ?? probe.pose));
		link.identify();
		link.setTurnLight(true);
	});
	await expect.poll(() => card.peripheral).toMatchObject({ timesIdentified: 1, turnLight: true });

	card.setFaults({ outOfRange: true });
	await expect.poll(statusOn(page)).toBe('lost');
	card.peripheral.set({ colour: 'red' });
	card.setFaults(NO_FAULTS);
	await expect.poll(() => page.evaluate(() => probe.pose?.colour)).toBe('red');
	await expect.poll(() => card.peripheral.turnLight).toBe(true);
	expect(card.refusedOverlaps).toBe(0);
});

test('a link that drops in the middle of a write comes back', async ({ page, bluetooth }) => {
	const card = bluetooth.add(new VirtualStateCard());
	await choose(page, bluetooth, card);
	card.setFaults({ operationDelayMs: Infinity });
	const { operationsBegun } = card;
	await page.evaluate(() => probe.outcomes[0].value.identify());
	await expect.poll(() => card.operationsBegun).toBeGreaterThan(operationsBegun);
	card.setFaults({ outOfRange: true });
	await expect.poll(statusOn(page)).toBe('lost');
	card.setFaults(NO_FAULTS);
	await expect.poll(statusOn(page)).toBe('up');
});

test('a sensor is picked only once the link that the page let go has ended', async ({
	page,
	bluetooth
}) => {
	const card = bluetooth.add(new VirtualStateCard());
	await choose(page, bluetooth, card);
	await page.evaluate(() => {
		probe.onClick = () => (probe.outcomes[0].value.close(), probe.choose());
	});
	await bluetooth.choose(page, card, () => page.click('button'));
	await page.waitForFunction(() => probe.outcomes[1]);
	expect(await page.evaluate(() => probe.outcomes[1].problem)).toBeUndefined();
});

test('a cancelled chooser has its own problem', async ({ page, bluetooth }) => {
	await choose(page, bluetooth, 'cancel');
	expect(await page.evaluate(() => probe.outcomes)).toEqual([{ ok: false, problem: 'cancelled' }]);
});

test('the rig refuses GATT operations that overlap', async ({ page, bluetooth }) => {
	const card = bluetooth.add(new VirtualStateCard());
	card.setFaults({ operationDelayMs: 500 });
	await openProbePage(page);
	await page.evaluate(([notified, written]) => {
		probe.onClick = async () => {
			const filters = [{ services: [notified.service] }];
			const server = await (await navigator.bluetooth.requestDevice({ filters })).gatt.connect();
			const service = await server.getPrimaryService(notified.service);
			const first = await service.getCharacteristic(notified.uuid);
			const second = await service.getCharacteristic(written.uuid);
			const both = [first.startNotifications(), second.writeValue(Uint8Array.of(1))];
			return (await Promise.allSettled(both)).map(({ status }) => status).sort();
		};
	}, card.peripheral.gattTable);
	await bluetooth.choose(page, card, () => page.click('button'));
	await expect
		.poll(() => page.evaluate(() => probe.outcomes[0]))
		.toEqual(['fulfilled', 'rejected']);
	expect(card.refusedOverlaps).toBe(1);
});

test('a Puck.js takes the firmware, and can then be linked', async ({ page, bluetooth }) => {
	const puck = bluetooth.add(new VirtualPuck(steady()));
	await openProbePage(page);
	for (const [index, step] of ['installFirmware', 'choose'].entries()) {
		await page.evaluate((step) => void (probe.onClick = probe[step]), step);
		await bluetooth.choose(page, puck, () => page.click('button'));
		await page.waitForFunction((index) => probe.outcomes[index], index);
		expect(await page.evaluate((index) => probe.outcomes[index].problem, index)).toBeUndefined();
	}
	expect(await page.evaluate(() => probe.outcomes[1].value.driver.name)).toBe('greenside');
});

for (const remembers of [false, true]) {
	const testIn = test.extend({ remembersDevices: [remembers, { scope: 'worker' }] });
	testIn(
		`after a reload, ${remembers ? 'a' : 'no'} link is restored`,
		async ({ page, bluetooth }) => {
			await choose(page, bluetooth, bluetooth.add(new VirtualStateCard()));
			const deviceId = await page.evaluate(() => probe.outcomes[0].value.id);
			await page.reload();
			await page.evaluate(async (id) => {
				probe.outcomes.push({ value: (await probe.links.restore(id)) ?? { status: 'none' } });
			}, deviceId);
			await expect.poll(statusOn(page)).toBe(remembers ? 'up' : 'none');
		}
	);
}

plainTest('a browser without the radios says so', async ({ page }) => {
	await page.addInitScript(() => delete Navigator.prototype.bluetooth);
	await openProbePage(page);
	const outcomes = await page.evaluate(() =>
		Promise.all([probe.links.choose(), probe.tagReader.start()])
	);
	expect(outcomes.map(({ problem }) => problem)).toEqual(['unsupported', 'unsupported']);
});
