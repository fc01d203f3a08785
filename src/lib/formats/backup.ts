import * as v from 'valibot';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import type { Encounter, Party } from '#lib/party/party.ts';
import type { Fight } from '#lib/rules/fight.ts';
import { parseJson } from './json.ts';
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
const VERSION = 2;

/** Everything in the browser's store. */
export interface Contents {
	parties: Party[];
	encounters: Encounter[];
	fights: StoredFight[];
	currentParty?: string;
	/** Records that the writer could not read, untouched and by their keys in the store. */
	unreadable: Record<string, unknown>;
}

export interface Backup extends Contents {
	/** Milliseconds since 1970. */
	createdAt: number;
	settings: Settings;
}

export type BackupProblem =
	| { code: 'not-a-backup' | 'cut-short' | 'too-deep' }
	| { code: 'newer'; version: number }
	| { code: 'damaged'; cause: string };

/** Lists of ids, by what they are the ids of. */
type IdLists = [string, string[]][];

const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);

/** The screens tell the entries of a list apart by their ids, and cannot show one that repeats. */
function unrepeated<Value>(
	schema: Schema<Value>,
	listsOf: (value: Value) => IdLists
): Schema<Value> {
	return v.pipe(
		schema,
		v.rawCheck(({ dataset, addIssue }) => {
			if (!dataset.typed) return;
			for (const [what, ids] of listsOf(dataset.value)) {
				const seen = new Set<string>();
				const repeated = ids.find((id) => seen.size === seen.add(id).size);
				if (repeated !== undefined) addIssue({ message: `has the ${what} "${repeated}" twice` });
			}
		})
	);
}

function idsInFight({ heroes, enemies }: Fight): IdLists {
	const conditions: IdLists = [...heroes, ...enemies].map((fighter) => [
		'condition',
		fighter.conditions?.map(({ name }) => name) ?? []
	]);
	return [['hero id', idsOf(heroes)], ['enemy id', idsOf(enemies)], ...conditions];
}

function shelfOf<Item extends { id: string }>(item: Schema<Item>): Schema<Item[]> {
	return unrepeated(v.array(item), (items) => [['id', idsOf(items)]]);
}

/** The store reads by these too, or it could put an item into a backup that no restore accepts. */
export const ITEM_SCHEMAS = {
	party: unrepeated(partySchema, ({ members, tagCards }) => [
		['hero id', idsOf(members)],
		['card id', idsOf(tagCards)]
	]),
	encounter: encounterSchema,
	fight: unrepeated(fightRecordSchema, ({ start }) => idsInFight(start))
};

const step = unrepeated(stepSchema, ({ fightAfter }) => (fightAfter ? idsInFight(fightAfter) : []));

const backupSchema: Schema<Backup> = v.object({
	createdAt: finite,
	settings: settingsSchema,
	currentParty: v.optional(recordId),
	parties: shelfOf(ITEM_SCHEMAS.party),
	encounters: shelfOf(ITEM_SCHEMAS.encounter),
	fights: shelfOf(
		v.pipe(
			v.intersect([ITEM_SCHEMAS.fight, v.object({ steps: v.array(v.nullable(step)) })]),
			v.check((fight) => fight.steps.length === fight.stepCount, 'has lost some of its steps')
		)
	),
	unreadable: v.record(v.string(), v.unknown())
});

export function makeBackup(backup: Backup): string {
	return JSON.stringify({ format: FORMAT, version: VERSION, ...backup });
}

export function parseBackup(text: string): Outcome<Backup, BackupProblem> {
	const json = parseJson(text);
	if (!json.ok) {
		if (!text.slice(0, 200).includes(FORMAT)) return fail({ code: 'not-a-backup' });
		return fail({ code: json.problem.code === 'too-deep' ? 'too-deep' : 'cut-short' });
	}
	const data = json.value;
	if (!isObject(data) || data.format !== FORMAT || typeof data.version !== 'number') {
		return fail({ code: 'not-a-backup' });
	}
	if (data.version > VERSION) return fail({ code: 'newer', version: data.version });
	const backup = parseWith(backupSchema, data);
	return backup.ok ? succeed(backup.value) : fail({ code: 'damaged', cause: backup.problem });
}
