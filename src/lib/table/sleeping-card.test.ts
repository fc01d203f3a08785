import { expect, it } from 'vitest';
import { cardOf } from '#lib/cards/cards.ts';
import { createFight } from '#lib/rules/fight.ts';
import { SENSOR_KINDS, SimulatedTable } from '../../../tests/support/simulated-table.ts';

/** One hero, whose card sends samples only around its moves. */
async function setUp(seed: number) {
	const start = createFight('sequential', [{ id: 'Bren', name: 'Bren', colour: 'green' }]);
	const sensors = [SENSOR_KINDS.greenside];
	const simulated = await SimulatedTable.set({ seed, start, manner: 'tidy', sensors });
	const card = simulated.cards.get('Bren');
	async function move(kind, withinS = 3) {
		await simulated.waitUntil(card.perform(kind, simulated.t + 2) + withinS);
		const { pose, source } = cardOf(simulated.table.cards, 'Bren');
		return { ...pose, sees: source.sees };
	}
	return { simulated, card, move };
}

it.each([1, 2, 3])('reads the first turn after a spell of too few samples (%i)', async (seed) => {
	const { simulated, move } = await setUp(seed);
	simulated.setFaults('Bren', { maxRateHz: 4 });
	expect(await move('flip')).toEqual({ colour: 'red', sideways: false, sees: 'face' });
	simulated.setFaults('Bren', { maxRateHz: Infinity });
	expect(await move('turn')).toEqual({ colour: 'red', sideways: true, sees: 'turns' });
});

it.each([1, 2, 3, 4])(
	'reads a turn on a trembling table before the heartbeat (%i)',
	async (seed) => {
		const { card, move } = await setUp(seed);
		card.setTrembling(true);
		expect(await move('turn', 1)).toMatchObject({ sideways: true });
	}
);
