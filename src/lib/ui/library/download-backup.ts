import { makeBackup } from '#lib/formats/backup.ts';
import { m } from '#lib/messages/messages.js';
import { itemsOf, readHoldings } from '#lib/storage/holdings.ts';
import { download } from '../kit/download.ts';
import { settings } from '../kit/settings.svelte.ts';
import type { App } from '../state/app.svelte.ts';

/** Holds what is stored, and also what could not be stored or cannot be read. */
export async function downloadBackup(app: App): Promise<void> {
	const { records, isWhole } = await app.store.attemptRead('');
	if (!isWhole) {
		const { party, fight } = app.inPlay;
		const items = itemsOf({ parties: [party], encounters: [], fights: fight ? [fight] : [] });
		for (const [key, record] of items.flatMap((item) => [...item.records]))
			records.set(key, record);
		app.game.notices.show(m.backup_partial());
	}
	for (const [key, record] of app.stranded ?? []) {
		if (record === undefined) records.delete(key);
		else records.set(key, record);
	}
	const backup = { createdAt: Date.now(), settings: settings.values, ...readHoldings(records) };
	download('backup', 'json', makeBackup(backup));
	app.stranded = undefined;
}
