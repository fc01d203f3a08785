import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import {
	findChromium,
	findDbusDaemon,
	findGeckodriver,
	findMosquitto,
	findNatsServer,
	findOnPath,
	GECKODRIVER_FOLDER,
	NATS_FOLDER
} from './programs.ts';

function run([command = '', ...args]: string[], cwd?: string): boolean {
	console.log(`> ${[command, ...args].join(' ')}`);
	return spawnSync(command, args, { stdio: 'inherit', cwd }).status === 0;
}

function runAptAsRoot(...args: string[]): boolean {
	// With -n, sudo fails where it would ask for a password.
	const sudo = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
	return run([...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args]);
}

export function installWithApt(name: string): void {
	if (!findOnPath('apt-get') || !runAptAsRoot('update')) return;
	runAptAsRoot('install', '-y', '--no-install-recommends', name);
}

function unpackWithApt(name: string, folder: string): void {
	if (!findOnPath('apt-get')) return;
	mkdirSync(folder, { recursive: true });
	const download = (): boolean => run(['apt-get', '-qq', 'download', name], folder);
	if (!download() && runAptAsRoot('update')) download();
	const archive = readdirSync(folder).find((file) => file.endsWith('.deb'));
	if (archive) run(['dpkg-deb', '--extract', archive, '.'], folder);
}

/** Installs what the browser tests need, where it is missing and that takes no password. */
export default function installPrograms(): void {
	if (process.platform === 'linux' && !findDbusDaemon()) installWithApt('dbus');
	if (!findNatsServer()) unpackWithApt('nats-server', NATS_FOLDER);
	if (!findMosquitto()) installWithApt('mosquitto');
	if (!findOnPath('firefox-esr')) installWithApt('firefox-esr');
	if (!findGeckodriver() && findOnPath('micromamba'))
		run([
			'micromamba',
			'create',
			'-qy',
			'-p',
			GECKODRIVER_FOLDER,
			'-c',
			'conda-forge',
			'geckodriver'
		]);
	if (!findOnPath('WebKitWebDriver')) installWithApt('webkit2gtk-driver');
	if (!findOnPath('Xvfb')) installWithApt('xvfb');
	if (process.env.GREENSIDE_CHROMIUM) return;
	if (!findChromium()) installWithApt('chromium');
	if (!findChromium()) {
		const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
		run([process.execPath, playwright, 'install', '--no-shell', 'chromium']);
	}
}
