import { createCards } from '#lib/cards/cards.ts';
import { Game } from '#lib/game/game.ts';
import { LiveTable } from '#lib/game/live-table.ts';
import { muster } from '#lib/game/muster.ts';
import { createParty, findMember, type Member } from '#lib/party/party.ts';
import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';
import { VirtualTagReader } from '#lib/simulator/radio/virtual-tag-reader.ts';
import { VirtualRoom } from './virtual-room.ts';

/** The state behind the screens, among virtual sensors and tags. A hero's id is their name. */
export class VirtualGame extends VirtualRoom {
	readonly reader = new VirtualTagReader();
	readonly game: Game;

	constructor(...names: string[]) {
		super();
		const party = { ...createParty('party'), members: names.map((name) => ({ id: name, name })) };
		this.game = new Game(party, {
			clock: this.clock,
			loadLinks: async () => this.links,
			loadRadio: async () => this.radio,
			loadTagReader: async () => this.reader
		});
		this.game.seat(party);
	}

	member(name: string): Member | undefined {
		return findMember(this.game.party, name);
	}

	startFight(enemies: EnemyGroup[] = []): LiveTable {
		const { game, clock } = this;
		const log = { start: muster(game, enemies), steps: [], position: 0 };
		const live = new LiveTable({ log, cards: createCards(), clock, startedAt: clock.now() });
		game.seat(game.party, live);
		return live;
	}
}
