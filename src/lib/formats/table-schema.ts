import * as v from 'valibot';
import type { Cards } from '#lib/cards/cards.ts';
import type { Log, Step } from '#lib/table/history.ts';
import { SOURCES } from '#lib/table/input.ts';
import { colour, eventSchema, fightSchema } from './fight-schema.ts';
import { count, finite, flag, name, type Schema, vector } from './schema.ts';

export const source = v.picklist(SOURCES);
export const pose = v.object({ colour, sideways: v.boolean() });
export const mounting = { greenUp: v.optional(vector), edge: v.optional(vector) };
const moment = v.optional(finite);

export const stepSchema: Schema<Step> = v.object({
	t: finite,
	source,
	events: v.array(eventSchema),
	fightAfter: v.optional(fightSchema)
});

export const logSchema: Schema<Log> = v.pipe(
	v.object({ start: fightSchema, steps: v.array(stepSchema), position: count }),
	v.check((log) => log.position <= log.steps.length, 'has fewer steps than its position')
);

export const cardsSchema: Schema<Cards> = v.object({
	all: v.array(
		v.object({
			hero: name,
			input: v.optional(name),
			pose: v.optional(pose),
			linkLost: flag,
			blind: flag,
			missedRoundTurn: flag,
			mayHaveTurned: flag,
			tappedAt: moment,
			flippedAt: moment,
			correctedAt: moment,
			vote: v.optional(v.object({ at: finite, colour, tappedAgainAt: moment })),
			lateRed: flag,
			lastScan: v.optional(v.object({ at: finite, colour }))
		})
	),
	paused: v.boolean(),
	roundStartedAt: moment,
	openAttackAt: moment
});
