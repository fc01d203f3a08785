import type { Colour } from '#lib/pose.ts';
import { addCondition, cure, withoutExpired } from './conditions.ts';
import { erase, putCounter, tick } from './counters.ts';
import { limitAction, markAction } from './enemy-actions.ts';
import type { EventOf, FightEvent, Opposition, Results } from './events.ts';
import { type Fight, findEnemy, type Hero, slotOf } from './fight.ts';
import { withGame } from './games.ts';
import { countDeathSave, damage, giveTemp, heal, setMeter } from './hit-points.ts';
import { colourAfter, isRolled, settle, type SettledResult } from './results.ts';
import { comeBack, hide, join, reveal, summon } from './roster.ts';
import { anyoneHasActed } from './turn-order.ts';
import { updateEnemy, updateFighter, updateHero, withAllActions } from './update.ts';

/** Refuses nothing: the table is the authority. An event about a stranger leaves them out. */
export function apply(fight: Fight, event: FightEvent): Fight {
	switch (event.do) {
		case 'act':
			return act(fight, event);
		case 'attack':
			return attack(fight, event);
		case 'save':
			return updateHero(fight, event.hero, (hero) => ({
				colour: colourAfter(settle(fight, event.result), hero.colour)
			}));
		case 'hazard':
			return applyResults(fight, event.results, (hero, result) => ({
				...(result !== 'pass' && recolour(fight, colourAfter(result, hero.colour))),
				...(event.tap && { tapped: true })
			}));
		case 'set':
			return updateHero(fight, event.hero, () => ({
				...(event.colour && recolour(fight, event.colour)),
				...(event.tapped === true && { tapped: true }),
				...(event.tapped === false && { tapped: false, tookAction: false })
			}));
		case 'flip':
			return updateHero(fight, event.hero, () => ({ colour: event.colour }));
		case 'oppose':
			return spend(fight, event);
		case 'slot':
			return updateHero(fight, event.hero, () => ({ slot: event.slot }));
		case 'delay':
			return updateHero(fight, event.hero, (hero) => (hero.tapped ? {} : { slot: 'last' }));
		case 'join':
			return join(fight, event);
		case 'summon':
			return summon(fight, event);
		case 'out':
			return updateFighter(fight, event, () => ({ out: true }));
		case 'back':
			return comeBack(fight, event);
		case 'rename':
			return updateFighter(fight, event, () => ({ name: event.name }));
		case 'regain':
			return regain(fight, event);
		case 'hide':
			return (event.hidden ? hide : reveal)(fight, event.enemy);
		case 'describe':
			return updateEnemy(fight, event.enemy, () => ({ ac: event.ac, note: event.note }));
		case 'limit':
			return limitAction(fight, event);
		case 'damage':
			return event.to.reduce(damage, fight);
		case 'heal':
			return event.to.reduce(heal, fight);
		case 'temp-hp':
			return event.to.reduce(giveTemp, fight);
		case 'death-save':
			return countDeathSave(fight, event);
		case 'counter':
			return putCounter(fight, event, event.counter);
		case 'tick':
			return tick(fight, event);
		case 'erase':
			return erase(fight, event, event.name);
		case 'meter':
			return setMeter(fight, event);
		case 'condition':
			return addCondition(fight, event);
		case 'cure':
			return cure(fight, event);
		case 'mode':
			return event.mode === fight.mode ? fight : withGame(fight, event.mode);
		case 'game':
			return withGame(fight, event.game);
		case 'bloodied':
			return { ...fight, showsBloodied: event.shown };
		case 'enemies-done':
			return { ...fight, enemiesTurn: 'done', isAttackOpen: undefined };
		case 'next-round':
			return nextRound(fight);
	}
}

export function applyAll(fight: Fight, events: readonly FightEvent[]): Fight {
	return events.reduce(apply, fight);
}

function act(fight: Fight, { hero, result, against = [] }: EventOf<'act'>): Fight {
	const acted = updateHero(fight, hero, ({ colour, conditions }) => ({
		colour: colourAfter(settle(fight, result), colour),
		...(conditions && { conditions: conditions.filter(({ kind }) => kind !== 'held') }),
		tapped: true,
		tookAction: true
	}));
	// There a waiting hero never defends, so their action shows that play has moved on.
	if (fight.mode === 'sequential') return { ...acted, isAttackOpen: undefined };
	return isRolled(result) ? against.reduce(spend, acted) : acted;
}

function attack(fight: Fight, { results, enemy, action, index }: EventOf<'attack'>): Fight {
	const defended = applyResults(fight, results, (hero, result) =>
		hero.tapped || fight.mode === 'conflict'
			? { colour: colourAfter(result, hero.colour), tapped: true }
			: {}
	);
	const spent = enemy === undefined ? defended : spend(defended, { enemy, action, index });
	return {
		...spent,
		enemiesTurn: fight.enemiesTurn === 'done' ? 'done' : 'begun',
		isAttackOpen: Object.keys(results).length === 0 || undefined
	};
}

function regain(fight: Fight, opposition: Opposition): Fight {
	const regained = markAction(fight, opposition, false);
	if (findEnemy(fight, opposition.enemy)?.hidden) return regained;
	const enemiesTurn = fight.enemiesTurn === 'done' ? 'begun' : fight.enemiesTurn;
	return { ...regained, enemiesTurn, isAttackOpen: undefined };
}

function spend(fight: Fight, opposition: Opposition): Fight {
	return markAction(reveal(fight, opposition.enemy), opposition, true);
}

function nextRound(fight: Fight): Fight {
	return {
		...fight,
		round: fight.round + 1,
		enemiesTurn: 'not-begun',
		isAttackOpen: undefined,
		heroes: fight.heroes.map((hero) => ({
			...withoutExpired(hero, fight.round),
			slot: slotOf(hero.colour),
			tapped: false,
			tookAction: false
		})),
		...(fight.companions && {
			companions: fight.companions.map((each) => withoutExpired(each, fight.round))
		}),
		enemies: fight.enemies.map((enemy) => withAllActions(withoutExpired(enemy, fight.round), false))
	};
}

/** Until somebody acts, the round has not really begun, so a new colour still decides the slot. */
function recolour(fight: Fight, colour: Colour): Partial<Hero> {
	return anyoneHasActed(fight) ? { colour } : { colour, slot: slotOf(colour) };
}

function applyResults(
	fight: Fight,
	results: Results,
	change: (hero: Hero, result: SettledResult) => Partial<Hero>
): Fight {
	return Object.entries(results).reduce(
		(after, [id, result]) => updateHero(after, id, (hero) => change(hero, settle(fight, result))),
		fight
	);
}
