import type { Colour, Pose, Rest } from '#lib/pose.ts';
import { type Fight, findHero, type Hero, heroesIn } from '#lib/rules/fight.ts';
import { resultShowing } from '#lib/rules/results.ts';
import { anyoneHasActed, enemiesAreDone, turnOrder } from '#lib/rules/turn-order.ts';
import { type Belief, believe, isGuessed } from './belief.ts';
import { GM, isWithin, MISTAKEN_TAP_S, SAME_ROLL_S, YOUNG_ROUND_S } from './cards.ts';
import { habitsBeside } from './heading.ts';
import { noteLoneVote, noteRoundGoesOn, noteVote } from './hindsight.ts';
import { isStraighteningUnderWay, situationOf } from './odds.ts';
import type { Ruling } from './ruling.ts';
import { isQuickPlayer, mayHalfHaveActed, tally } from './votes.ts';

/** A tap this long after a vote is a new action rather than a change of mind. */
const SETTLED_VOTE_S = 10;
/** The strokes of one turn, and the flip that goes with it, all fall within this. */
const ONE_ACTION_S = 4;

/** A card has come to rest. Only a change is an event, and a flip applies before a turn. */
export function readRest(ruling: Ruling, id: string, seen: Rest | Pose): void {
	const card = ruling.card(id);
	// A pose may come with no pairing, from a device that needs none.
	card.source ??= { id: 'pose', sees: 'pose', isUp: true };
	const before = card.pose;
	const wasLeftBehind = card.trust.is === 'left-behind';
	const others = ruling.cards.all.flatMap((other) => (other === card ? [] : (other.heading ?? [])));
	const situation = situationOf(ruling.fight, ruling.cards, id, ruling.t);
	const belief = believe(card, seen, { ...situation, habits: habitsBeside(others) });
	if (!before || ruling.cards.paused) return;

	const flipped = findHero(ruling.fight, id);
	const isTurn = !wasLeftBehind && (belief.hasTurned || before.sideways !== belief.sideways);
	if (flipped && before.colour !== belief.colour && flipped.colour !== belief.colour) {
		readFlip(ruling, flipped, before, belief);
	}
	if (!isTurn) return;
	const hero = findHero(ruling.fight, id);
	if (id === GM) readGmTurn(ruling, belief);
	else if (!hero || hero.out) return;
	else if (belief.sideways) readTap(ruling, hero, belief);
	else if (!before.sideways) readSecondStraightening(ruling, hero, belief);
	else if (hero.tapped) readStraightening(ruling, hero, belief);
}

export function isRoundUntouched(fight: Fight): boolean {
	return !anyoneHasActed(fight) && !heroesIn(fight).some(({ tapped }) => tapped);
}

/** Turning the GM's card says that the enemies are done. Straightening it takes that back, or is a vote. */
function readGmTurn(ruling: Ruling, { sideways, isGuess }: Belief): void {
	const { fight, t } = ruling;
	const { round } = ruling.card(GM);
	if (sideways) {
		const endsTurn = !enemiesAreDone(fight) && !isGuess;
		if (endsTurn) ruling.decide({ do: 'enemies-done' });
		Object.assign(round, { tappedAt: t, vote: undefined, correctedAt: undefined });
		if (endsTurn) round.endedEnemiesTurn = true;
		return;
	}
	if (round.tappedAt === undefined) return;
	if (!isWithin(MISTAKEN_TAP_S, round.tappedAt, t)) {
		Object.assign(round, { vote: { at: t, colour: 'red' }, straightenedAt: t });
		return void countVotes(ruling);
	}
	const { endedEnemiesTurn } = round;
	Object.assign(round, { tappedAt: undefined, correctedAt: t, endedEnemiesTurn: undefined });
	if (!countVotes(ruling) && endedEnemiesTurn && fight.enemiesTurn === 'done')
		ruling.decide({ do: 'enemies-resume' });
}

function readFlip(ruling: Ruling, hero: Hero, before: Pose, belief: Belief): void {
	const { colour, sideways, isGuess } = belief;
	const wasNow = turnOrder(ruling.fight).now.includes(hero);
	ruling.decide({ do: 'flip', hero: hero.id, colour });
	const card = ruling.card(hero.id);
	const isFlippedBack = isWithin(SAME_ROLL_S, card.round.flippedAt, ruling.t);
	card.round.flippedAt = isFlippedBack ? undefined : ruling.t;
	if (hero.out || readLateFlip(ruling, hero, colour, before.sideways)) return;

	// A card left sideways cannot be tapped again, so flipping it is all that its player can do.
	const isAction = wasNow || (!isGuess && isJustGuessed(ruling, hero));
	if (isAction && before.sideways && sideways) act(ruling, hero.id, colour);
}

/** The hero has just been marked as tapped on a guess, which their card's next move may bear out. */
function isJustGuessed(ruling: Ruling, { id, tapped, tookAction }: Hero): boolean {
	const { heading, round } = ruling.card(id);
	const isFresh = !round.vote && isWithin(ONE_ACTION_S, round.tappedAt, ruling.t);
	return (
		tapped && !tookAction && heading !== undefined && isFresh && endsEnemiesTurn(ruling.fight, id)
	);
}

