import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findChromium, findDbusDaemon, findOnPath } from './programs.ts';

function run([command = '', ...args]: string[]): boolean {
	console.log(`> ${[command, ...args].join(' ')}`);
	return spawnSync(command, args, { stdio: 'inherit' }).status === 0;
}

function installWithApt(name: string): void {
	if (!findOnPath('apt-get')) return;
	// With -n, sudo fails where it would ask for a password.
	const sudo = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
	const apt = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
	if (run([...apt, 'update'])) run([...apt, 'install', '-y', '--no-install-recommends', name]);
}

/** Installs what the browser tests need, where it is missing and that takes no password. */
export default function installPrograms(): void {
	if (process.platform === 'linux' && !findDbusDaemon()) installWithApt('dbus');
	if (process.env.GREENSIDE_CHROMIUM) return;
	if (!findChromium()) installWithApt('chromium');
	if (!findChromium()) {
		const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
		run([process.execPath, playwright, 'install', '--no-shell', 'chromium']);
	}
}
