import { findHero } from '#lib/rules/fight.ts';
import type { HostedTable } from './hosted-table.ts';
import type { Intent, Seat } from './messages.ts';

/** Carries out an intent that `judge` has let pass. */
export function grant(table: HostedTable, seat: Seat, { wish: request, age = 0 }: Intent): void {
	const { game } = table;
	const madeAtMs = game.devices.clock.now() - age * 1000;
	switch (request.want) {
		case 'hero':
			return void Object.assign(seat, { hero: request.hero, coGm: undefined });
		case 'co-gm':
			return void (seat.coGm ??= 'asked');
		case 'start-fight':
			return table.startFight();
		case 'end-fight':
			return table.endFight();
		case 'token':
			return void game.scan({ token: request.token }, madeAtMs);
		case 'scan': {
			const { hero, colour, corrects } = request;
			if (!corrects || !game.live) return void game.scan({ hero, colour }, madeAtMs);
			if (findHero(game.live.fight, hero)?.colour === colour) return;
			return void game.say({ do: 'set', hero, colour }, 'tag');
		}
		case 'command':
			return void game.say(request.command, request.source);
	}
}
