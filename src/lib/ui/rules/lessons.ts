import { m } from '#lib/messages/messages.js';
import type { FightEvent } from '#lib/rules/events.ts';
import { createFight, type Fight, type Mode } from '#lib/rules/fight.ts';

/** One round, played by the real rules, with a word on each move. */
export interface Lesson {
	start: Fight;
	scenes: { events: FightEvent[]; caption: () => string }[];
}

function startIn(mode: Mode): Fight {
	const colours = { Alda: 'green', Bren: 'green', Cyril: 'red' } as const;
	return createFight(
		mode,
		Object.entries(colours).map(([name, colour]) => ({ id: name, name, colour }))
	);
}

export const LESSONS: Record<Mode, Lesson> = {
	sequential: {
		start: startIn('sequential'),
		scenes: [
			{ events: [], caption: m.lesson_start },
			{ events: [{ do: 'act', hero: 'Alda', result: 'success' }], caption: m.lesson_success },
			{ events: [{ do: 'act', hero: 'Bren', result: 'failure' }], caption: m.lesson_failure },
			{ events: [{ do: 'attack', results: { Alda: 'failure' } }], caption: m.lesson_hit_tapped },
			{
				events: [{ do: 'attack', results: { Cyril: 'success' } }],
				caption: m.lesson_miss_untapped
			},
			{ events: [{ do: 'act', hero: 'Cyril', result: 'success' }], caption: m.lesson_red_acts },
			{ events: [{ do: 'next-round' }], caption: m.lesson_straighten }
		]
	},
	conflict: {
		start: startIn('conflict'),
		scenes: [
			{ events: [], caption: m.lesson_conflict_start },
			{ events: [{ do: 'act', hero: 'Alda', result: 'failure' }], caption: m.lesson_conflict_lost },
			{ events: [{ do: 'act', hero: 'Bren', result: 'automatic' }], caption: m.lesson_unopposed },
			{
				events: [{ do: 'attack', results: { Cyril: 'success' } }],
				caption: m.lesson_defence_spends
			},
			{ events: [{ do: 'enemies-done' }], caption: m.lesson_nobody_left },
			{ events: [{ do: 'next-round' }], caption: m.lesson_conflict_straighten }
		]
	}
};
