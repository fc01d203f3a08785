import type { Colour } from '#lib/pose.ts';
import { apply, applyAll } from '#lib/rules/apply.ts';
import type { Fight, Hero } from '#lib/rules/fight.ts';
import { turnOrder } from '#lib/rules/turn-order.ts';
import { fightAt, type Log, type Step } from './history.ts';

export interface Entry {
	/** From 1. */
	number: number;
	step: Step;
	before: Fight;
	/** The round that the step leaves the fight in. */
	round: number;
}

/** The steps after the first `from`, undone ones included, each with the fight that it met. */
export function entriesOf(log: Log, from = 0): Entry[] {
	let fight = fightAt(log, from);
	return log.steps.slice(from).map((step, index) => {
		const before = fight;
		fight = applyAll(before, step.events);
		return { number: from + index + 1, step, before, round: fight.round };
	});
}

export type Turn =
	| 'chosen'
	/** A roll in the enemies' turn in conflict mode, where a defence and an action look alike. */
	| 'maybe-forced'
	/** Spent on a defence or a hazard. */
	| 'forced'
	| 'none';

export interface HeroRound {
	/** As the round found them, or as they joined it. */
	colour: Colour;
	turn: Turn;
}

export interface HeroStory {
	hero: Hero;
	/** One for each round; none for a round that they missed. */
	rounds: (HeroRound | undefined)[];
}

/** Each hero's colour and turn, round by round. */
export function heroStories(log: Log): HeroStory[] {
	const rounds: Map<string, HeroRound>[] = [];
	let fight = log.start;
	let rolledUnderAttack = new Set<string>();

	function turnOf({ id, tapped, tookAction }: Hero): Turn {
		if (tookAction) return rolledUnderAttack.has(id) ? 'maybe-forced' : 'chosen';
		return tapped ? 'forced' : 'none';
	}

	function takeNotes(): void {
		const round = (rounds[fight.round - 1] ??= new Map<string, HeroRound>());
		for (const hero of fight.heroes) {
			const colour = round.get(hero.id)?.colour ?? (hero.out ? undefined : hero.colour);
			if (colour) round.set(hero.id, { colour, turn: turnOf(hero) });
		}
	}

	takeNotes();
	for (const event of log.steps.slice(0, log.position).flatMap((step) => step.events)) {
		if (event.do === 'next-round') rolledUnderAttack = new Set();
		if (event.do === 'act') {
			const isUnderAttack = fight.mode === 'conflict' && turnOrder(fight).phase === 'enemies';
			rolledUnderAttack[isUnderAttack ? 'add' : 'delete'](event.hero);
		}
		fight = apply(fight, event);
		takeNotes();
	}
	return fight.heroes.map((hero) => ({
		hero,
		rounds: Array.from(rounds, (round) => round.get(hero.id))
	}));
}

/** Those who were in the fight, yet whose best turn was no better than this. */
export function heroesWithAtBest(stories: HeroStory[], best: 'forced' | 'maybe-forced'): Hero[] {
	return stories
		.filter(({ rounds }) => {
			const turns = rounds.flatMap((round) => round?.turn ?? []);
			if (turns.length === 0 || turns.includes('chosen')) return false;
			return turns.includes('maybe-forced') === (best === 'maybe-forced');
		})
		.map(({ hero }) => hero);
}
