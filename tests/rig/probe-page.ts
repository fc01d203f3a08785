import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';

const ENTRY = fileURLToPath(new URL('probe-script.ts', import.meta.url));

let script: Promise<string> | undefined;

async function bundle(): Promise<string> {
	const outputs = await build({
		configFile: false,
		logLevel: 'error',
		build: { write: false, lib: { entry: ENTRY, formats: ['es'] } }
	});
	return (outputs as [Rolldown.RolldownOutput])[0].output[0].code;
}

/** Opens a bare page with the app's device code on it, and one button that adds a sensor. */
export async function openProbePage(page: Page): Promise<void> {
	const body = `<button>Choose</button><script type="module">${await (script ??= bundle())}</script>`;
	await page.route('/probe', (route) => route.fulfill({ contentType: 'text/html', body }));
	await page.goto('/probe');
}
