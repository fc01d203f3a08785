import * as v from 'valibot';
import { cardOf } from '#lib/cards/cards.ts';
import { DRIVERS } from '#lib/drivers/index.ts';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import { createFight, MAX_ENEMIES, MAX_HEROES } from '#lib/rules/fight.ts';
import { Table } from '#lib/table/table.ts';
import { colour, enemyTraits, mode } from '../fight-schema.ts';
import { isObject, listOf, name, parseWith } from '../schema.ts';
import { sensorsStateSchema } from '../sensors-state.ts';
import { cardsSchema, logSchema, mounting } from '../table-schema.ts';

const FORMAT = 'greenside-trace';
const VERSION = 1;

export const SENSOR_INPUTS = ['pose', 'motion', ...DRIVERS.map((driver) => driver.name)];

const headerSchema = v.object({
	version: v.literal(VERSION),
	mode,
	heroes: listOf(
		v.object({
			name,
			id: v.optional(name),
			colour,
			input: v.optional(v.picklist(['screen', 'nfc', ...SENSOR_INPUTS]), 'screen'),
			...mounting
		}),
		MAX_HEROES
	),
	enemies: v.optional(
		listOf(v.object({ name, id: v.optional(name), ...enemyTraits }), MAX_ENEMIES),
		[]
	),
	checkpoint: v.optional(
		v.object({ log: logSchema, cards: cardsSchema, sensors: sensorsStateSchema })
	)
});

/** Sets the table that a trace's first line describes. */
export function parseHeader(data: unknown): Outcome<Table, string> {
	if (!isObject(data) || data.format !== FORMAT) {
		return fail(`not a trace: the first line should have "format":"${FORMAT}"`);
	}
	if (typeof data.version === 'number' && data.version > VERSION) {
		return fail(`trace version ${data.version} needs a newer Greenside; this one reads ${VERSION}`);
	}
	const header = parseWith(headerSchema, data);
	if (!header.ok) return header;
	if (header.value.checkpoint) return succeed(new Table(header.value.checkpoint));

	const heroes = header.value.heroes.map(withId);
	const enemies = header.value.enemies.map(withId);
	const twice = namedTwice(heroes) ?? namedTwice(enemies);
	if (twice !== undefined) return fail(`"${twice}" is listed twice`);

	const table = Table.start(createFight(header.value.mode, heroes, enemies));
	for (const { id: hero, input, greenUp, edge } of heroes) {
		if (!SENSOR_INPUTS.includes(input)) continue;
		table.handle({ kind: 'command', t: 0, command: { do: 'pair', hero, input, greenUp, edge } });
	}
	return succeed(table);
}

/** The first line of a trace that goes on from the table as it is now. */
export function makeHeader(table: Table): object {
	const { fight, cards } = table;
	return {
		format: FORMAT,
		version: VERSION,
		mode: fight.mode,
		heroes: fight.heroes.map(({ id, name, colour }) => ({
			name,
			...(id !== name && { id }),
			colour,
			input: cardOf(cards, id).input ?? 'screen'
		})),
		checkpoint: table.checkpoint()
	};
}

function withId<Named extends { name: string; id?: string }>(named: Named): Named & { id: string } {
	return { ...named, id: named.id ?? named.name };
}

function namedTwice(side: readonly { id: string; name: string }[]): string | undefined {
	return side.find((one, index) =>
		side.slice(0, index).some((other) => other.id === one.id || other.name === one.name)
	)?.name;
}
