import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cardOf } from '#lib/cards/cards.ts';
import { hintFor, yetToStraighten } from '#lib/cards/hints.ts';
import { applyAll } from '#lib/rules/apply.ts';
import * as any from '../../../tests/support/arbitraries.ts';
import { openTrace, party } from '../../../tests/support/play.ts';
import { Table } from './table.ts';

const pose = (t, hero, card) => ({
	t,
	hero,
	pose: { colour: card[0] === 'G' ? 'green' : 'red', sideways: card[1] === 'T' }
});
const turned = (t, run, degrees) => ({
	t,
	hero: 'Alda',
	rest: { colour: 'green', bearing: { run, degrees, layS: 5, movedS: 1 } }
});
const roll = (t, hero, result) => ({ t, do: 'roll', hero, result });
const hints = ({ fight, cards }) =>
	fight.heroes.map((hero) => hintFor(hero, cardOf(cards, hero.id)));
const threeCards = () => openTrace(party('pose', { Alda: 'green', Bren: 'green', Cyril: 'green' }));
const allTap = [pose(15, 'Alda', 'GT'), pose(16, 'Bren', 'GT'), pose(17, 'Cyril', 'GT')];

describe('cards with sensors', () => {
	it('says where a card differs after an undo, and lets it be put back without an event', () => {
		const { table, play } = threeCards();
		play(pose(15, 'Alda', 'RT'), { t: 20, do: 'undo' });
		expect(hints(table)[0]).toBe('shows-red');
		play(pose(25, 'Alda', 'GT'));
		expect(hints(table)[0]).toBe('left-sideways');
		play(pose(27, 'Alda', 'G'));
		expect([hints(table)[0], table.log.position]).toEqual([undefined, 0]);
	});

	it('names the cards that a vote waits for, also from a checkpoint', () => {
		const { table, play } = threeCards();
		play(...allTap, pose(40, 'Alda', 'G'));
		const { fight, cards } = new Table(JSON.parse(JSON.stringify(table.checkpoint())));
		expect(yetToStraighten(fight, cards, 41).map(({ id }) => id)).toEqual(['Bren', 'Cyril']);
	});

	it('does not wait for a straight card whose hero pressed a button', () => {
		const { play } = threeCards();
		play(pose(15, 'Alda', 'GT'), roll(16, 'Bren', 'success'), roll(17, 'Cyril', 'success'));
		expect(play(pose(40, 'Alda', 'G')).round).toBe(2);
	});

	it('takes no action from a card that comes back sideways after the round has turned', () => {
		const { play } = threeCards();
		play(...allTap, { t: 20, hero: 'Alda', link: 'lost' }, { t: 30, do: 'next-round' });
		const state = play({ t: 60, hero: 'Alda', link: 'up' }, pose(60, 'Alda', 'RT'));
		expect(state.cards.Alda).toBe('R');
	});

	it.each([
		['before', [pose(60, 'Bren', 'G'), turned(61, 2, 90), pose(62, 'Cyril', 'G')]],
		['after', [pose(60, 'Bren', 'G'), pose(61, 'Cyril', 'G'), turned(62, 2, 90)]]
	])(
		'gets a card tapped unseen back in step, straightened %s the round turns',
		(_, straightening) => {
			const { table, play } = threeCards();
			play({ t: 0, do: 'pair', hero: 'Alda', input: 'motion' }, turned(1, 1, 0), {
				t: 2,
				hero: 'Alda',
				link: 'lost'
			});
			play(
				{ t: 9, hero: 'Alda', link: 'up' },
				turned(10, 2, 0),
				...allTap.slice(1),
				roll(20, 'Alda', 'success')
			);
			expect(play(...straightening)).toMatchObject({ round: 2, now: ['Alda', 'Bren', 'Cyril'] });
			expect(hints(table)).toEqual([undefined, undefined, undefined]);
		}
	);

	it('forgets the votes of a round turn that was undone', () => {
		const { play } = threeCards();
		play(...allTap, pose(40, 'Alda', 'G'), pose(41, 'Bren', 'G'), { t: 45, do: 'undo' });
		expect(play(pose(55, 'Alda', 'GT'), pose(56, 'Bren', 'GT')).round).toBe(1);
	});

	it('reads nothing during a break, and only new moves after it', () => {
		const { table, play } = threeCards();
		play({ t: 10, do: 'pause' }, pose(20, 'Alda', 'RT'), { t: 25, hero: 'Bren', scan: 'red' });
		play({ t: 30, do: 'resume' }, pose(35, 'Alda', 'RT'));
		expect([table.log.position, hints(table)[0]]).toEqual([0, 'shows-red']);
		expect(play(pose(40, 'Bren', 'GT')).cards.Bren).toBe('GT');
	});

	it('takes the GM’s word that a card is straight', () => {
		const { table, play } = threeCards();
		play(...allTap, { t: 30, do: 'next-round' }, { t: 31, do: 'straight', hero: 'Alda' });
		expect(hints(table)).toEqual([undefined, 'left-sideways', 'left-sideways']);
		play({ t: 32, do: 'straight' });
		expect(hints(table)).toEqual([undefined, undefined, undefined]);
	});
});

