import type { Holdings } from '#lib/formats/backup.ts';
import { makeRecord } from '#lib/formats/records.ts';
import { randomId } from '#lib/random-id.ts';
import type { Changes } from './database.ts';
import { isLasting, type Item, itemsOf, readHoldings, type Records } from './holdings.ts';
import { CURRENT_PARTY_KEY, itemKey, stepPrefix } from './keys.ts';

/** How a backup compares with what is stored. */
export interface Comparison {
	missing: Item[];
	/** Stored here too, but not the same. */
	differing: Item[];
}

export function compareWith(stored: Records, backup: Holdings): Comparison {
	const contentOf = ({ records }: Item): string => JSON.stringify([...records]);
	const mine = new Map(itemsOf(readHoldings(stored)).map((item) => [item.key, contentOf(item)]));
	const theirs = itemsOf(backup);
	return {
		missing: theirs.filter(({ key }) => !mine.has(key)),
		differing: theirs.filter((item) => mine.has(item.key) && mine.get(item.key) !== contentOf(item))
	};
}

/** The changes that restore a backup. Whatever is stored but unreadable is moved aside, not lost. */
export function planRestore(stored: Records, backup: Holdings, replacesMine: boolean): Changes {
	const { missing, differing } = compareWith(stored, backup);
	const { unreadable, parties } = readHoldings(stored);
	const aside = `kept/${randomId()}/`;
	const changes = new Map<string, unknown>();

	const storedKeys = groupByItem(stored);
	for (const item of replacesMine ? [...missing, ...differing] : missing) {
		for (const key of storedKeys.get(item.key) ?? []) {
			if (key in unreadable) changes.set(aside + key, stored.get(key));
			changes.set(key, undefined);
		}
		for (const [key, record] of item.records) changes.set(key, record);
	}
	for (const [key, record] of Object.entries(backup.unreadable)) {
		const isFree = !storedKeys.has(ownerKey(key)) && !changes.has(key);
		if (isLasting(key) && isFree) changes.set(key, record);
	}
	const hasNoParty = parties.every((party) => party.members.length === 0);
	if (backup.currentParty !== undefined && (hasNoParty || replacesMine)) {
		changes.set(CURRENT_PARTY_KEY, makeRecord(backup.currentParty));
	}
	return changes;
}

/** The changes that take `changes` back. */
export function reverse(stored: Records, changes: Changes): Changes {
	return new Map([...changes.keys()].map((key) => [key, stored.get(key)]));
}

function groupByItem(stored: Records): Map<string, string[]> {
	const groups = new Map<string, string[]>();
	for (const key of stored.keys()) {
		const group = groups.get(ownerKey(key)) ?? [];
		group.push(key);
		groups.set(ownerKey(key), group);
	}
	return groups;
}

/** A step belongs to its fight, and any other record to itself. */
function ownerKey(key: string): string {
	const [, id = ''] = key.split('/');
	return key.startsWith(stepPrefix(id)) ? itemKey('fight', id) : key;
}
