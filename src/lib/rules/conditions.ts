import type { EventOf } from './events.ts';
import type { Condition, Fight, Fighter } from './fight.ts';
import { updateFighter } from './update.ts';

export function addCondition(fight: Fight, event: EventOf<'condition'>): Fight {
	const { name, rounds, kind } = event;
	const added: Condition = {
		name,
		...(rounds !== undefined && { lastRound: fight.round + rounds - 1 }),
		...(kind && { kind })
	};
	return updateFighter(fight, event, (fighter) => ({
		conditions: [...otherConditions(fighter, name), added]
	}));
}

export function cure(fight: Fight, event: EventOf<'cure'>): Fight {
	return updateFighter(fight, event, (fighter) => ({
		conditions: otherConditions(fighter, event.name)
	}));
}

export function withoutExpired<Kind extends Fighter>(fighter: Kind, endedRound: number): Kind {
	if (!fighter.conditions) return fighter;
	const conditions = fighter.conditions.filter(
		({ lastRound = Infinity }) => lastRound > endedRound
	);
	return { ...fighter, conditions };
}

function otherConditions({ conditions = [] }: Fighter, name: string): Condition[] {
	return conditions.filter((condition) => condition.name !== name);
}
