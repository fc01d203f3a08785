import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { parseFlags, UserError } from './command.ts';

const DEFAULT_PORT = '4747';
const LOOPBACK = '127.0.0.1';

export async function run(args: string[]): Promise<void> {
	const { values, positionals } = parseFlags(args, {
		port: { type: 'string', default: DEFAULT_PORT }
	});
	if (positionals.length > 0) throw new UserError('serve takes no file; see greenside --help');
	const port = parsePort(values.port);

	// Resolved from the build, where this module is build/cli/serve.js.
	const appFolder = fileURLToPath(new URL(/* @vite-ignore */ '../app', import.meta.url));
	const server = createServer(
		sirv(appFolder, {
			etag: true,
			gzip: true,
			brotli: true,
			setHeaders(response, path) {
				const isHashed = path.startsWith('/_app/immutable/');
				response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
			}
		})
	);
	try {
		await once(server.listen(port, LOOPBACK), 'listening');
	} catch (error) {
		const { code, message } = error as NodeJS.ErrnoException;
		throw new UserError(
			code === 'EADDRINUSE' ? `port ${port} is busy; choose another with --port` : message
		);
	}
	console.log(`Greenside is at http://localhost:${(server.address() as AddressInfo).port}/`);
}

function parsePort(typed: string): number {
	if (/^\d+$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
	throw new UserError(`--port should be a number from 0 to 65535, not "${typed}"`);
}
