import * as v from 'valibot';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import type { Encounter, Party } from '#lib/party/party.ts';
import {
	encounterSchema,
	fightRecordSchema,
	partySchema,
	recordId,
	type StoredFight
} from './records.ts';
import { finite, isObject, parseWith, type Schema } from './schema.ts';
import { type Settings, settingsSchema } from './settings.ts';
import { stepSchema } from './table-schema.ts';

const FORMAT = 'greenside-backup';
const VERSION = 1;

/** Everything in the browser's store. */
export interface Holdings {
	parties: Party[];
	encounters: Encounter[];
	fights: StoredFight[];
	currentParty?: string;
	/** Records that the writer could not read, untouched and by their keys in the store. */
	unreadable: Record<string, unknown>;
}

export interface Backup extends Holdings {
	/** Milliseconds since 1970. */
	createdAt: number;
	settings: Settings;
}

export type BackupProblem =
	| { code: 'not-a-backup' | 'cut-short' }
	| { code: 'newer'; version: number }
	| { code: 'damaged'; cause: string };

const backupSchema: Schema<Backup> = v.object({
	createdAt: finite,
	settings: settingsSchema,
	currentParty: v.optional(recordId),
	parties: v.array(partySchema),
	encounters: v.array(encounterSchema),
	fights: v.array(
		v.pipe(
			v.intersect([fightRecordSchema, v.object({ steps: v.array(stepSchema) })]),
			v.check((fight) => fight.steps.length === fight.stepCount, 'has lost some of its steps')
		)
	),
	unreadable: v.record(v.string(), v.unknown())
});

export function makeBackup(backup: Backup): string {
	return JSON.stringify({ format: FORMAT, version: VERSION, ...backup });
}

export function parseBackup(text: string): Outcome<Backup, BackupProblem> {
	let data: unknown;
	try {
		data = JSON.parse(text);
	} catch {
		return fail({ code: text.slice(0, 200).includes(FORMAT) ? 'cut-short' : 'not-a-backup' });
	}
	if (!isObject(data) || data.format !== FORMAT || typeof data.version !== 'number') {
		return fail({ code: 'not-a-backup' });
	}
	if (data.version > VERSION) return fail({ code: 'newer', version: data.version });
	const backup = parseWith(backupSchema, data);
	return backup.ok ? succeed(backup.value) : fail({ code: 'damaged', cause: backup.problem });
}
