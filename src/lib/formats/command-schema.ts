import * as v from 'valibot';
import type { Command } from '#lib/table/input.ts';
import { against, byKind, eventSchema, eventSchemas, result } from './fight-schema.ts';
import { count, flag, name, positiveCount } from './schema.ts';
import { mounting, pose } from './table-schema.ts';

export const commandSchema = byKind<Command>({
	...eventSchemas,
	all: v.object({ do: v.literal('all'), events: v.array(eventSchema) }),
	roll: v.object({ do: v.literal('roll'), hero: name, result, against }),
	undo: v.object({ do: v.literal('undo'), step: v.optional(positiveCount) }),
	redo: v.object({ do: v.literal('redo') }),
	rewind: v.object({ do: v.literal('rewind'), step: count }),
	straight: v.object({ do: v.literal('straight'), hero: v.optional(name) }),
	pause: v.object({ do: v.literal('pause') }),
	resume: v.object({ do: v.literal('resume') }),
	reread: v.object({ do: v.literal('reread') }),
	pair: v.object({
		do: v.literal('pair'),
		hero: name,
		input: name,
		blind: flag,
		lies: v.optional(pose),
		...mounting
	}),
	unpair: v.object({ do: v.literal('unpair'), hero: name })
});