/** Returns whether the flip was taken as the result of the round before. */
function readLateFlip(ruling: Ruling, hero: Hero, colour: Colour, wasSideways: boolean): boolean {
	const { fight, cards, t } = ruling;
	if (!isRoundUntouched(fight)) return false;
	const young = isWithin(YOUNG_ROUND_S, cards.roundStartedAt, t);

	if (colour === 'green') {
		if (!young && ruling.phase !== 'green') return false;
		if (hero.slot !== 'first') ruling.decide({ do: 'slot', hero: hero.id, slot: 'first' });
		return true;
	}
	if (!young) return false;
	if (wasSideways) ruling.decide({ do: 'slot', hero: hero.id, slot: 'last' });
	else ruling.card(hero.id).round.lateRedAt = t;
	return true;
}

function readTap(ruling: Ruling, hero: Hero, { isGuess }: Belief): void {
	const { fight, cards, t } = ruling;
	const card = ruling.card(hero.id);
	const { vote } = card.round;
	if (!hero.tapped || isJustGuessed(ruling, hero)) {
		ruling.restoreQuickFailure(hero);
		if (!isGuess || !endsEnemiesTurn(ruling.fight, hero.id)) {
			noteRoundGoesOn(cards, card, isRoundUntouched(fight), t);
			act(ruling, hero.id, hero.colour);
		} else if (!hero.tapped) ruling.decide({ do: 'set', hero: hero.id, tapped: true });
		return;
	}

	if (!vote) return;
	card.round.vote = { ...vote, tappedAgainAt: t };
	if (!isQuickPlayer(card, t) || isWithin(SETTLED_VOTE_S, vote.at, t)) return;

	const { voted, undecided, counts } = tally(fight, cards, t);
	if (counts && voted.length === undecided.length) ruling.decide({ do: 'next-round' });
}

function endsEnemiesTurn(fight: Fight, id: string): boolean {
	return (
		fight.mode === 'sequential' && findHero(fight, id)?.slot === 'last' && !enemiesAreDone(fight)
	);
}

function readStraightening(ruling: Ruling, hero: Hero, { hasTurned }: Belief): void {
	const { t } = ruling;
	const card = ruling.card(hero.id);
	// It proves never to have been tapped.
	if (!hasTurned) return ruling.decide({ do: 'set', hero: hero.id, tapped: false });

	const isMistake = isWithin(MISTAKEN_TAP_S, card.round.tappedAt, t);
	const mayEndRound = !isMistake || mayHalfHaveActed(ruling.fight, ruling.cards, t);
	if (mayEndRound) card.round.straightenedAt = t;
	const healed = !mayEndRound || isGuessed(card) ? [] : noteVote(ruling.cards, card, t);
	for (const { hero: id } of healed) voteForHealed(ruling, id);

	const heroes = heroesIn(ruling.fight);
	if (isMistake || heroes.filter(({ tapped }) => tapped).length * 2 < heroes.length) {
		ruling.decide({ do: 'set', hero: hero.id, tapped: false });
		card.round.correctedAt = t;
	} else card.round.vote = { at: t, colour: hero.colour };
	countVotes(ruling);
}

/** It was believed to lie straight already. Either its tap was missed, or this is a turn's last stroke. */
function readSecondStraightening(ruling: Ruling, hero: Hero, { isRevised }: Belief): void {
	const { cards, t } = ruling;
	const { vote, correctedAt } = ruling.card(hero.id).round;
	const isAlone = isRoundUntouched(ruling.fight) && !isStraighteningUnderWay(cards, hero.id, t);
	const isLate = isAlone || isWithin(YOUNG_ROUND_S, cards.roundStartedAt, t);
	if (isRevised && !isLate) voteForHealed(ruling, hero.id);
	else if (!vote && correctedAt === undefined) return;
	countVotes(ruling);
}

/** The card has straightened, so it had been tapped. */
function voteForHealed(ruling: Ruling, id: string): void {
	if (findHero(ruling.fight, id)?.tapped === false)
		ruling.decide({ do: 'set', hero: id, tapped: true });
	const { t } = ruling;
	Object.assign(ruling.card(id).round, { vote: { at: t, colour: 'red' }, straightenedAt: t });
}

/** Returns whether the round has turned. */
function countVotes(ruling: Ruling): boolean {
	const { voted, undecided, counts } = tally(ruling.fight, ruling.cards, ruling.t);
	const isCarried = counts && voted.length > undecided.length;
	if (!isCarried) return false;
	const [voter, ...others] = voted.filter(({ round }) => round.vote);
	ruling.decide({ do: 'next-round' });
	if (voter && others.length === 0) noteLoneVote(voter, ruling.t);
	return true;
}

function act(ruling: Ruling, hero: string, colour: Colour): void {
	ruling.decide({ do: 'act', hero, result: resultShowing(colour) });
}
