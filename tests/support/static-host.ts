import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

/** A plain web host with the built app under `path`. */
export async function startStaticHost(path = '/') {
	const serve = (folder: string) => sirv(folder, { gzip: true, brotli: true });
	let files = serve('build/app');
	const server = createServer((request, response) => {
		if (!request.url?.startsWith(path)) return response.writeHead(404).end();
		request.url = request.url.slice(path.length - 1);
		files(request, response);
	});
	await once(server.listen(0, '127.0.0.1'), 'listening');
	return {
		address: `http://localhost:${(server.address() as AddressInfo).port}${path}`,
		deploy: (folder: string) => (files = serve(folder)),
		stop: () => server.close().closeAllConnections()
	};
}
