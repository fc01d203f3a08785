import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';

/** The text of the file that `trigger` makes the page download. */
export async function downloaded(page: Page, trigger: () => Promise<void>): Promise<string> {
	const [download] = await Promise.all([page.waitForEvent('download'), trigger()]);
	return readFile(await download.path(), 'utf8');
}

/** Answers the file chooser that `trigger` opens. */
export async function upload(
	page: Page,
	trigger: () => Promise<void>,
	files: Record<string, string | Buffer>
): Promise<void> {
	const [chooser] = await Promise.all([page.waitForEvent('filechooser'), trigger()]);
	await chooser.setFiles(
		Object.entries(files).map(([name, content]) => ({
			name,
			mimeType: 'text/plain',
			buffer: Buffer.from(content)
		}))
	);
}
