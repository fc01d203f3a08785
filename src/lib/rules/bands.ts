import type { FightEvent } from './events.ts';
import type { Enemy } from './fight.ts';

/** The enemies of one group, as they stand in a fight. A lone enemy is a band of one. */
export interface Band<Member = Enemy> {
	/** The same for as long as the band lasts. */
	key: string;
	name: string;
	members: Member[];
}

export function bandsOf<Member extends { name: string; group?: string }>(
	enemies: readonly Member[]
): Band<Member>[] {
	const bands = new Map<string, Band<Member>>();
	for (const enemy of enemies) {
		const name = enemy.group ?? enemy.name;
		const key = name.toLowerCase();
		const band = bands.get(key);
		if (band) Object.assign(band, { name }).members.push(enemy);
		else bands.set(key, { key, name: enemy.name, members: [enemy] });
	}
	return [...bands.values()];
}

/** "3" for Goblin 3 among the goblins. One with a name of its own keeps it. */
export function labelIn(band: { name: string }, { name }: { name: string }): string {
	const isNumbered = name.toLowerCase().startsWith(`${band.name.toLowerCase()} `);
	return isNumbered ? name.slice(band.name.length + 1) : name;
}

/** Spends their everyday actions. A limited action is a choice, and so is showing a hidden enemy. */
export function allAct(members: readonly Enemy[]): FightEvent[] {
	const standing = members.filter(({ out }) => !out);
	const seen = standing.filter(({ hidden }) => !hidden);
	return (seen.length > 0 ? seen : standing).flatMap(({ id, actions }) =>
		actions.flatMap(({ name, spent, limit }, index) =>
			spent || limit ? [] : [{ do: 'attack', enemy: id, action: name, index, results: {} } as const]
		)
	);
}
