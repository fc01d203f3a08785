import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePorts } from './child.ts';

/** A mosquitto on loopback, which is down until it is started, and forgets all at each stop. */
export async function prepareMosquitto(program: string) {
	const folder = mkdtempSync(join(tmpdir(), 'greenside-mosquitto-'));
	const config = join(folder, 'mosquitto.conf');
	const [plain, port] = await freePorts(2);
	// Version 2.0.11 does not start with a WebSocket listener alone.
	const listeners = [`listener ${plain} 127.0.0.1`, `listener ${port} 127.0.0.1`];
	const settings = ['protocol websockets', 'socket_domain ipv4', 'allow_anonymous true'];
	writeFileSync(config, [...listeners, ...settings, ''].join('\n'));
	let server: ChildProcess | undefined;

	async function stop(): Promise<void> {
		if (server?.kill('SIGKILL')) await once(server, 'exit');
	}

	return {
		url: `ws://127.0.0.1:${port}/mqtt`,
		start: () =>
			new Promise<void>((resolve, reject) => {
				server = spawn(program, ['-c', config], { stdio: ['ignore', 'ignore', 'pipe'] });
				server.stderr?.on('data', (line) => String(line).includes(' running') && resolve());
				server.on('exit', () => reject(new Error('mosquitto ended early')));
			}),
		stop,
		async remove(): Promise<void> {
			await stop();
			rmSync(folder, { recursive: true });
		}
	};
}
