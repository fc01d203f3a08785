import { makeBackup } from '#lib/formats/backup.ts';
import { readHoldings } from '#lib/storage/holdings.ts';
import { download } from '../kit/download.ts';
import type { App } from '../state/app.svelte.ts';
import { settings } from '../state/settings.svelte.ts';

/** Holds what is stored, and also what could not be stored or cannot be read. */
export async function downloadBackup(app: App): Promise<void> {
	const records = await app.store.read('');
	for (const [key, record] of app.stranded ?? []) {
		if (record === undefined) records.delete(key);
		else records.set(key, record);
	}
	const backup = { createdAt: Date.now(), settings: settings.values, ...readHoldings(records) };
	download('backup', 'json', makeBackup(backup));
	app.stranded = undefined;
}
