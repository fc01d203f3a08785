import { m } from '#lib/messages/messages.js';
import type { Role } from '#lib/party/corrections.ts';
import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';
import { countEnemies } from '#lib/rules/limits.ts';

const ROLES = {
	enemy: m.mark_enemy,
	ally: m.mark_ally,
	hero: m.mark_hero,
	clock: m.mark_clock,
	none: m.mark_none
};

export function nameRole(role: Role): string {
	return ROLES[role]();
}

/** "5 enemies, 1 clock". */
export function describeContents(
	parts: {
		groups: EnemyGroup[];
		counters: unknown[];
		heroes: string[];
		problems: { size: number };
	}[]
): string {
	const groups = parts.flatMap(({ groups }) => groups);
	const allies = countEnemies(groups.filter(({ ally }) => ally));
	const counts = [
		[m.note_enemies, countEnemies(groups) - allies],
		[m.note_allies, allies],
		[m.note_heroes, new Set(parts.flatMap(({ heroes }) => heroes)).size],
		[m.note_clocks, parts.flatMap(({ counters }) => counters).length],
		[m.note_unclear, parts.reduce((sum, { problems }) => sum + problems.size, 0)]
	] as const;
	const words = counts.filter(([, count]) => count > 0).map(([say, count]) => say({ count }));
	return words.join(', ') || m.note_nobody();
}
