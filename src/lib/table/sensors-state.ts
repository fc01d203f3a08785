/** What the sensors keep between samples. Outside a trace's checkpoint, nothing sees it. */
import * as v from 'valibot';
import { driverNamed } from '#lib/drivers/index.ts';
import { JOLTS_KEPT, type Knocks } from '#lib/motion/knocks.ts';
import type { Movement } from '#lib/motion/movement.ts';
import { createStillness } from '#lib/motion/stillness.ts';
import type { Tracker } from '#lib/motion/tracker.ts';
import { COLOURS } from '#lib/pose.ts';

export interface Sensor {
	hero: string;
	input: string;
	/** The driver's state; null without a driver. */
	decoder: unknown;
	tracker: Tracker;
	knocks: Knocks;
}

/** Rises with each change of shape. A trace of another version starts from the last known poses. */
const VERSION = 1;

type Schema<Value> = v.GenericSchema<unknown, Value>;
const finite = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.safeInteger());
const vector = v.strictTuple([finite, finite, finite]);

const maybeVector = v.nullable(vector);
const run = { samples: count, seconds: finite };

const stillness = v.object({ ...run, meanAcc: vector, meanGyro: vector, scatter: finite });

const movement: Schema<Movement> = v.object({
	t: v.nullable(finite),
	stepS: finite,
	vouched: v.boolean(),
	hasGyro: v.boolean(),
	rate: vector,
	bias: maybeVector,
	stillness,
	isTrembling: v.optional(v.boolean(), false),
	tremor: v.optional(stillness, createStillness),
	deadStill: v.object(run),
	pace: v.object({ fastEnough: v.boolean(), slowS: finite }),
	restAcc: maybeVector,
	rotation: v.strictTuple([finite, finite, finite, finite]),
	turningSamples: count,
	sweptDeg: v.optional(finite, 0)
});

const tracker: Schema<Tracker> = v.object({
	movement,
	greenUp: maybeVector,
	edge: maybeVector,
	usualAcc: v.object({ green: maybeVector, red: maybeVector }),
	restScatter: v.nullable(finite),
	colour: v.picklist(COLOURS),
	degrees: finite,
	reportedDegrees: finite,
	run: v.nullable(finite),
	resting: v.boolean(),
	longestLayS: finite,
	restedAt: finite
});

const jolt = v.object({ at: finite, peakG: finite });

const knocks: Schema<Knocks> = v.object({
	unrestS: finite,
	burst: v.nullable(
		v.object({ restAcc: vector, count, current: v.nullable(jolt), ageS: finite, calmS: finite })
	),
	jolts: v.pipe(v.array(jolt), v.maxLength(JOLTS_KEPT)),
	dueAt: v.nullable(finite)
});

const sensor = v.pipe(
	v.object({ hero: v.string(), input: v.string(), decoder: v.unknown(), tracker, knocks }),
	v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
		const driver = driverNamed(value.input);
		if (!driver?.stateSchema) return { ...value, decoder: driver?.createState() ?? null };
		const decoder = v.safeParse(driver.stateSchema, value.decoder);
		if (decoder.success) return { ...value, decoder: decoder.output };
		addIssue();
		return NEVER;
	})
);

const stateSchema = v.object({ version: v.literal(VERSION), sensors: v.array(sensor) });

export function makeSensorsState(sensors: Sensor[]): unknown {
	return { version: VERSION, sensors: structuredClone(sensors) };
}

/** Gives no sensors for a state that it cannot use. */
export function parseSensorsState(state: unknown): Sensor[] {
	const parsed = v.safeParse(stateSchema, state, { abortEarly: true });
	return parsed.success ? parsed.output.sensors : [];
}
