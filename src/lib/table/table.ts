import { type Cards, createCards } from '#lib/cards/cards.ts';
import { readPose } from '#lib/cards/poses.ts';
import { Ruling } from '#lib/cards/ruling.ts';
import { readRoll, readScan } from '#lib/cards/scans.ts';
import { type Fight, findHero } from '#lib/rules/fight.ts';
import { History, type Log } from './history.ts';
import type { Command, Input, Source } from './input.ts';
import { Sensors, type SensorsState, type Signal } from './sensors.ts';

/** A table's whole state, as plain JSON. */
export interface Checkpoint {
	log: Log;
	cards: Cards;
	/** Left out of a stored fight: after a reload the sensors start afresh anyway. */
	sensors?: SensorsState;
}

/** One running fight: inputs go in, the log and the cards come out. The app and the CLI both run this. */
export class Table {
	readonly #history: History;
	readonly #sensors: Sensors;
	readonly #listeners = new Set<(t: number) => void>();
	#cards: Cards;

	constructor({ log, cards, sensors }: Checkpoint) {
		this.#history = new History(log);
		this.#cards = cards;
		this.#sensors = new Sensors(sensors);
	}

	static start(fight: Fight): Table {
		return new Table({ log: { start: fight, steps: [], position: 0 }, cards: createCards() });
	}

	get fight(): Fight {
		return this.#history.fight;
	}

	get log(): Log {
		return this.#history;
	}

	/** Replaced, never changed in place. */
	get cards(): Cards {
		return this.#cards;
	}

	/** Calls back after each ruling; a sample that leaves its card where it lay makes none. */
	listen(listener: (t: number) => void): () => void {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	}

	checkpoint(): Required<Checkpoint> {
		const { start, steps, position } = this.#history;
		const log = { start, steps: [...steps], position };
		return { log, cards: this.#cards, sensors: this.#sensors.checkpoint() };
	}

	handle(input: Input): void {
		const { t } = input;
		this.#readSignals(t, this.#sensors.advance(t));
		switch (input.kind) {
			case 'time':
				return;
			case 'packet':
				return this.#readSignals(t, this.#sensors.packet(input.hero, input));
			case 'sample':
				return this.#readSignals(t, this.#sensors.sample(input.hero, input));
			case 'pose':
				return this.#readSignals(t, [input]);
			case 'scan':
				return this.#rule(t, 'tag', (ruling) =>
					readScan(ruling, input.hero, input.colour, input.age)
				);
			case 'link':
				this.#sensors.interrupt(input.hero);
				return this.#rule(t, 'sensor', (ruling) => ruling.setLink(input.hero, input.up));
			case 'command':
				return this.#rule(t, input.source ?? 'screen', (ruling) =>
					this.#obey(ruling, input.command)
				);
		}
	}

	#readSignals(t: number, signals: readonly Signal[]): void {
		for (const signal of signals) {
			this.#rule(t, 'sensor', (ruling) => {
				if (signal.kind === 'pose') readPose(ruling, signal.hero, signal.pose);
				else if (signal.kind === 'scan') readScan(ruling, signal.hero, signal.colour);
				else ruling.setSight(signal.hero, signal.seesTurns);
			});
		}
	}

	#rule(t: number, source: Source, read: (ruling: Ruling) => void): void {
		const ruling = new Ruling(this.fight, this.#cards, t);
		read(ruling);
		if (ruling.events.length > 0) this.#history.record({ t, source, events: ruling.events });
		this.#cards = ruling.cards;
		for (const hero of ruling.takenAsStraight) this.#sensors.assume(hero, false);
		for (const listener of this.#listeners) listener(t);
	}

	#obey(ruling: Ruling, command: Command): void {
		const history = this.#history;
		switch (command.do) {
			case 'all':
				return command.events.forEach((event) => ruling.decide(event));
			case 'roll':
				return readRoll(ruling, command.hero, command.result, command.against);
			case 'undo':
				history.undo(command.step);
				return ruling.travelTo(history.fight);
			case 'redo':
			case 'rewind':
				history.moveTo(command.do === 'redo' ? history.position + 1 : command.step);
				return ruling.travelTo(history.fight);
			case 'straight':
				if (command.hero !== undefined) return ruling.takeAsStraight(command.hero);
				return this.fight.heroes.forEach((hero) => ruling.takeAsStraight(hero.id));
			case 'pause':
			case 'resume':
				ruling.cards.paused = command.do === 'pause';
				return;
			case 'reread':
				return this.fight.heroes.forEach((hero) => this.#sensors.interrupt(hero.id));
			case 'pair':
				return this.#pair(ruling, command);
			case 'unpair':
				this.#sensors.detach(command.hero);
				return ruling.forgetSensor(command.hero);
			default:
				return ruling.decide(command);
		}
	}

	/** A card that is already known, as after a reload, goes on from how it last lay. */
	#pair(ruling: Ruling, command: Command & { do: 'pair' }): void {
		const { hero: id, input, greenUp, edge, blind, lies } = command;
		const hero = findHero(this.fight, id);
		if (!hero) return;
		const card = ruling.card(id);
		card.pose ??= lies && { ...lies };
		const pose = card.pose ?? { colour: hero.colour, sideways: false };
		card.input = input;
		card.blind = undefined;
		if (blind !== undefined) ruling.setSight(id, !blind);
		if (input === 'pose') card.pose = pose;
		else this.#sensors.attach(id, { input, greenUp, edge }, { ...pose });
	}
}
