import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveAppFiles } from './app-files.ts';

test('outlives a backward range, and a file that has gone', async () => {
	const folder = mkdtempSync(join(tmpdir(), 'greenside-app-'));
	for (const name of ['index.html', 'gone.js']) writeFileSync(join(folder, name), 'some text');
	const server = createServer(serveAppFiles(folder)).listen(0, '127.0.0.1');
	onTestFinished(() => {
		server.close();
		rmSync(folder, { recursive: true });
	});
	await once(server, 'listening');
	const root = `http://127.0.0.1:${server.address().port}/`;

	rmSync(join(folder, 'gone.js'));
	await expect(fetch(`${root}gone.js`)).rejects.toThrow();
	const response = await fetch(root, { headers: { range: 'bytes=5-2' } });
	expect(await response.text()).toBe('some text');
});
