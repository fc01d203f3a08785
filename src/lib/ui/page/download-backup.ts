import type { Campaign } from '#lib/campaign/campaign.ts';
import { makeBackup } from '#lib/formats/backup.ts';
import { m } from '#lib/messages/messages.js';
import { readContents } from '#lib/storage/contents.ts';
import { download } from '../kit/download.ts';
import type { Notices } from '../kit/notices.svelte.ts';
import { settings } from '../kit/settings.svelte.ts';

/** Holds what is stored, and also what could not be stored or cannot be read. */
export async function downloadBackup(campaign: Campaign, notices: Notices): Promise<void> {
	const { tab } = campaign;
	const { records, isWhole } = await tab.store.attemptRead('');
	if (!isWhole) notices.show(m.backup_partial());
	for (const [key, record] of [...(isWhole ? [] : campaign.inPlay()), ...(tab.stranded ?? [])]) {
		if (record === undefined) records.delete(key);
		else records.set(key, record);
	}
	const backup = { createdAt: Date.now(), settings: settings.values, ...readContents(records) };
	download('backup', 'json', makeBackup(backup));
	tab.forgetStranded();
}