describe('buttons and scans', () => {
	const twoHeroes = () => openTrace(party('nfc', { Alda: 'green', Bren: 'red' }));

	it('opens the next round by a button at once, and one undo takes back both', () => {
		const { play } = twoHeroes();
		play(roll(1, 'Alda', 'success'), roll(2, 'Bren', 'success'));
		expect(play(roll(2.5, 'Bren', 'failure'))).toMatchObject({ round: 2, cards: { Bren: 'RT' } });
		expect(play({ t: 3, do: 'undo' })).toMatchObject({ round: 1, phase: 'end' });
	});

	it('takes a scan straight after an undo as a new one', () => {
		const { play } = twoHeroes();
		const scan = (t) => ({ t, hero: 'Alda', scan: 'green' });
		expect(play(scan(1), { t: 2, do: 'undo' }, scan(3)).cards.Alda).toBe('GT');
	});

	it('keeps the first slot for a green hero who flips, then knocks, to open a round', () => {
		const { play } = openTrace(party('pose', { Alda: 'green', Bren: 'green' }));
		play(roll(15, 'Alda', 'success'), roll(16, 'Bren', 'success'), { t: 20, do: 'enemies-done' });
		const state = play(pose(40, 'Alda', 'R'), { t: 42, hero: 'Alda', scan: 'red' });
		expect(state).toMatchObject({ round: 2, phase: 'green', now: ['Bren'], cards: { Alda: 'RT' } });
	});

	it('keeps it too for one who flips and flips back before the knock', () => {
		const { play } = openTrace(party('pose', { Alda: 'green', Bren: 'green' }));
		play(roll(15, 'Alda', 'success'), roll(16, 'Bren', 'success'), { t: 20, do: 'enemies-done' });
		play(pose(40, 'Alda', 'R'), pose(42, 'Alda', 'G'));
		const state = play({ t: 43, hero: 'Alda', scan: 'green' });
		expect(state).toMatchObject({ round: 2, phase: 'green', now: ['Bren'], cards: { Alda: 'GT' } });
	});
});

it('keeps its fight equal to the fold of its log, whatever comes in', () => {
	const command = fc.oneof(
		any.fightEvent,
		fc.record({ do: fc.constant('roll'), hero: any.hero, result: any.result }),
		fc.record({ do: fc.constantFrom('undo', 'redo', 'pause', 'resume', 'straight', 'reread') })
	);
	const of = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields });
	const cardPose = fc.record({ colour: any.colour, sideways: fc.boolean() });
	const input = fc.oneof(
		{ weight: 4, arbitrary: of('rest', { hero: any.hero, rest: cardPose }) },
		of('scan', { hero: any.hero, colour: any.colour }),
		of('link', { hero: any.hero, up: fc.boolean() }),
		{ weight: 2, arbitrary: of('command', { command }) }
	);
	const inputs = fc.array(fc.tuple(fc.nat(15), input), { maxLength: 80, size: 'max' });
	fc.assert(
		fc.property(any.fight, inputs, (start, inputs) => {
			const table = Table.start(start);
			let t = 0;
			for (const [wait, input] of inputs) table.handle({ ...input, t: (t += wait) });
			const standing = table.log.steps.slice(0, table.log.position);
			expect(table.fight).toEqual(
				applyAll(
					start,
					standing.flatMap((step) => step.events)
				)
			);
		}),
		any.SEEDED
	);
});
