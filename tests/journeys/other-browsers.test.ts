import { Key } from 'selenium-webdriver';
import { skipUnless, test } from '../rig/fixtures.ts';
import { OTHER_BROWSERS } from '../rig/other-browsers.ts';
import { DrivenScreen } from '../support/driven-screen.ts';
import { readJoinLink } from '../support/guest-screen.ts';
import { Screen } from '../support/screen.ts';

for (const [name, { isInstalled, run }] of Object.entries(OTHER_BROWSERS)) {
	test(`${name} joins a table, and runs a fight of its own`, async ({
		page,
		baseURL
	}, testInfo) => {
		skipUnless(isInstalled(), testInfo, `${name} or its WebDriver is not installed`);
		test.slow();
		const host = new Screen(page);
		await host.gather('Alda, Bren');
		await host.start();
		const link = await readJoinLink(host);

		await run(async (driver) => {
			const screen = new DrivenScreen(driver, testInfo);
			await driver.manage().window().setRect({ width: 390, height: 844 });
			await playAsBren(screen, host, link);
			await runOwnFight(screen, baseURL);
		});
	});
}

async function playAsBren(screen, host, link) {
	await screen.driver.get(link);
	await screen.press('Bren');
	await screen.expectText('Your turn');
	await screen.expectNothingTooWide('player');
	await screen.press('Failure');
	await host.expectCards({ Bren: 'RT' });
	await host.roll('Alda', 'Success');
	await host.press('Next round');

	await screen.driver.navigate().refresh();
	await screen.expectText('Round 2');
	await host.roll('Alda', 'Success');
	await host.press('Enemies done');
	await screen.expectText('Your turn');
	await screen.press('Success');
	await host.expectCards({ Alda: 'GT', Bren: 'GT' });
}

async function runOwnFight(screen, address) {
	await screen.driver.get(address);
	await screen.type('Heroes’ names', `Cyril, Žofie${Key.ENTER}`);
	await screen.expectNothingTooWide('start');
	await screen.press('Start the fight');
	await screen.press('Add enemies');
	await screen.type('Who, and how many?', '3 goblins, Dragon (40 HP)');
	await screen.expectNothingTooWide('enemies');
	await screen.press('Add');
	await screen.press('Hit points, Dragon');
	await screen.press('7');
	await screen.expectNothingTooWide('damage');
	await screen.press('Damage');
	await screen.press('Failure', 'Žofie');
	await screen.press('Success', 'Cyril');
	await screen.expectText('Saved');

	await screen.driver.navigate().refresh();
	await screen.expectText('Cyril succeeded');
	await screen.expectText('33');
	await screen.expectNothingTooWide('fight');
	await screen.press('Next round');
	await screen.expectText('Round 2');
}
