/** The sensors' part of a trace's checkpoint. */
import * as v from 'valibot';
import { driverNamed } from '#lib/drivers/index.ts';
import { JOLTS_KEPT, type Knocks } from '#lib/motion/knocks.ts';
import type { Movement } from '#lib/motion/movement.ts';
import type { Tracker } from '#lib/motion/tracker.ts';
import { COLOURS } from '#lib/pose.ts';
import { MAX_HEROES } from '#lib/rules/fight.ts';
import type { SensorsState } from '#lib/table/sensors.ts';
import { count, finite, listOf, type Schema, text, vector } from './schema.ts';

const maybeVector = v.nullable(vector);
const run = { samples: count, seconds: finite };

const movement: Schema<Movement> = v.object({
	t: v.nullable(finite),
	stepS: finite,
	vouched: v.boolean(),
	hasGyro: v.boolean(),
	rate: vector,
	bias: maybeVector,
	stillness: v.object({ ...run, meanAcc: vector, meanGyro: vector, scatter: finite }),
	deadStill: v.object(run),
	pace: v.object({ fastEnough: v.boolean(), slowS: finite }),
	restAcc: maybeVector,
	rotation: v.strictTuple([finite, finite, finite, finite]),
	turningSamples: count
});

const tracker: Schema<Tracker> = v.object({
	movement,
	greenUp: maybeVector,
	edge: maybeVector,
	usualAcc: v.object({ green: maybeVector, red: maybeVector }),
	restScatter: v.nullable(finite),
	colour: v.picklist(COLOURS),
	heading: v.object({ sideways: v.boolean(), offsetDeg: finite, fresh: v.boolean() }),
	resting: v.boolean(),
	reported: v.boolean()
});

const jolt = v.object({ at: finite, peakG: finite });

const knocks: Schema<Knocks> = v.object({
	unrestS: finite,
	burst: v.nullable(
		v.object({ restAcc: vector, count, current: v.nullable(jolt), ageS: finite, calmS: finite })
	),
	jolts: listOf(jolt, JOLTS_KEPT),
	dueAt: v.nullable(finite)
});

const sensor = v.pipe(
	v.object({ hero: text, input: text, decoder: v.unknown(), tracker, knocks }),
	v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
		const driver = driverNamed(value.input);
		if (!driver?.stateSchema) return { ...value, decoder: driver?.createState() ?? null };
		const decoder = v.safeParse(driver.stateSchema, value.decoder);
		if (decoder.success) return { ...value, decoder: decoder.output };
		addIssue({ message: `has a decoder state that is not ${driver.name}'s` });
		return NEVER;
	})
);

export const sensorsStateSchema: Schema<SensorsState> = listOf(sensor, MAX_HEROES);
