import { dequal } from 'dequal';
import type { FightRecord } from '#lib/formats/records.ts';
import { isObject } from '#lib/formats/schema.ts';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import { isBlankParty, type Party } from '#lib/party/party.ts';
import type { Changes } from '#lib/storage/database.ts';
import type { Records } from '#lib/storage/items.ts';
import { itemKey, type Shelf, stepPrefix } from '#lib/storage/keys.ts';
import type { StoreProblem } from '#lib/storage/store.ts';
import { Watchable } from '#lib/watchable.ts';
import { bestiaryOf } from './bestiary.ts';
import type { Campaign } from './campaign.ts';

/** A deletion or a restore, as the records that it touched. */
export interface Edit {
	before: Changes;
	after: Changes;
}

export type EditProblem = StoreProblem | 'unreadable' | 'changed-since';
export type EditOutcome = Outcome<Edit, EditProblem>;

/** All the parties and their fights, and the edits to them. An edit is stored whole or not made. */
export class Archive extends Watchable {
	/** Without any that is blank. */
	parties: readonly Party[] = [];
	/** The fights that have not ended, by their ids. */
	running: ReadonlyMap<string, FightRecord> = new Map();
	/** Latest first. */
	fights: readonly FightRecord[] = [];

	readonly #campaign: Campaign;

	constructor(campaign: Campaign) {
		super();
		this.#campaign = campaign;
	}

	async read(): Promise<void> {
		const { library } = this.#campaign;
		const [parties, fights] = await Promise.all([
			library.list('party'),
			library.list('fight'),
			bestiaryOf(library).read()
		]);
		const running = new Set(parties.map(({ runningFight }) => runningFight));
		this.parties = parties.filter((party) => !isBlankParty(party));
		this.running = new Map(
			fights.filter(({ id }) => running.has(id)).map((fight) => [fight.id, fight])
		);
		this.fights = fights
			.filter(({ id }) => !running.has(id))
			.sort((one, other) => other.startedAt - one.startedAt);
		this.changed();
	}

	renameParty(party: Party, name: string): Promise<void> {
		const { library, game } = this.#campaign;
		if (party.id === game.party.id) game.changeParty({ ...game.party, name });
		else library.put('party', { ...party, name });
		return this.read();
	}

	async remove(shelf: Shelf, ids: readonly string[]): Promise<EditOutcome> {
		const { store } = this.#campaign.tab;
		const items = await store.attemptRead(itemKey(shelf, ''));
		const steps = await Promise.all(
			shelf === 'fight' ? ids.map((id) => store.attemptRead(stepPrefix(id))) : []
		);
		// What was not read could not be put back.
		if (![items, ...steps].every(({ isWhole }) => isWhole)) return fail('unreadable');
		const keys = ids.map((id) => itemKey(shelf, id));
		const stored = new Map([
			...keys.map((key) => [key, items.records.get(key)] as const),
			...steps.flatMap(({ records }) => [...records])
		]);
		return this.edit(stored, new Map([...stored.keys()].map((each) => [each, undefined])));
	}

	/** Refuses where it would take away anything that has been done since. */
	async undo({ before, after }: Edit): Promise<EditOutcome> {
		const { records, isWhole } = await this.#campaign.tab.store.attemptRead('');
		if (!isWhole) return fail('unreadable');
		const stands = [...after].every(([key, left]) =>
			dequal(workIn(records.get(key)), workIn(left))
		);
		return stands ? this.edit(records, before) : fail('changed-since');
	}

	/** `stored` has to hold every record that `changes` replace. */
	async edit(stored: Records, changes: Changes): Promise<EditOutcome> {
		const problem = await this.#campaign.rewrite(changes);
		if (problem) return fail(problem);
		await this.read();
		const before = new Map([...changes.keys()].map((key) => [key, stored.get(key)]));
		return succeed({ before, after: changes });
	}
}

/** A fight's clock and the state of its cards change just by its being opened. */
function workIn(record: unknown): unknown {
	if (!isObject(record) || !isObject(record.data)) return record;
	const { data } = record;
	return { ...data, t: 0, cards: 0, tip: data.tip ?? data.stepCount };
}
