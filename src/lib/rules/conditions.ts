import type { EventOf } from './events.ts';
import type { Condition, Fight, Fighter } from './fight.ts';
import { updateFighter } from './update.ts';

export function addCondition(fight: Fight, event: EventOf<'condition'>): Fight {
	const { name, rounds } = event;
	const added: Condition =
		rounds === undefined ? { name } : { name, lastRound: fight.round + rounds - 1 };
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
