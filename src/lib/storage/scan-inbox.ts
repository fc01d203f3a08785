import * as v from 'valibot';
import { makeRecord, parseRecord, recordId } from '#lib/formats/records.ts';
import { finite, type Schema } from '#lib/formats/schema.ts';
import { TAG_SIDES, type TagSide } from '#lib/party/tags.ts';
import { randomId } from '#lib/random-id.ts';
import type { Database } from './database.ts';
import type { Store } from './store.ts';

const PREFIX = 'inbox/';

export interface WaitingScan {
	card: string;
	side: TagSide;
	/** The one that was running when the scan was made. */
	fight: string;
	/** Milliseconds since 1970. */
	madeAt: number;
}

const waitingScanSchema: Schema<WaitingScan> = v.object({
	card: recordId,
	side: v.picklist(TAG_SIDES),
	fight: recordId,
	madeAt: finite
});

/** Leaves a scan for the tab that owns the table, and returns its key. Rejects if it cannot. */
export async function postScan(database: Database, scan: WaitingScan): Promise<string> {
	const key = `${PREFIX}${randomId()}`;
	await database.add(key, makeRecord(scan));
	return key;
}

export async function isWaiting(database: Database, key: string): Promise<boolean> {
	return (await database.read(key)).size > 0;
}

/**
 * Hands over the waiting scans, oldest first, if `mayTake` still holds once they have been read. What
 * `use` writes is committed together with the scan's removal, so a scan counts once whatever crashes.
 */
export async function takeScans(
	store: Store,
	mayTake: () => boolean,
	use: (scan: WaitingScan) => void
): Promise<void> {
	const records = await store.read(PREFIX);
	if (!mayTake()) return;
	const scans: WaitingScan[] = [];
	for (const [key, record] of records) {
		const scan = parseRecord(waitingScanSchema, record);
		if (scan.ok) scans.push(scan.value);
		if (scan.ok || scan.problem !== 'newer') store.write([[key, undefined]]);
	}
	scans.sort((one, other) => one.madeAt - other.madeAt).forEach(use);
}
