import type { Colour } from '#lib/pose.ts';
import { addCondition, cure, withoutExpired } from './conditions.ts';
import type { EventOf, FightEvent, Opposition, Results } from './events.ts';
import { type Fight, findEnemy, type Hero, slotOf } from './fight.ts';
import { colourAfter, isRolled, type Result } from './results.ts';
import { comeBack, hide, join, reveal } from './roster.ts';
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
				colour: colourAfter(event.result, hero.colour)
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
		case 'slot':
			return updateHero(fight, event.hero, () => ({ slot: event.slot }));
		case 'delay':
			return updateHero(fight, event.hero, (hero) => (hero.tapped ? {} : { slot: 'last' }));
		case 'join':
			return join(fight, event);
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
		case 'meter':
			return updateFighter(fight, event, () => ({ meter: event.meter }));
		case 'condition':
			return addCondition(fight, event);
		case 'cure':
			return cure(fight, event);
		case 'mode':
			return { ...fight, mode: event.mode };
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
	const acted = updateHero(fight, hero, ({ colour }) => ({
		colour: colourAfter(result, colour),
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
	change: (hero: Hero, result: Result) => Partial<Hero>
): Fight {
	return Object.entries(results).reduce(
		(after, [id, result]) => updateHero(after, id, (hero) => change(hero, result)),
		fight
	);
}

function markAction(
	fight: Fight,
	{ enemy, action: name, index }: Opposition,
	spent: boolean
): Fight {
	return updateEnemy(fight, enemy, ({ actions }) => {
		const place =
			index ??
			actions.findIndex(
				(action) => action.spent !== spent && (name === undefined || action.name === name)
			);
		return { actions: actions.map((action, at) => (at === place ? { ...action, spent } : action)) };
	});
}
