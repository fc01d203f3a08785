import type { EnemySetup, EnemyTraits, Fighter } from './fight.ts';
import { freshId } from './names.ts';

export interface EnemyGroup extends EnemyTraits {
	name: string;
	count: number;
}

export function countEnemies(groups: readonly EnemyGroup[]): number {
	return groups.reduce((sum, group) => sum + group.count, 0);
}

/** One enemy per head, numbered only where a name repeats. Those already `present` keep their labels. */
export function musterEnemies(
	groups: readonly EnemyGroup[],
	present: readonly Pick<Fighter, 'id' | 'name'>[] = []
): EnemySetup[] {
	const everyone = [...present];
	const labels = new Set(present.map(({ name }) => name.toLowerCase()));

	function label(name: string): string {
		const key = name.toLowerCase();
		const namesakes = countEnemies(groups.filter((group) => group.name.toLowerCase() === key));
		if (namesakes === 1 && !labels.has(key) && !labels.has(`${key} 1`)) return name;
		let number = labels.has(key) ? 2 : 1;
		while (labels.has(`${key} ${number}`)) number++;
		return `${name} ${number}`;
	}

	return groups.flatMap(({ name: groupName, count, ...traits }) =>
		Array.from({ length: count }, () => {
			const name = label(groupName);
			const enemy = { ...traits, id: freshId(name, everyone), name };
			labels.add(name.toLowerCase());
			everyone.push(enemy);
			return enemy;
		})
	);
}
