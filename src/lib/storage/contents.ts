import { type Contents, ITEM_SCHEMAS } from '#lib/formats/backup.ts';
import { makeRecord, parseRecord, recordId, type StoredFight } from '#lib/formats/records.ts';
import type { Schema } from '#lib/formats/schema.ts';
import { CURRENT_PARTY_KEY, itemKey, type Shelf, stepKey } from './keys.ts';
import { withSteps } from './steps.ts';

/** The store's raw contents, by key. */
export type Records = ReadonlyMap<string, unknown>;

/** Keys of what a backup is for. Others, such as a scan on its way, are passing. */
const LASTING = /^(party|encounter|fight|step|kept)\//;

export function readContents(records: Records): Contents {
	const unread = new Map([...records].filter(([key]) => LASTING.test(key)));

	function read<Value>(key: string, schema: Schema<Value>): Value[] {
		const parsed = parseRecord(schema, records.get(key));
		return parsed.ok ? [parsed.value] : [];
	}

	function readShelf<Value>(shelf: Shelf, schema: Schema<Value>): Value[] {
		const keys = [...unread.keys()].filter((key) => key.startsWith(itemKey(shelf, '')));
		return keys.flatMap((key) => read(key, schema));
	}

	const fights = readShelf('fight', ITEM_SCHEMAS.fight).flatMap((record) => {
		const fight = withSteps(record, records);
		return fight.ok ? [fight.value] : [];
	});
	const readable = {
		parties: readShelf('party', ITEM_SCHEMAS.party),
		encounters: readShelf('encounter', ITEM_SCHEMAS.encounter),
		fights
	};
	for (const key of recordsOf(readable).keys()) unread.delete(key);
	const [currentParty] = read(CURRENT_PARTY_KEY, recordId);
	return { ...readable, currentParty, unreadable: Object.fromEntries(unread) };
}

/** A party, an encounter or a fight, with the records that store it. */
export interface Item {
	key: string;
	records: Records;
}

export function itemsOf({ parties, encounters, fights }: Omit<Contents, 'unreadable'>): Item[] {
	return [
		...parties.map((party) => itemOf('party', party)),
		...encounters.map((encounter) => itemOf('encounter', encounter)),
		...fights.map(fightItem)
	];
}

export function recordsOf(contents: Omit<Contents, 'unreadable'>): Records {
	return new Map(itemsOf(contents).flatMap(({ records }) => [...records]));
}

export function isLasting(key: string): boolean {
	return LASTING.test(key);
}

function itemOf(shelf: Shelf, value: { id: string }): Item {
	const key = itemKey(shelf, value.id);
	return { key, records: new Map([[key, makeRecord(value)]]) };
}

function fightItem({ steps, ...fight }: StoredFight): Item {
	const { key, records } = itemOf('fight', fight);
	const stepRecords = steps.flatMap((step, index) =>
		step ? [[stepKey(fight.id, index), makeRecord(step)] as const] : []
	);
	return { key, records: new Map([...records, ...stepRecords]) };
}
