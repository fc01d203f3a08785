/**
 * `test` opens the production build in a plain Chromium, which on Linux has neither Bluetooth nor
 * NFC. `radioTest` gives Chromium's own navigator.bluetooth and NDEFReader something to talk to:
 *
 *   radioTest('…', async ({ page, bluetooth, nfc }) => {
 *     await page.goto('/');
 *     const sensor = bluetooth.add(new VirtualWitMotion(card));
 *     await bluetooth.choose(page, sensor, () => page.getByRole('button', { name: '…' }).click());
 *     sensor.setFaults({ outOfRange: true });
 *     await nfc.scan({ serial: '04:a1:b2:c3' });
 *   });
 *
 * Only a test that names `bluetooth` needs D-Bus, and only one that names `nfc` is allowed to scan.
 * `radioTest.use({ remembersDevices: true })` turns getDevices() on for a file.
 */
import { test as base, type TestInfo } from '@playwright/test';
import { BluetoothRig } from './bluetooth-rig.ts';
import { startServer } from './child.ts';
import { CHROMIUM_FLAGS } from './chromium-flags.ts';
import { chooseNfcTransport, NfcRig } from './nfc-rig.ts';
import type { NfcTransport } from './nfc-transport.ts';
import { findChromium, findDbusDaemon } from './programs.ts';

export { expect } from '@playwright/test';

export function skipUnless(
	condition: unknown,
	testInfo: TestInfo,
	reason: string
): asserts condition {
	if (!condition && process.env.CI) throw new Error(`${reason}, and in CI no test is skipped`);
	testInfo.skip(!condition, reason);
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern. */

export const test = base.extend<{ needsChromium: void }, { serverAddress: string }>({
	serverAddress: [
		async ({}, use) => {
			const server = await startServer();
			await use(server.address);
			await server.stop();
		},
		{ scope: 'worker' }
	],

	baseURL: ({ serverAddress }, use) => use(serverAddress),

	launchOptions: [
		({ launchOptions }, use) =>
			use({ ...launchOptions, executablePath: findChromium(), args: CHROMIUM_FLAGS }),
		{ scope: 'worker' }
	],

	needsChromium: [
		async ({ launchOptions }, use, testInfo) => {
			const reason = 'No Chromium was found: put one on PATH or name it in GREENSIDE_CHROMIUM';
			skipUnless(launchOptions.executablePath, testInfo, reason);
			await use();
		},
		{ auto: true }
	]
});

interface RadioFixtures {
	bluetooth: BluetoothRig;
	nfc: NfcRig;
}

interface RadioWorkerFixtures {
	remembersDevices: boolean;
	bluez: BluetoothRig | undefined;
	nfcTransport: NfcTransport;
}

export const radioTest = test.extend<RadioFixtures, RadioWorkerFixtures>({
	remembersDevices: [false, { scope: 'worker', option: true }],

	bluez: [
		async ({}, use) => {
			const daemon = findDbusDaemon();
			const rig = daemon === undefined ? undefined : await BluetoothRig.start(daemon);
			await use(rig);
			rig?.stop();
		},
		{ scope: 'worker' }
	],

	launchOptions: [
		({ launchOptions, bluez, remembersDevices }, use) => {
			const features = ['WebBluetooth', 'WebNFC', 'MojoJS', 'MojoJSTest'];
			if (remembersDevices) features.push('WebBluetoothGetDevices');
			return use({
				...launchOptions,
				args: [...(launchOptions.args ?? []), `--enable-blink-features=${features.join(',')}`],
				// Without a bus of our own Chromium gets none, so that no test reaches a real radio.
				env: { ...process.env, DBUS_SYSTEM_BUS_ADDRESS: bluez?.busAddress ?? 'disabled:' }
			});
		},
		{ scope: 'worker' }
	],

	nfcTransport: [
		async ({ browser }, use) => use(await chooseNfcTransport(browser, browser.version())),
		{ scope: 'worker' }
	],

	async bluetooth({ bluez }, use, testInfo) {
		skipUnless(bluez, testInfo, 'The stand-in for Bluetooth needs Linux and dbus-daemon');
		await use(bluez);
		await bluez.removeDevices();
	},

	async nfc({ page, nfcTransport }, use, testInfo) {
		testInfo.annotations.push({ type: 'NFC stand-in', description: nfcTransport.name });
		await use(await NfcRig.install(page, nfcTransport));
	}
});
