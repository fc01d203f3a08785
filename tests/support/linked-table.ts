import { cardOf } from '#lib/cards/cards.ts';
import type { Link } from '#lib/devices/bluetooth/link.ts';
import type { Mounting } from '#lib/motion/types.ts';
import type { Pose } from '#lib/pose.ts';
import { createFight } from '#lib/rules/fight.ts';
import { Table } from '#lib/table/table.ts';

export interface LinkedHero {
	hero: string;
	link: Link;
	mounting: Mounting;
}

/** A sequential fight of green heroes that follows their links. `now` is in seconds. */
export function linkedTable(heroes: LinkedHero[], now: () => number): Table {
	const party = heroes.map(({ hero }) => ({ id: hero, name: hero, colour: 'green' as const }));
	const table = Table.start(createFight('sequential', party));
	for (const { hero, link, mounting } of heroes) {
		const command = { do: 'pair', hero, setup: { input: link.driver.name, ...mounting } } as const;
		table.handle({ kind: 'command', t: now(), command });
		link.listen((event) => {
			if (event.kind === 'packet') table.handle({ kind: 'packet', hero, ...event.packet });
			if (event.kind !== 'status') return;
			table.handle({ kind: 'link', t: now(), hero, up: link.status === 'up' });
		});
	}
	return table;
}

export interface Observation {
	allLinksUp: boolean;
	/** Each pose that each hero's card has been seen in, in order. */
	poses: Pose[][];
	/** How many steps the fight's log holds. */
	steps: number;
}

/** Starts such a fight, and returns a function that tells what its table has seen so far. */
export function observeTable(heroes: LinkedHero[], now: () => number): () => Observation {
	const table = linkedTable(heroes, now);
	const poses = heroes.map((): Pose[] => []);
	table.listen(() =>
		poses.forEach((seen, index) => {
			const { pose } = cardOf(table.cards, heroes[index]?.hero ?? '');
			if (pose && JSON.stringify(pose) !== JSON.stringify(seen.at(-1))) seen.push(pose);
		})
	);
	return () => ({
		allLinksUp: heroes.every(({ link }) => link.status === 'up'),
		poses,
		steps: table.log.steps.length
	});
}
