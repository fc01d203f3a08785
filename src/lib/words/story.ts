import type { FightRecord } from '#lib/formats/records.ts';
import { m } from '#lib/messages/messages.js';
import { getLocale } from '#lib/messages/runtime.js';
import {
	heroesWithAtBest,
	type HeroRound,
	type HeroStory,
	type Turn
} from '#lib/table/chronicle.ts';
import { nameColour } from './colours.ts';
import { isolate } from './isolate.ts';

export function describeMoment(epochMs: number): string {
	return new Date(epochMs).toLocaleString(getLocale() === 'en' ? 'en-GB' : getLocale(), {
		dateStyle: 'medium',
		timeStyle: 'short'
	});
}

export function titleOf({ name, startedAt }: FightRecord): string {
	return `${isolate(name) || m.a_fight()}, ${describeMoment(startedAt)}`;
}

export function describeHeroTurn(turn: Turn): string {
	return {
		chosen: m.story_chosen,
		'maybe-forced': m.story_maybe_forced,
		forced: m.story_forced,
		none: m.story_none
	}[turn]();
}

export function describeHeroRound(round: HeroRound | undefined): string {
	if (!round) return m.story_absent();
	const colour = nameColour(round.colour);
	return `${colour}, ${describeHeroTurn(round.turn)}`;
}

/** Who never got to choose an action. */
export function describeNeglect(stories: HeroStory[]): string[] {
	const names = (best: 'forced' | 'maybe-forced'): string =>
		heroesWithAtBest(stories, best)
			.map(({ name }) => isolate(name))
			.join(', ');
	const [never, perhaps] = [names('forced'), names('maybe-forced')];
	if (!never && !perhaps) return [m.story_all_chose()];
	return [
		never && m.story_never_chose({ names: never }),
		perhaps && m.story_perhaps_never({ names: perhaps })
	].filter(Boolean);
}
