import type { Clock } from '#lib/clock.ts';
import { createParty, type Member, type Party } from '#lib/party/party.ts';
import type { Colour } from '#lib/pose.ts';
import { createFight, type EnemySetup, type Fight } from '#lib/rules/fight.ts';
import type { HostedTable, RunningFight } from '#lib/sharing/hosted-table.ts';
import type { Command, Untimed } from '#lib/table/input.ts';
import { Table } from '#lib/table/table.ts';

/** A GM's game with no screen and no storage. Its heroes' ids are their names. */
export class PlainGame implements HostedTable {
	party: Party;
	table: Table | undefined;
	readonly linedUp = new Map<string, Colour>();
	onChange = (): void => undefined;

	readonly #clock: Clock;
	#fightCount = 0;
	#zeroMs = 0;

	constructor(clock: Clock, heroes: string[]) {
		this.#clock = clock;
		this.party = { ...createParty('party'), members: heroes.map((id) => ({ id, name: id })) };
	}

	get live(): RunningFight | undefined {
		const { table } = this;
		const now = (): number => (this.#clock.now() - this.#zeroMs) / 1000;
		const feed = (input: Untimed): void => {
			table?.handle({ ...input, t: now() });
			this.onChange();
		};
		return (
			table && {
				get fight(): Fight {
					return table.fight;
				},
				get cards() {
					return table.cards;
				},
				log: table.log,
				t: now(),
				feed
			}
		);
	}

	say(command: Command): void {
		this.live?.feed({ kind: 'command', command });
	}

	lineUp(hero: string, colour: Colour): void {
		this.linedUp.set(hero, colour);
	}

	enlist(member: Member): void {
		this.party = { ...this.party, members: [...this.party.members, member] };
	}

	startFight(enemies: EnemySetup[] = []): void {
		const heroes = this.party.members.map(({ id, name }) => {
			return { id, name, colour: this.linedUp.get(id) ?? 'green' };
		});
		this.#zeroMs = this.#clock.now();
		this.#run(Table.start(createFight('sequential', heroes, enemies)), `f${++this.#fightCount}`);
	}

	endFight(): void {
		this.#run(undefined, undefined);
	}

	#run(table: Table | undefined, runningFight: string | undefined): void {
		this.table = table;
		this.party = { ...this.party, runningFight };
		this.onChange();
	}
}
