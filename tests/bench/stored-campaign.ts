import type { StoredFight } from '#lib/formats/records.ts';
import { createParty } from '#lib/party/party.ts';
import { createFight } from '#lib/rules/fight.ts';
import { recordsOf } from '#lib/storage/items.ts';
import { Table } from '#lib/table/table.ts';

const HEROES = ['Alda', 'Bren', 'Cyril', 'Dara', 'Emil', 'Fiala'].map((name) => ({
	id: name,
	name
}));
const ENEMIES = ['Orc 1', 'Orc 2', 'Orc 3', 'Troll'].map((name) => ({ id: name, name }));
const EVENTS_IN_A_FINISHED_FIGHT = 30;

/** The records of a party of six with `finished` fights, and one running that has had `events`. */
export function storedCampaign({ finished = 0, events = 0 }): Record<string, unknown> {
	const past = playFight('past', EVENTS_IN_A_FINISHED_FIGHT);
	const fights = Array.from({ length: finished }, (_, index) => ({
		...past,
		id: `past-${index}`,
		endedAt: 1
	}));
	const party = { ...createParty('party'), members: HEROES };
	const records = recordsOf({
		parties: [events > 0 ? { ...party, runningFight: 'running' } : party],
		encounters: [],
		fights: events > 0 ? [...fights, playFight('running', events)] : fights
	});
	return Object.fromEntries(records);
}

function playFight(id: string, events: number): StoredFight {
	const heroes = HEROES.map((hero) => ({ ...hero, colour: 'green' as const }));
	const table = Table.start(createFight('sequential', heroes, ENEMIES));
	for (let t = 0; t < events; t++) {
		const hero = HEROES[t % (HEROES.length + 1)]?.id;
		const result = t % 3 === 0 ? 'failure' : 'success';
		table.handle({
			kind: 'command',
			t,
			command: hero ? { do: 'roll', hero, result } : { do: 'next-round' }
		});
	}
	const { log, cards } = table.checkpoint();
	const about = { id, party: 'party', name: '', startedAt: Date.now(), t: events };
	return { ...about, ...log, cards, round: table.fight.round, stepCount: events };
}
