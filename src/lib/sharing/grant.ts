import { findMember } from '#lib/party/party.ts';
import { findHero, MAX_HEROES } from '#lib/rules/fight.ts';
import type { Command } from '#lib/table/input.ts';
import type { HostedTable } from './hosted-table.ts';
import type { Seat, Wish } from './messages.ts';

/** Carries out a wish that `judge` has let pass. */
export function grant(table: HostedTable, seat: Seat, wish: Wish): void {
	switch (wish.want) {
		case 'hero':
			return void Object.assign(seat, { hero: wish.hero, coGm: undefined });
		case 'co-gm':
			return void (seat.coGm ??= 'asked');
		case 'start-fight':
			return table.startFight();
		case 'end-fight':
			return table.endFight();
		case 'scan':
			return grantScan(table, wish);
		case 'command':
			enlistNewcomer(table, wish.command);
			return table.live?.feed({ kind: 'command', command: wish.command, source: wish.source });
	}
}

function grantScan(table: HostedTable, { hero, colour, corrects }: Wish & { want: 'scan' }): void {
	const { live } = table;
	if (!live) table.lineUp(hero, colour);
	else if (!corrects) live.feed({ kind: 'scan', hero, colour });
	else if (findHero(live.fight, hero)?.colour !== colour) {
		live.feed({ kind: 'command', command: { do: 'set', hero, colour }, source: 'tag' });
	}
}

function enlistNewcomer(table: HostedTable, command: Command): void {
	if (command.do !== 'join' || !('hero' in command)) return;
	const { party } = table;
	if (findMember(party, command.hero) || party.members.length >= MAX_HEROES) return;
	table.enlist({ id: command.hero, name: command.name ?? command.hero });
}
