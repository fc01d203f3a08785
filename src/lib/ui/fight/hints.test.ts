import { expect, it } from 'vitest';
import { remindersOf } from '#lib/rules/reminders.ts';
import { turnOrder } from '#lib/rules/turn-order.ts';
import { cardsOf, openTrace, party } from '../../../../tests/support/play.ts';
import { cardsHint } from './hints.ts';

function setUp() {
	const heroes = party('motion', { Alda: 'green', Bren: 'green' });
	const { table, play } = openTrace({
		...heroes,
		enemies: [{ name: 'Orc' }],
		gm: { input: 'pose' }
	});
	function hintAt(t) {
		const { fight, cards, log } = table;
		const view = { fight, order: turnOrder(fight), cards, log, replaced: [], t };
		const say = (command) => table.handle({ kind: 'command', t, command });
		const hint = cardsHint({ isActive: false }, view, say, () => undefined);
		return hint && { ...hint, text: hint.text.replace(/\p{Cf}/gu, '') };
	}
	const gm = (t, sideways) => play({ t, gm: true, pose: { colour: 'green', sideways } });
	gm(0, false);
	return { table, play, gm, hintAt };
}

it('asks for the GM’s card to be straightened, once it is left sideways', () => {
	const { play, gm, hintAt } = setUp();
	gm(20, true);
	expect(hintAt(21)).toBeUndefined();
	play({ t: 30, do: 'next-round' });
	expect(hintAt(31).text).toBe('Straighten the GM’s card.');
	gm(32, false);
	expect(hintAt(33)).toBeUndefined();
});

it('says that the GM’s card is lost, and offers to end the enemies’ turn by a touch', () => {
	const { table, play, hintAt } = setUp();
	for (const hero of ['Alda', 'Bren']) play({ t: 5, do: 'act', hero, result: 'success' });
	play({ t: 9, gm: true, link: 'lost' });
	expect(hintAt(10).text).toBe('Greenside has lost track of the GM’s card.');
	hintAt(10).action.run();
	expect(turnOrder(table.fight).phase).toBe('end');
});

it('does not call the enemies passed over when the GM’s card ends their turn', () => {
	const { table, play, gm } = setUp();
	for (const hero of ['Alda', 'Bren']) play({ t: 5, do: 'act', hero, result: 'success' });
	const before = table.fight;
	expect(gm(20, true).phase).toBe('end');
	expect(remindersOf(before, table.log.steps.at(-1).events, table.fight)).toEqual([]);
});

it('asks about one doubted card at a time, and takes back its tap if it lies straight', () => {
	const { table, play, hintAt } = setUp();
	for (const [t, degrees] of [
		[0, 0],
		[20, 33]
	]) {
		const bearing = { run: 1, degrees, layS: 5, movedS: 1, sweptDeg: degrees };
		for (const hero of ['Alda', 'Bren']) play({ t, hero, rest: { colour: 'green', bearing } });
	}
	expect(hintAt(21).text).toContain('misread: Alda.');
	hintAt(21).action.run();
	expect(cardsOf(table)).toEqual({ Alda: 'G', Bren: 'GT' });
	expect(hintAt(22).text).toContain('misread: Bren.');
});
