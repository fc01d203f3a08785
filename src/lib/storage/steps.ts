import {
	type FightRecord,
	parseRecord,
	type RecordProblem,
	type StoredFight
} from '#lib/formats/records.ts';
import { stepSchema } from '#lib/formats/table-schema.ts';
import { type Outcome, succeed } from '#lib/outcome.ts';
import type { Step } from '#lib/table/history.ts';
import { stepKey } from './keys.ts';

/** Finds a fight's steps among `records`. Any beyond its count, as from another tab's play, are not its own. */
export function withSteps(
	fight: FightRecord,
	records: ReadonlyMap<string, unknown>
): Outcome<StoredFight, RecordProblem> {
	const steps: Step[] = [];
	while (steps.length < fight.stepCount) {
		const step = parseRecord(stepSchema, records.get(stepKey(fight.id, steps.length)));
		if (!step.ok) return step;
		steps.push(step.value);
	}
	return succeed({ ...fight, steps });
}
