import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { addMember, removeMember, restoreMember } from '#lib/party/party.ts';
import { MAX_ENEMIES, MAX_HEROES } from '#lib/rules/fight.ts';
import * as any from '../../../tests/support/arbitraries.ts';
import { VirtualGame } from '../../../tests/support/virtual-game.ts';
import { Campaign } from './campaign.ts';

vi.stubGlobal('navigator', {});
vi.stubGlobal(
	'BroadcastChannel',
	class {
		postMessage() {}
	}
);

async function open() {
	const campaign = new Campaign(new VirtualGame().game.devices);
	campaign.tab.start();
	await campaign.tab.inTurn(async () => {});
	return campaign;
}

const number = fc.nat(MAX_HEROES + 5);
const said = fc.oneof(
	{ weight: 3, arbitrary: any.fightEvent },
	number.map((n) => ({ do: 'join', hero: `Hero ${n}`, colour: 'red' })),
	number.map((n) => ({ do: 'join', enemy: `Late ${n}` })),
	number.map((n) => ({
		do: 'all',
		events: Array.from({ length: 20 }, (_, i) => ({
			do: 'condition',
			hero: 'Alda',
			name: `${n + i}`
		}))
	})),
	number.chain((n) =>
		fc.constantFrom(
			{ do: 'undo' },
			{ do: 'undo', step: 1 + (n % 4) },
			{ do: 'redo' },
			{ do: 'rewind', step: n % 9 },
			{ do: 'bring-back', tip: 1 + (n % 9) }
		)
	)
);
const move = fc.oneof(
	{ weight: 5, arbitrary: fc.record({ said }) },
	fc.record({ add: number }),
	fc.record({ remove: number }),
	fc.record({ putBack: number }),
	fc.record({ again: fc.constant(true) })
);

it('reads back whatever any sequence of commands has written, also at the limits', async () => {
	const property = fc.asyncProperty(
		fc.array(move, { maxLength: 40, size: 'max' }),
		async (moves) => {
			vi.stubGlobal('indexedDB', new IDBFactory());
			const campaign = await open();
			const { game } = campaign;
			const change = (outcome) => outcome.ok && game.changeParty(outcome.value);
			const removals = [];
			async function fight() {
				campaign.endFight();
				game.lineup.change({ enemies: [{ name: 'Orc', count: MAX_ENEMIES - 2 }] });
				expect(await campaign.startFight()).toBeUndefined();
			}

			change(addMember(game.party, 'Alda'));
			for (let n = 2; n < MAX_HEROES; n++) change(addMember(game.party, `Hero ${n}`));
			await fight();
			for (const { said, add, remove, putBack, again } of moves) {
				if (said) game.say(said);
				if (add !== undefined) change(addMember(game.party, `Hero ${add}`));
				if (remove !== undefined) {
					removals.push([game.party, `Hero ${remove}`]);
					game.changeParty(removeMember(game.party, `Hero ${remove}`));
				}
				const removal = putBack !== undefined && removals[putBack % removals.length];
				if (removal) change(restoreMember(game.party, ...removal));
				if (again) await fight();
			}
			await campaign.tab.store.settle();

			const reloaded = await open();
			expect([reloaded.unreadable, reloaded.game.party]).toEqual([undefined, game.party]);
			expect(reloaded.game.party.members.length).toBeLessThanOrEqual(MAX_HEROES);
			expect(reloaded.game.live.journal).toEqual(game.live.journal);
			expect(reloaded.game.live.fight).toEqual(game.live.fight);
		}
	);
	await fc.assert(property, { ...any.SEEDED, numRuns: 15 });
});
