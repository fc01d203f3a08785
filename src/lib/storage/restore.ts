import { dequal } from 'dequal';
import type { Contents } from '#lib/formats/backup.ts';
import { makeRecord, type StoredFight } from '#lib/formats/records.ts';
import type { Creature, Encounter, Party } from '#lib/party/party.ts';
import { randomId } from '#lib/random-id.ts';
import { isLasting, readContents } from './contents.ts';
import type { Changes } from './database.ts';
import { itemsOf, type Records, type Shelves } from './items.ts';
import { CURRENT_PARTY_KEY, itemKey, type Shelf, stepPrefix } from './keys.ts';

export const KEEPS = ['mine', 'backup', 'both'] as const;
export type Keep = (typeof KEEPS)[number];
/** By the key of a difference. Without a choice, mine is kept. */
export type Choices = Readonly<Partial<Record<string, Keep>>>;

export type NameCopy = (name: string, shelf: Shelf) => string;

interface Named {
	id: string;
	name: string;
}

/** An item that is both here and in the backup, but not the same. */
export interface Difference<Item> {
	key: string;
	mine: Item;
	theirs: Item;
}

export interface ShelfComparison<Item> {
	shelf: Shelf;
	missing: Item[];
	differing: Difference<Item>[];
}

export interface RestorePlan {
	changes: Changes;
	/** Running here or in the backup, but not after the restore. */
	stopped: StoredFight[];
}

/** A backup, compared with what is stored. */
export class Restoration {
	readonly parties: ShelfComparison<Party>;
	readonly encounters: ShelfComparison<Encounter>;
	readonly creatures: ShelfComparison<Creature>;
	readonly fights: ShelfComparison<StoredFight>;

	readonly #stored: Records;
	readonly #mine: Contents;
	readonly #backup: Contents;

	constructor(stored: Records, backup: Contents) {
		const mine = readContents(stored);
		this.parties = compare('party', mine.parties, backup.parties);
		this.encounters = compare('encounter', mine.encounters, backup.encounters);
		this.creatures = compare(
			'creature',
			mine.creatures,
			matchByName(mine.creatures, backup.creatures)
		);
		this.fights = compare('fight', mine.fights, backup.fights);
		this.#stored = stored;
		this.#mine = mine;
		this.#backup = backup;
	}

	/** Where both are kept, the backup's gets a new id, and a name from `nameCopy`. */
	plan(choices: Choices, nameCopy: NameCopy): RestorePlan {
		const parties = choose(this.parties, choices, nameCopy);
		const fights = choose(this.fights, choices, nameCopy);
		const encounters = [...choose(this.encounters, choices, nameCopy).values()];

		// A party from the backup brings its running fight, unless that takes the place of mine.
		const myFights = byId(this.#mine.fights);
		for (const [id, party] of parties) {
			const fight = fights.get(party.runningFight ?? '');
			if (!fight || myFights.has(fight.id)) continue;
			fights.set(party.runningFight ?? '', { ...fight, party: party.id });
			parties.set(id, { ...party, runningFight: fight.id });
		}

		const taken = byId([...parties.values()]);
		const allFights = byId([...myFights.values(), ...fights.values()]);
		const running = new Set<string>();
		for (const party of byId([...this.#mine.parties, ...taken.values()]).values()) {
			const fight = allFights.get(party.runningFight ?? '');
			if (fight?.party === party.id && fight.endedAt === undefined) running.add(fight.id);
			else if (fight) taken.set(party.id, { ...party, runningFight: undefined });
		}
		const wereRunning = new Set([
			...this.#mine.parties.map(({ runningFight }) => runningFight),
			...this.#backup.parties.map(({ runningFight }) => fights.get(runningFight ?? '')?.id)
		]);
		return {
			changes: this.#store({
				parties: [...taken.values()],
				encounters,
				creatures: [...choose(this.creatures, choices, nameCopy).values()],
				fights: [...fights.values()]
			}),
			stopped: [...allFights.values()].filter(({ id }) => wereRunning.has(id) && !running.has(id))
		};
	}

	/** Whatever is stored but unreadable is moved aside, not lost. */
	#store(taken: Shelves): Changes {
		const aside = `kept/${randomId()}/`;
		const changes = new Map<string, unknown>();
		const storedKeys = groupByItem(this.#stored);
		for (const item of itemsOf(taken)) {
			for (const key of storedKeys.get(item.key) ?? []) {
				if (key in this.#mine.unreadable) changes.set(aside + key, this.#stored.get(key));
				changes.set(key, undefined);
			}
			for (const [key, record] of item.records) changes.set(key, record);
		}
		const { unreadable, currentParty } = this.#backup;
		for (const [key, record] of Object.entries(unreadable)) {
			const isFree = !storedKeys.has(ownerKey(key)) && !changes.has(key);
			if (isLasting(key) && isFree) changes.set(key, record);
		}
		const isTableEmpty = this.#mine.parties.every(({ members }) => members.length === 0);
		if (currentParty !== undefined && isTableEmpty) {
			changes.set(CURRENT_PARTY_KEY, makeRecord(currentParty));
		}
		return changes;
	}
}

function compare<Item extends Named>(
	shelf: Shelf,
	here: Item[],
	there: Item[]
): ShelfComparison<Item> {
	const stored = byId(here);
	return {
		shelf,
		missing: there.filter(({ id }) => !stored.has(id)),
		differing: there.flatMap((theirs) => {
			const mine = stored.get(theirs.id);
			if (!mine || dequal(asInFile(mine), asInFile(theirs))) return [];
			return [{ key: itemKey(shelf, theirs.id), mine, theirs }];
		})
	};
}

/** Two devices give their goblins two ids, so the backup's creatures take those of their namesakes. */
function matchByName(here: Creature[], there: Creature[]): Creature[] {
	const namesakes = new Map(here.map(({ id, name }) => [name.toLowerCase(), id]));
	const stored = byId(here);
	return there.map((creature) => {
		const name = creature.name.toLowerCase();
		const id = namesakes.get(name) ?? (stored.has(creature.id) ? randomId() : creature.id);
		namesakes.delete(name);
		return { ...creature, id };
	});
}

/** The store keeps a field that is undefined, and a file does not. */
function asInFile(item: Named): unknown {
	return JSON.parse(JSON.stringify(item));
}

/** What is to be stored, by its id in the backup. */
function choose<Item extends Named>(
	{ shelf, missing, differing }: ShelfComparison<Item>,
	choices: Choices,
	nameCopy: NameCopy
): Map<string, Item> {
	const chosen = byId(missing);
	for (const { key, theirs } of differing) {
		if (choices[key] === 'backup') chosen.set(theirs.id, theirs);
		if (choices[key] === 'both') {
			chosen.set(theirs.id, { ...theirs, id: randomId(), name: nameCopy(theirs.name, shelf) });
		}
	}
	return chosen;
}

function byId<Item extends Named>(items: Item[]): Map<string, Item> {
	return new Map(items.map((item) => [item.id, item]));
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
