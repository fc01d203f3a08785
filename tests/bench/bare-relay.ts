import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Browser, Page } from '@playwright/test';
import { WebSocketServer } from 'ws';

/**
 * The least that a shared table can be: a touch goes through a server to the host's page, which
 * tells every page, and each marks a card. The first page is the host's.
 */
export async function openBareRelay(
	browser: Browser,
	count: number
): Promise<{ pages: Page[] } & Disposable> {
	const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
	await once(server, 'listening');
	server.on('connection', (client) =>
		client.on('message', (text) => server.clients.forEach((each) => each.send(String(text))))
	);
	const pages: Page[] = [];
	while (pages.length < count) {
		const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
		await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
		await page.setContent(`<li><b class="card">Card</b></li>
			<button style="width: 150px; height: 50px" onclick="socket.send('touch')">Success</button>
			<script>
				var socket = new WebSocket('ws://' + location.host), card = document.querySelector('b');
				socket.onmessage = ({ data }) => {
					if (data === 'touch') return ${pages.length === 0} && socket.send('view');
					card.className = 'card';
					card.className = 'card tapped';
					card.textContent = performance.now();
				};
			</script>`);
		pages.push(page);
	}
	return { pages, [Symbol.dispose]: () => server.close() };
}
