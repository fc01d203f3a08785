/** Virtual players play a fight at a simulated table, and what it shows is held against the truth. */
import { isDeepStrictEqual } from 'node:util';
import { cardOf } from '#lib/cards/cards.ts';
import { shown } from '#lib/formats/trace/shown.ts';
import { COLOURS, type Pose } from '#lib/pose.ts';
import { createFight, type Fight, MODES } from '#lib/rules/fight.ts';
import type { Manner } from '#lib/simulator/physics/hand.ts';
import { Random } from '#lib/simulator/physics/random.ts';
import { writeScript } from '#lib/simulator/players/players.ts';
import { FIDDLES, performStep, type Step, TABLE_SHOCKS } from '#lib/simulator/players/script.ts';
import { Account, type Doubt, judgeDoubt } from './doubt.ts';
import { type Carelessness, SimulatedTable } from './simulated-table.ts';

const NAMES = ['Alda', 'Bren', 'Cyril', 'Dara', 'Emil', 'Žofie'];
/** How long after a rest the table has to be right. */
const GRACE_S = 1;
const LINK_LOSS_CHANCE = 0.01;

export interface Verdict {
	step: Step;
	/** Moves that were meant to change a pose, and those that were read wrongly. */
	moves: number;
	misread: number;
	/** Whether the step was only fiddling, and how often a pose changed during it. */
	fiddling: boolean;
	poseChanges: number;
	/** The round, phase, turn, colours and taps were all true. */
	right: boolean;
	/** Every card was believed to lie as it did. */
	cardsRight: boolean;
	doubt: Doubt;
	/** From the rest to the change, where one card moved. */
	latencyS?: number;
}

export function randomStart(random: Random, heroCount = random.integer(3, NAMES.length)): Fight {
	const heroes = NAMES.slice(0, heroCount).map((name) => ({
		id: name,
		name,
		colour: random.pick(COLOURS)
	}));
	return createFight(random.pick(MODES), heroes);
}

export async function judgeFight(
	seed: number,
	manner: Manner,
	rounds: number,
	careless?: Carelessness
): Promise<Verdict[]> {
	const random = new Random(seed);
	const start = randomStart(random);
	const simulated = await SimulatedTable.set({ seed: random.seed(), start, manner, careless });
	const verdicts: Verdict[] = [];
	for (const step of writeScript({ seed: random.seed(), start, manner, rounds }).steps) {
		if (random.chance(LINK_LOSS_CHANCE))
			await simulated.loseLinkBriefly(random.pick(start.heroes).id);
		verdicts.push(await judgeStep(simulated, step));
	}
	return verdicts;
}

export async function judgeStep(
	simulated: Pick<SimulatedTable, 'table' | 'cards' | 't'> & { waitUntil(t: number): unknown },
	step: Step
): Promise<Verdict> {
	const { table, cards } = simulated;
	const heroes = [...cards.keys()];
	const seenPoses = () => heroes.map((hero) => cardOf(table.cards, hero).pose);
	const truePoses = () => [...cards.values()].map((card) => card.pose);
	const [seenBefore, trueBefore] = [seenPoses(), truePoses()];

	let seen = seenBefore;
	const changedAt: number[] = [];
	const stop = table.listen(() => {
		const now = seenPoses();
		// A card that is seen for the first time has not changed.
		if (seen.some((pose, i) => pose && !isDeepStrictEqual(pose, now[i])))
			changedAt.push(simulated.t);
		seen = now;
	});
	const restAt = performStep(step, cards, simulated.t + step.pauseS);
	await simulated.waitUntil(restAt + GRACE_S);
	stop();

	const misreadings = truePoses().map((truth, i) =>
		countMisread([seenBefore[i], seen[i]], [trueBefore[i], truth])
	);
	const fiddling = [...FIDDLES, ...TABLE_SHOCKS].some((kind) => kind === step.kind);
	const meant = fiddling ? [] : step.moves;
	const lastChangeAt = changedAt.at(-1);
	// A turn in two strokes may count after the first, which is no latency at all.
	const isTimed = meant.length > 0 && step.kind !== 'next-round' && lastChangeAt! >= restAt;
	return {
		step,
		moves: meant.length,
		misread: fiddling ? 0 : misreadings.reduce((total, count) => total + count),
		fiddling,
		poseChanges: changedAt.length,
		right: isDeepStrictEqual(shown(table.fight), shown(step.truth)),
		cardsRight: isDeepStrictEqual(seenPoses(), truePoses()),
		doubt: judgeDoubt(table.cards, cards, step),
		latencyS: isTimed ? lastChangeAt! - restAt : undefined
	};
}

export function accountOf(verdicts: Verdict[]): Account {
	const account = new Account();
	for (const { step, right, doubt } of verdicts) account.add(step, right, doubt);
	return account;
}

/** A flip and a turn count apart. A card that was wrong before is not blamed for it again. */
function countMisread(seen: (Pose | undefined)[], truth: Pose[]): number {
	return (['colour', 'sideways'] as const).filter(
		(aspect) => seen[0]?.[aspect] === truth[0][aspect] && seen[1]?.[aspect] !== truth[1][aspect]
	).length;
}
