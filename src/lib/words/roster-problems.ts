import { m } from '#lib/messages/messages.js';
import type { MemberProblem } from '#lib/party/party.ts';
import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';
import { MAX_ENEMIES, MAX_HEROES } from '#lib/rules/fight.ts';
import { countEnemies, type Limit, LIMITS } from '#lib/rules/limits.ts';
import { MAX_NAME_LENGTH } from '#lib/rules/names.ts';
import { isolate } from './isolate.ts';

export function describeNameProblem(problem: MemberProblem, typed: string): string {
	switch (problem) {
		case 'name-empty':
			return m.name_empty();
		case 'name-too-long':
			return m.name_too_long({ most: MAX_NAME_LENGTH });
		case 'name-taken':
			return m.name_taken({ name: isolate(typed.trim()) });
		case 'too-many-heroes':
			return m.too_many_heroes({ most: MAX_HEROES });
	}
}

export function checkRoom(groups: readonly EnemyGroup[], present: number): string | undefined {
	const fits = present + countEnemies(groups) <= MAX_ENEMIES;
	return fits ? undefined : m.too_many_enemies({ most: MAX_ENEMIES });
}

export function describeLimit(limit: Limit): string {
	const say = {
		heroes: m.too_many_heroes,
		enemies: m.too_many_enemies,
		companions: m.too_many_companions,
		conditions: m.too_many_conditions,
		counters: m.too_many_counters
	}[limit];
	return say({ most: LIMITS[limit] });
}
