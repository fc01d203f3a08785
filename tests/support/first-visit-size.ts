import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';

export const MOST_FIRST_VISIT_KB = 80;

/** All the JavaScript that a new page fetches until the start page works, gzipped, in kB. */
export async function firstVisitKilobytes(page: Page): Promise<number> {
	const scripts: Response[] = [];
	page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
	await page.goto('/');
	await page.getByRole('button', { name: 'Start the fight' }).waitFor();
	const bodies = await Promise.all(scripts.map((script) => script.body()));
	return bodies.reduce((total, body) => total + gzipSync(body).length, 0) / 1000;
}
