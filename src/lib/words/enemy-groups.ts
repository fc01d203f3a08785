import { m } from '#lib/messages/messages.js';
import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';
import { isolate } from './isolate.ts';

/** "4× Goblin", or "Dragon (3 actions, hidden)". */
export function describeGroup({ name, count, actions = [], hidden, hp }: EnemyGroup): string {
	const traits = [
		actions.length > 1 && m.group_actions({ count: actions.length }),
		hp !== undefined && m.group_hp({ hp }),
		hidden && m.enemy_hidden()
	].filter(Boolean);
	const label = count > 1 ? `${count}× ${isolate(name)}` : isolate(name);
	return traits.length > 0 ? `${label} (${traits.join(', ')})` : label;
}
