/** Stat blocks as JSON, alone or in a list, and the data file of Obsidian's Initiative Tracker. */
import { isObject } from '#lib/formats/schema.ts';
import type { Draft } from './draft.ts';
import type { Entry } from './entry.ts';
import { dig, itemsOf, parseWhole, textOf } from './values.ts';

/** A stat block lists the options; the fifth edition allows three of them a round. */
export const LEGENDARY_ACTIONS = 3;

/** Where 5etools, Open5e and Fantasy Statblocks keep their lists. */
function creaturesIn(data: unknown): unknown[] {
	const list = ['monster', 'results', 'creatures', 'monsters']
		.map((key) => dig(data, key))
		.find(Array.isArray);
	const items: unknown[] = list ?? (Array.isArray(data) ? data : [data]);
	// Fantasy Statblocks pairs each creature with its name, and Open5e's data files wrap it.
	return items.map((item) => itemsOf(item)[1] ?? dig(item, 'fields') ?? item);
}

export function isCreatureList(data: unknown): boolean {
	const hasHp = (item: unknown): boolean =>
		(dig(item, 'hp') ?? dig(item, 'hit_points')) !== undefined;
	return creaturesIn(data).some(
		(item) => dig(item, 'name') !== undefined && (hasHp(item) || dig(item, '_copy'))
	);
}

export function readCreatureList(data: unknown, draft: Draft): void {
	const entries = creaturesIn(data).map(readCreature);
	const isPluginsLibrary = itemsOf(dig(data, 'monsters')).some(Array.isArray);
	if (isPluginsLibrary) draft.addToBestiary(entries);
	else draft.addTogether(entries);
}

function readCreature(creature: unknown): Entry {
	const hp = dig(creature, 'hp') ?? dig(creature, 'hit_points');
	const armour = dig(creature, 'ac') ?? dig(creature, 'armor_class');
	const [ac = armour] = itemsOf(armour);
	const isLegendary =
		textOf(dig(creature, 'legendary_actions_json')).startsWith('[{') ||
		itemsOf(dig(creature, 'legendary') ?? dig(creature, 'legendary_actions')).length > 0 ||
		itemsOf(dig(creature, 'actions')).some(
			(each) => dig(each, 'action_type') === 'LEGENDARY_ACTION'
		);
	return {
		name: dig(creature, 'name'),
		side: 'enemies',
		count: dig(creature, 'count'),
		hp: dig(hp, 'average') ?? dig(hp, 'special') ?? hp,
		ac: dig(ac, 'ac') ?? dig(ac, 'value') ?? ac,
		legendary: isLegendary
			? (parseWhole(dig(creature, 'legendaryActions')) ?? LEGENDARY_ACTIONS)
			: 0
	};
}

export function isTrackerData(data: unknown): boolean {
	return (
		Array.isArray(dig(data, 'players')) && isObject(dig(data, 'encounters') ?? dig(data, 'state'))
	);
}

/** The party, each saved encounter, and the running one unless it is among those. */
export function readTrackerData(data: unknown, draft: Draft): void {
	for (const player of itemsOf(dig(data, 'players'))) draft.addHeroOnce(dig(player, 'name'));
	const saved = dig(data, 'encounters');
	const running = { [textOf(dig(data, 'state', 'name'))]: dig(data, 'state') };
	for (const [name, encounter] of Object.entries({ ...running, ...(isObject(saved) && saved) })) {
		const section = draft.open(name);
		for (const creature of itemsOf(dig(encounter, 'creatures'))) {
			if (dig(creature, 'player')) draft.addHeroOnce(dig(creature, 'name'));
			else {
				draft.add(section, {
					name: textOf(dig(creature, 'display')) || dig(creature, 'name'),
					side: dig(creature, 'friendly') ? 'allies' : 'enemies',
					hp: dig(creature, 'currentMaxHP') ?? dig(creature, 'hp'),
					ac: dig(creature, 'ac'),
					hidden: dig(creature, 'hidden')
				});
			}
		}
	}
}
