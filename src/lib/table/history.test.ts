import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyAll } from '#lib/rules/apply.ts';
import * as any from '../../../tests/support/arbitraries.ts';
import { History } from './history.ts';

function historyOf(start, events) {
	const history = new History({ start, steps: [], position: 0 });
	const fights = [start];
	for (const [t, event] of events.entries()) {
		history.record({ t, source: 'screen', events: [event] });
		fights.push(history.fight);
	}
	return { history, fights };
}

it('restores every earlier fight exactly by undo, and every later one by redo', () => {
	fc.assert(
		fc.property(any.fight, any.fightEvents, (start, events) => {
			const { history, fights } = historyOf(start, events);
			for (const fight of fights.toReversed()) {
				expect(history.fight).toEqual(fight);
				history.undo();
			}
			for (const fight of fights) {
				expect(history.fight).toEqual(fight);
				history.moveTo(history.log.position + 1);
			}
		}),
		{ ...any.SEEDED, numRuns: 100 }
	);
});

it('gives the same fight from its stored log as from folding the events', () => {
	fc.assert(
		fc.property(any.fight, any.fightEvents, (start, events) => {
			const { steps, position } = historyOf(start, events).history.journal;
			const stored = JSON.parse(JSON.stringify({ start, steps, position }));
			expect(new History(stored).fight).toEqual(applyAll(start, events));
		}),
		any.SEEDED
	);
});

it('undoes an earlier step alone, and redoes it last', () => {
	fc.assert(
		fc.property(any.fight, any.fightEvents, fc.nat(), (start, events, pick) => {
			fc.pre(events.length > 0);
			const index = pick % events.length;
			const { history } = historyOf(start, events);
			const others = events.toSpliced(index, 1);
			history.undo(index + 1);
			expect(history.fight).toEqual(applyAll(start, others));
			history.moveTo(events.length);
			expect(history.fight).toEqual(applyAll(start, [...others, events[index]]));
		}),
		any.SEEDED
	);
});
