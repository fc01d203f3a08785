import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../../bin/greenside.js', import.meta.url));

export interface Child {
	/** Where it listens. */
	address: string;
	pid: number | undefined;
	/** Resolves once it has gone. */
	stop(): Promise<void>;
}

/** For servers that have to be told their ports before they start. */
export async function freePorts(count: number): Promise<number[]> {
	const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
	await Promise.all(servers.map((server) => once(server, 'listening')));
	const ports = servers.map((server) => (server.address() as AddressInfo).port);
	await Promise.all(servers.map((server) => once(server.close(), 'close')));
	return ports;
}

/** Starts a server, and waits until it prints something that matches `addressPattern`. */
export function startChild(
	command: string,
	args: string[],
	addressPattern: RegExp
): Promise<Child> {
	const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'] });
	const kill = (): void => void child.kill();
	process.once('exit', kill);
	const gone = new Promise((resolve) => child.on('close', resolve));
	async function stop(): Promise<void> {
		process.off('exit', kill);
		kill();
		await gone;
	}

	return new Promise((resolve, reject) => {
		let output = '';
		let errors = '';
		child.stderr.on('data', (chunk) => (errors += chunk));
		child.stdout.on('data', (chunk) => {
			const address = addressPattern.exec((output += chunk))?.[0];
			if (address) resolve({ address, pid: child.pid, stop });
		});
		child.on('error', reject);
		child.on('close', () => reject(new Error(`${command} ended early:\n${output}${errors}`)));
	});
}

/** Serves the production build. */
export function startServer(port = '0'): Promise<Child> {
	return startChild(process.execPath, [BIN, 'serve', '--port', port], /http:\/\/[\w.]+:\d+/);
}
