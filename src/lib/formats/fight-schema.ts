import * as v from 'valibot';
import { COLOURS } from '#lib/pose.ts';
import type { Combatant, FightEvent, Results } from '#lib/rules/events.ts';
import {
	type Fight,
	MAX_ACTIONS,
	MAX_ENEMIES,
	MAX_HEROES,
	MAX_METER,
	MAX_NOTE_LENGTH,
	MAX_ROUNDS,
	METER_KINDS,
	MODES,
	SLOTS
} from '#lib/rules/fight.ts';
import { RESULTS } from '#lib/rules/results.ts';
import { count, flag, isObject, listOf, name, positiveCount, type Schema, text } from './schema.ts';

/** Version 1 could be led to store more heroes than a party may take on, and those have to open. */
export const MAX_STORED_HEROES = 2 * MAX_HEROES;

export const colour = v.picklist(COLOURS);
export const mode = v.picklist(MODES);
export const result = v.picklist(RESULTS);
const slot = v.picklist(SLOTS);

const points = v.pipe(count, v.maxValue(MAX_METER));
const meter = v.optional(v.object({ kind: v.picklist(METER_KINDS), value: points, max: points }));

const details = {
	ac: v.optional(points),
	note: v.optional(
		v.pipe(v.string(), v.maxLength(MAX_NOTE_LENGTH, `is longer than ${MAX_NOTE_LENGTH} characters`))
	)
};

export const enemyTraits = {
	actions: v.optional(v.pipe(listOf(text, MAX_ACTIONS), v.nonEmpty('is empty'))),
	hidden: flag,
	hp: v.optional(points),
	...details
};

const fighter = {
	id: name,
	name,
	out: v.boolean(),
	meter,
	conditions: v.optional(v.array(v.object({ name, lastRound: v.optional(count) })))
};

export const fightSchema: Schema<Fight> = v.object({
	mode,
	round: positiveCount,
	heroes: listOf(
		v.object({ ...fighter, colour, slot, tapped: v.boolean(), tookAction: v.boolean() }),
		MAX_STORED_HEROES
	),
	enemies: listOf(
		v.object({
			...fighter,
			actions: v.array(v.object({ name: text, spent: v.boolean() })),
			hidden: v.boolean(),
			wasSeen: flag,
			group: v.optional(name),
			...details
		}),
		MAX_ENEMIES
	),
	enemiesTurn: v.picklist(['not-begun', 'begun', 'done']),
	isAttackOpen: flag
});

// v.record would silently drop a hero called "constructor".
const results = v.custom<Results>(
	(data) => isObject(data) && Object.values(data).every((each) => v.is(result, each)),
	`should give each hero one of ${RESULTS.join(', ')}`
);

const opposition = { enemy: name, action: v.optional(text), index: v.optional(count) };
export const against = v.optional(listOf(v.object(opposition), MAX_ENEMIES));

function heroOrEnemy<Hero, Enemy>(hero: Schema<Hero>, enemy: Schema<Enemy>): Schema<Hero | Enemy> {
	return v.lazy((data) => (isObject(data) && 'enemy' in data ? enemy : hero));
}

function aboutEither<Fields>(fields: Schema<Fields>): Schema<Fields & Combatant> {
	const who = heroOrEnemy(v.object({ hero: name }), v.object({ enemy: name }));
	return v.intersect([fields, who]);
}

/** Picks the schema by `do`, so that an error names the bad field rather than the whole union. */
export function byKind<Value extends { do: string }>(schemas: {
	[Kind in Value['do']]: Schema<Extract<Value, { do: Kind }>>;
}): Schema<Value> {
	const known = new Map<unknown, Schema<Value>>(Object.entries(schemas));
	const unknownKind = v.pipe(v.object({ do: v.picklist(Object.keys(schemas)) }), v.never());
	return v.lazy((data) => (isObject(data) && known.get(data.do)) || unknownKind);
}

export const eventSchemas = {
	act: v.object({ do: v.literal('act'), hero: name, result, against }),
	attack: v.object({
		do: v.literal('attack'),
		results,
		...opposition,
		enemy: v.optional(name)
	}),
	save: v.object({ do: v.literal('save'), hero: name, result }),
	hazard: v.object({ do: v.literal('hazard'), results, tap: flag }),
	set: v.object({ do: v.literal('set'), hero: name, colour: v.optional(colour), tapped: flag }),
	flip: v.object({ do: v.literal('flip'), hero: name, colour }),
	slot: v.object({ do: v.literal('slot'), hero: name, slot }),
	delay: v.object({ do: v.literal('delay'), hero: name }),
	join: heroOrEnemy(
		v.object({ do: v.literal('join'), hero: name, name: v.optional(name), colour }),
		v.object({
			do: v.literal('join'),
			enemy: name,
			name: v.optional(name),
			group: v.optional(name),
			...enemyTraits
		})
	),
	out: aboutEither(v.object({ do: v.literal('out') })),
	back: aboutEither(v.object({ do: v.literal('back') })),
	rename: aboutEither(v.object({ do: v.literal('rename'), name })),
	regain: v.object({ do: v.literal('regain'), ...opposition }),
	hide: v.object({ do: v.literal('hide'), enemy: name, hidden: v.boolean() }),
	meter: aboutEither(v.object({ do: v.literal('meter'), meter })),
	condition: aboutEither(
		v.object({
			do: v.literal('condition'),
			name,
			rounds: v.optional(v.pipe(positiveCount, v.maxValue(MAX_ROUNDS)))
		})
	),
	cure: aboutEither(v.object({ do: v.literal('cure'), name })),
	mode: v.object({ do: v.literal('mode'), mode }),
	'enemies-done': v.object({ do: v.literal('enemies-done') }),
	'next-round': v.object({
		do: v.literal('next-round'),
		straightenedEarly: v.optional(listOf(name, MAX_STORED_HEROES))
	})
};

export const eventSchema = byKind<FightEvent>(eventSchemas);
