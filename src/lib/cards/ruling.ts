import { apply } from '#lib/rules/apply.ts';
import type { FightEvent } from '#lib/rules/events.ts';
import { type Fight, heroesIn } from '#lib/rules/fight.ts';
import { resultShowing } from '#lib/rules/results.ts';
import { type Phase, turnOrder } from '#lib/rules/turn-order.ts';
import { type Card, cardOf, type Cards, followFight, seesTurns } from './cards.ts';
import { isQuickPlayer } from './votes.ts';

/** Works out what one input means: the events that it decides, and the cards afterwards. */
export class Ruling {
	readonly events: FightEvent[] = [];
	/** Heroes whose sensors are to be told that their card lies straight. */
	readonly takenAsStraight = new Set<string>();
	readonly cards: Cards;
	readonly t: number;
	#fight: Fight;

	constructor(fight: Fight, cards: Cards, t: number) {
		this.#fight = fight;
		this.t = t;
		this.cards = structuredClone(cards);
		this.cards.all = fight.heroes.map((hero) => cardOf(this.cards, hero.id));
	}

	get fight(): Fight {
		return this.#fight;
	}

	get phase(): Phase {
		return turnOrder(this.#fight).phase;
	}

	card(hero: string): Card {
		return cardOf(this.cards, hero);
	}

	/** Records an event, along with any that the cards have been holding back for it. */
	decide(event: FightEvent): void {
		if (event.do === 'next-round') return this.#turnRound();
		if (event.do === 'act') this.#demoteLateReds(event.hero);

		const phaseBefore = this.phase;
		this.#record(event);
		if (isOpenAttack(event) && phaseBefore !== 'end' && this.phase === 'end') {
			this.cards.openAttackAt = this.t;
		}
	}

	/** Moves to the fight that an undo or a redo has led to. */
	travelTo(fight: Fight): void {
		this.#moveTo(fight);
		// Scanning again straight after an undo is a new try, not a repeat.
		for (const card of this.cards.all) card.lastScan = undefined;
	}

	setLink(hero: string, up: boolean): void {
		const card = this.card(hero);
		card.linkLost = !up;
		if (!up && card.pose && card.input !== 'pose') card.mayHaveTurned = true;
	}

	takeAsStraight(hero: string): void {
		const card = this.card(hero);
		if (card.pose) card.pose.sideways = false;
		card.mayHaveTurned = undefined;
		this.takenAsStraight.add(hero);
	}

	setSight(hero: string, seesTurns: boolean): void {
		const card = this.card(hero);
		card.blind = !seesTurns;
		if (seesTurns) card.missedRoundTurn = undefined;
	}

	forgetSensor(hero: string): void {
		const card = this.card(hero);
		card.input = card.pose = card.vote = undefined;
		card.linkLost = card.blind = card.missedRoundTurn = card.mayHaveTurned = undefined;
	}

	#turnRound(): void {
		const quick = heroesIn(this.#fight).filter((hero) => isQuickPlayer(this.card(hero.id), this.t));
		this.#record({ do: 'next-round' });
		for (const { id, colour } of quick) {
			if (colour === 'red') this.#record({ do: 'slot', hero: id, slot: 'first' });
			this.#record({ do: 'act', hero: id, result: resultShowing(colour) });
		}
	}

	#demoteLateReds(actor: string): void {
		for (const { id, slot } of this.#fight.heroes) {
			if (id !== actor && slot === 'first' && this.card(id).lateRed) {
				this.#record({ do: 'slot', hero: id, slot: 'last' });
			}
		}
	}

	#record(event: FightEvent): void {
		this.#moveTo(apply(this.#fight, event));
		this.events.push(event);
	}

	#moveTo(after: Fight): void {
		followFight(this.cards, this.#fight, after, this.t);
		if (after.round > this.#fight.round) {
			for (const card of this.cards.all.filter((card) => card.pose && !seesTurns(card))) {
				this.takeAsStraight(card.hero);
				card.missedRoundTurn = true;
			}
		}
		this.#fight = after;
	}
}

/** An enemy has acted, and its victims have yet to show how they fared. */
export function isOpenAttack(event: FightEvent): boolean {
	return event.do === 'attack' && Object.keys(event.results).length === 0;
}
