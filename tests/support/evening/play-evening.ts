/** Three to five fights with breaks between them, held against what the players meant. */
import { isDeepStrictEqual } from 'node:util';
import { GM } from '#lib/cards/cards.ts';
import { shown } from '#lib/formats/trace/shown.ts';
import type { LiveTable } from '#lib/game/live-table.ts';
import { fightersOf, updateMember } from '#lib/party/party.ts';
import { COLOURS } from '#lib/pose.ts';
import { findHero, MODES } from '#lib/rules/fight.ts';
import { resultShowing } from '#lib/rules/results.ts';
import { enemiesAreDone } from '#lib/rules/turn-order.ts';
import { Random } from '#lib/simulator/physics/random.ts';
import { writeScript } from '#lib/simulator/players/players.ts';
import { performStep, type Step } from '#lib/simulator/players/script.ts';
import { Account, judgeDoubt } from '../doubt.ts';
import { GameNight, type Means } from './game-night.ts';

const NAMES = ['Alda', 'Bren', 'Cyril', 'Dara', 'Emil', 'Žofie'];
/** How long after a rest the screen has to be right. */
const GRACE_S = 1;
const RELOAD_CHANCE = { step: 0.01, break: 0.3 };
const IN_A_BREAK = [
	'leave',
	'leave',
	'flip',
	'straighten',
	'straighten',
	'stack',
	'pocket'
] as const;

/** After a slip the evening goes on regardless, and nobody corrects it. */
export class EveningScore extends Account {
	fights = 0;
	rounds = 0;
	/** Those in which the screen ended the enemies' turn, for however short a time, before it was over. */
	enemiesRobbed = 0;
}

export async function playEvening(
	seed: number,
	afterFight?: (live: LiveTable) => void
): Promise<EveningScore> {
	const random = new Random(seed);
	const night = new GameNight(random.seed(), random.pick(MODES));
	const score = new EveningScore();
	const party: Means[] = ['camera', 'sensor', 'guest', 'tag', 'buttons'];
	for (const [index, means] of party.entries()) await night.arrive(NAMES[index]!, means);
	await night.arrive(GM, random.pick(['camera', 'sensor']));
	await night.startCamera();

	const fights = random.integer(3, 5);
	const [arrivesAt, sitsOutAt] = [random.integer(2, fights), random.integer(2, fights)];
	for (let number = 1; number <= fights; number++) {
		if (number > 1) await takeBreak(night, random);
		if (number === arrivesAt)
			await night.arrive(NAMES[party.length]!, random.pick(party.slice(0, 3)));
		const sitter = number === sitsOutAt ? random.pick(night.game.party.members).id : undefined;
		await lineUp(night, random, sitter);
		await playFight(night, random, score, sitter);
		afterFight?.(night.game.live!);
		night.endFight();
	}
	return score;
}

async function takeBreak(night: GameNight, random: Random): Promise<void> {
	const [away, rests]: [string[], number[]] = [[], []];
	for (const [id, card] of night.cards) {
		const deed = random.pick(IN_A_BREAK);
		if (deed === 'leave' || (deed === 'straighten' && !card.pose.sideways)) continue;
		rests.push(card.perform(deed === 'straighten' ? 'turn' : deed, night.t + random.between(1, 8)));
		if (deed === 'pocket' && random.chance(0.5)) away.push(id);
	}
	await night.waitUntil(night.t + 10);
	for (const id of away) night.setAway(id, true);
	await night.waitUntil(Math.max(night.t, ...rests) + 2);
	for (const id of away) night.setAway(id, false);
	await night.waitForLinks();
	if (random.chance(RELOAD_CHANCE.break)) await night.reload();
}

/** The GM gives the starting colours, and the players turn their cards over to match. */
async function lineUp(night: GameNight, random: Random, sitter: string | undefined): Promise<void> {
	const { game } = night;
	for (const { id } of game.party.members)
		game.changeParty(updateMember(game.party, id, { sitsOut: id === sitter || undefined }));
	const reds = fightersOf(game.party)
		.map(({ id }) => id)
		.filter(() => random.chance(0.3));
	game.lineup.change({ opening: 'by-hand', reds });
	for (const [id, card] of night.cards)
		if (id !== GM && card.pose.colour !== game.lineup.colourOf(id))
			card.perform('flip', night.t + random.between(0, 2));
	await night.waitUntil(night.t + 5);
}

