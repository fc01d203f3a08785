import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_PATHS = ['Chromium', 'Google Chrome', 'Microsoft Edge'].map(
	(name) => `/Applications/${name}.app/Contents/MacOS/${name}`
);
const WINDOWS_PATHS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((variable) =>
	['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].flatMap(
		(path) => (process.env[variable] ? [join(process.env[variable], path)] : [])
	)
);

function isFile(path: string): boolean {
	return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

export function findOnPath(name: string): string | undefined {
	const folders = (process.env.PATH ?? '').split(delimiter);
	return folders.map((folder) => join(folder, name)).find(isFile);
}

export function findChromium(): string | undefined {
	const setting = process.env.GREENSIDE_CHROMIUM;
	if (setting) return isFile(setting) ? setting : findOnPath(setting);
	const installed = CHROMIUM_NAMES.flatMap((name) => findOnPath(name) ?? []);
	return [...installed, ...MAC_PATHS, ...WINDOWS_PATHS, chromium.executablePath()].find(isFile);
}

/** Only on Linux does Chromium reach its radio through D-Bus, where a stand-in can answer. */
export function findDbusDaemon(): string | undefined {
	return process.platform === 'linux' ? findOnPath('dbus-daemon') : undefined;
}

/** Where the tests unpack Debian's package, rather than install it and with it a service. */
export const NATS_FOLDER = join(import.meta.dirname, '../../node_modules/.cache/nats-server');

export function findNatsServer(): string | undefined {
	const debians = ['/', NATS_FOLDER].map((root) => join(root, 'usr/sbin/nats-server'));
	return findOnPath('nats-server') ?? debians.find(isFile);
}

/** Debian puts it in a folder that is only on root's PATH. */
export function findMosquitto(): string | undefined {
	return findOnPath('mosquitto') ?? ['/usr/sbin/mosquitto'].find(isFile);
}

/** Debian has none, so the tests get conda-forge's. */
export const GECKODRIVER_FOLDER = join(NATS_FOLDER, '../geckodriver');

export function findGeckodriver(): string | undefined {
	return findOnPath('geckodriver') ?? [join(GECKODRIVER_FOLDER, 'bin/geckodriver')].find(isFile);
}
