import { fightersOf, findMember } from '#lib/party/party.ts';
import { withSheet } from '#lib/party/sheet.ts';
import { type EnemyGroup, musterEnemies } from '#lib/rules/enemy-groups.ts';
import { createFight, type Fight } from '#lib/rules/fight.ts';
import { gameIdOf } from '#lib/rules/games.ts';
import type { Game } from './game.ts';

/** The party as it is lined up, against these enemies. */
export function muster(
	{ party, lineup }: Pick<Game, 'party' | 'lineup'>,
	enemies: readonly EnemyGroup[]
): Fight {
	const heroes = fightersOf(party).map(({ id, name }) => ({
		id,
		name,
		colour: lineup.colourOf(id)
	}));
	const fight = createFight(gameIdOf(party), heroes, musterEnemies(enemies));
	return {
		...fight,
		heroes: fight.heroes.map((hero) => withSheet(hero, findMember(party, hero.id)?.sheet)),
		...(party.showsBloodied && { showsBloodied: true })
	};
}