async function playFight(
	night: GameNight,
	random: Random,
	score: EveningScore,
	sitter: string | undefined
): Promise<void> {
	score.fights++;
	const start = night.startFight(random.chance(0.5) ? [{ name: 'Ogre', count: 1 }] : []).fight;
	const withoutCard = Object.fromEntries([...night.means].filter(([id]) => !night.cards.has(id)));
	const rounds = random.integer(2, 4);
	const script = writeScript({
		seed: random.seed(),
		start,
		manner: 'sloppy',
		rounds,
		withoutCard,
		gm: GM
	});
	const lastRound = script.steps.filter(({ truth }) => truth.round === rounds);
	// The last enemy falls before the round is over.
	const steps = script.steps.slice(0, script.steps.indexOf(random.pick(lastRound.slice(2))) + 1);

	const leftSideways = new Set(
		[...night.cards].filter(([id, { pose }]) => pose.sideways && id !== sitter).map(([id]) => id)
	);
	const robbed = new Set<number>();
	let truth = start;
	async function judge(step: Step): Promise<void> {
		const live = night.game.live!;
		const isTheirTurn =
			step.truth.round === truth.round && !enemiesAreDone(truth) && !enemiesAreDone(step.truth);
		const wasRight = isDeepStrictEqual(shown(live.fight), shown(truth));
		const stop = live.onRuling(() => {
			const isEnded = enemiesAreDone(live.fight) || live.fight.round > truth.round;
			if (wasRight && isTheirTurn && isEnded) robbed.add(truth.round);
		});
		await play(night, step);
		stop();
		truth = step.truth;
		const isRight = isDeepStrictEqual(shown(live.fight), shown(truth));
		score.add(step, isRight, judgeDoubt(live.cards, night.cards, step), `fight ${score.fights}, `);
	}
	async function straighten(ids: string[]): Promise<void> {
		const moves = ids
			.filter((id) => leftSideways.delete(id))
			.map((hero) => ({ hero, move: 'turn', afterS: random.between(0, 4) }) as const);
		if (moves[0])
			await judge({ kind: 'straightens-late', hero: moves[0].hero, pauseS: 0, moves, truth });
	}

	// Most straighten their cards as the fight begins, and the rest when they next touch them.
	await straighten([...leftSideways].filter(() => random.chance(0.7)));
	await night.waitUntil(night.t + 1);
	for (const step of steps) {
		await straighten(step.moves.map(({ hero }) => hero));
		if (sitter && random.chance(0.1)) fidget(night, random, sitter);
		await judge(step);
		// A reload takes seconds, in which a mistaken tap would grow too old to be taken back.
		const isMistake = step.kind === 'taps-by-mistake' || step.kind === 'gm-fumbles';
		if (!isMistake && random.chance(RELOAD_CHANCE.step)) await night.reload();
	}
	score.rounds += rounds;
	score.enemiesRobbed += robbed.size;
}

function fidget(night: GameNight, random: Random, hero: string): void {
	night.cards.get(hero)?.perform(random.pick(['flip', 'spin', 'peek']), night.t);
	if (night.means.get(hero) === 'tag') night.scan(hero, random.pick(COLOURS));
}

async function play(night: GameNight, step: Step): Promise<void> {
	const at = night.t + step.pauseS;
	const restAt = performStep(step, night.cards, at);
	await night.waitUntil(at);
	const { kind, hero = '', truth } = step;
	const colour =
		['succeeds', 'fails', 'defends', 'is-hit'].includes(kind) && findHero(truth, hero)!.colour;
	const means = night.means.get(hero);
	if (colour && means === 'tag') night.scan(hero, colour);
	if (colour && means === 'buttons')
		night.game.say({ do: 'roll', hero, result: resultShowing(colour) });
	if (kind === 'gm-attacks')
		night.game.say({ do: 'attack', enemy: truth.enemies[0]!.id, results: {} });
	await night.waitUntil(restAt + GRACE_S);
}
