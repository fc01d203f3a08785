import type { Say } from '#lib/game/tabletop.ts';
import { applyAll } from '#lib/rules/apply.ts';
import type { FightEvent } from '#lib/rules/events.ts';
import type { Fight } from '#lib/rules/fight.ts';
import { limitPassed } from '#lib/rules/limits.ts';
import { describeLimit } from '#lib/words/roster-problems.ts';

/** Lets a fight's editors work between fights, on a fight that stands in for what they edit. */
export function sayTo(
	fight: Fight,
	onchange: (after: Fight) => void,
	onproblem: (problem: string | undefined) => void
): Say {
	return (command) => {
		// The editors say only events.
		const after = applyAll(fight, command.do === 'all' ? command.events : [command as FightEvent]);
		const limit = limitPassed(fight, after);
		onproblem(limit && describeLimit(limit));
		if (!limit) onchange(after);
	};
}
