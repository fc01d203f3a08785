import { createNanoEvents } from 'nanoevents';
import { forgetSource, loseLink, loseTrack, takeAsStraight } from '#lib/cards/belief.ts';
import { cardOf, type Cards, createCards } from '#lib/cards/cards.ts';
import { readRest } from '#lib/cards/rests.ts';
import { Ruling } from '#lib/cards/ruling.ts';
import { DEFENCE_WINDOW_S, readRoll, readScan, type ScanVerdict } from '#lib/cards/scans.ts';
import { readToken } from '#lib/cards/tokens.ts';
import type { Reading } from '#lib/drivers/driver.ts';
import type { Colour, Pose, Rest } from '#lib/pose.ts';
import { eventsFor } from '#lib/rules/decisions.ts';
import type { FightEvent } from '#lib/rules/events.ts';
import { type Fight, findHero } from '#lib/rules/fight.ts';
import { type Limit, limitPassed } from '#lib/rules/limits.ts';
import { type Handover, onOtherClock, takeOverCards } from './handover.ts';
import { History, type Journal, type Log, type Replaced } from './history.ts';
import type { Command, Input, Origin, Setup } from './input.ts';
import { Recognisers, type RecognisersState } from './recognisers.ts';
import type { Signal } from './signals.ts';

/** A table's whole state, as plain JSON. */
export interface Checkpoint {
	log: Journal;
	cards: Cards;
	/** Left out of a stored fight: after a reload the sources start afresh anyway. */
	recognisers?: RecognisersState;
}

/** What the sender of an input may want to know of it. */
export interface Answer {
	/** What a packet held. */
	readings?: Reading[];
	/** The rest that this input completed. */
	rest?: Rest | Pose;
	/** What became of a scan, or of a knock that this input completed. */
	verdict?: ScanVerdict;
	/** The command would have passed this limit, and was refused. */
	limit?: Limit;
}

/** One running fight: inputs go in, the log and the cards come out. The app and the CLI both run this. */
export class Table {
	readonly #history: History;
	#recognisers = new Recognisers();
	readonly #events = createNanoEvents<{ ruling: (t: number) => void }>();
	#cards: Cards;

	constructor({ log, cards, recognisers }: Checkpoint) {
		this.#history = new History(log);
		this.#cards = cards;
		if (recognisers) this.#recognisers.resume(recognisers, (hero) => this.#lastColourOf(hero));
	}

	static start(fight: Fight): Table {
		return new Table({ log: { start: fight, steps: [], position: 0 }, cards: createCards() });
	}

	get fight(): Fight {
		return this.#history.fight;
	}

	get log(): Log {
		return this.#history.log;
	}

	get journal(): Required<Journal> {
		return this.#history.journal;
	}

	get replaced(): readonly Replaced[] {
		return this.#history.replaced;
	}

	/** Replaced, never changed in place. */
	get cards(): Cards {
		return this.#cards;
	}

	setupOf(hero: string): Setup | undefined {
		return this.#recognisers.setupOf(hero);
	}

	/** Calls back after each ruling; a sample that leaves its card where it lay makes none. */
	listen(listener: (t: number) => void): () => void {
		return this.#events.on('ruling', listener);
	}

	checkpoint(): Required<Checkpoint> {
		const log = { ...this.journal, steps: [...this.journal.steps] };
		return { log, cards: this.#cards, recognisers: this.#recognisers.checkpoint() };
	}

	handOver(t: number): Handover {
		const { aheadS = 0, ...recognisers } = this.#recognisers.checkpoint();
		const cards = this.#cards.all
			.filter(({ source }) => source)
			.map((card) => onOtherClock(card, -t));
		return { cards, recognisers: { ...recognisers, aheadS: aheadS + t } };
	}

	/** Goes on following the cards where another table has left off, without missing a move. */
	takeOver(
		{ cards, recognisers }: Handover,
		t: number,
		isNewFight = this.journal.steps.length === 0
	): void {
		this.#recognisers = new Recognisers();
		const aheadS = (recognisers.aheadS ?? 0) - t;
		this.#rule(t, 'sensor', (ruling) => {
			takeOverCards(ruling, cards, isNewFight);
			this.#recognisers.resume(
				{ ...recognisers, aheadS },
				(hero) => ruling.card(hero).pose?.colour ?? 'green'
			);
		});
	}

	handle(input: Input): Answer {
		const { t } = input;
		const answer: Answer = {};
		for (const signal of this.#recognisers.read(input)) {
			if (signal.kind === 'decoded') answer.readings = signal.readings;
			else this.#rule(t, 'sensor', (ruling) => readSignal(ruling, signal, answer));
		}
		switch (input.kind) {
			case 'rest':
				return this.#rule(t, 'sensor', (ruling) => readRest(ruling, input.hero, input.rest));
			case 'scan':
				return this.#scan(input, (ruling) => readScan(ruling, input.hero, input.colour));
			case 'token':
				return this.#scan(input, (ruling) => readToken(ruling, input.token));
			case 'link':
				this.#recognisers.interrupt(input.hero);
				return this.#rule(t, 'sensor', (ruling) => {
					const card = ruling.card(input.hero);
					if (!input.up) loseLink(card, t);
					card.source &&= { ...card.source, isUp: input.up, isUnseen: input.unseen };
				});
			case 'command':
				return this.#rule(t, input.source ?? 'screen', (ruling) =>
					this.#obey(ruling, input.command)
				);
			default:
				return answer;
		}
	}

	/** A scan that had to wait means what it meant when it was made. */
	#scan(
		{ t, age = 0 }: { t: number; age?: number },
		read: (ruling: Ruling) => ScanVerdict
	): Answer {
		const answer: Answer = {};
		this.#rule(t, 'tag', (ruling) => (answer.verdict = read(ruling)), t - age);
		return answer;
	}

	#rule(t: number, source: Origin, read: (ruling: Ruling) => void, madeAt = t): Answer {
		const ruling = new Ruling(this.fight, this.#cards, madeAt);
		read(ruling);
		if (ruling.events.length > 0) {
			const limit = limitPassed(this.fight, ruling.fight);
			if (limit) return { limit };
			this.#history.record({ t, source, events: ruling.events });
		}
		this.#cards = ruling.cards;
		this.#events.emit('ruling', t);
		return {};
	}

	#obey(ruling: Ruling, command: Command): void {
		const history = this.#history;
		switch (command.do) {
			case 'all':
				return command.events.forEach((event) => decideSaid(ruling, event));
			case 'roll':
				return readRoll(ruling, command.hero, command.result, command.against);
			case 'undo':
				history.undo(command.step);
				return this.#travel(ruling);
			case 'redo':
			case 'rewind':
				history.moveTo(command.do === 'redo' ? history.log.position + 1 : command.step);
				return this.#travel(ruling);
			case 'bring-back':
				history.bringBack(command.tip);
				return this.#travel(ruling);
			case 'straight':
				return ruling.cards.all
					.filter(({ hero }) => hero === (command.hero ?? hero))
					.forEach((card) => takeAsStraight(card, ruling.t));
			case 'pause':
			case 'resume':
				ruling.cards.paused = command.do === 'pause';
				return;
			case 'reread':
				return this.#recognisers.interrupt();
			case 'pair':
				return this.#pair(ruling, command);
			case 'unpair':
				this.#recognisers.detach(command.hero);
				return forgetSource(ruling.card(command.hero));
			default:
				return decideSaid(ruling, command);
		}
	}

	#travel(ruling: Ruling): void {
		const { steps, position } = this.log;
		let from = position;
		// No ruling looks further back than a defence does.
		while ((steps[from - 1]?.t ?? -Infinity) >= ruling.t - DEFENCE_WINDOW_S) from--;
		ruling.travelTo(this.fight, steps.slice(from, position));
	}

	/** A card that is already known, as after a reload, goes on from how it last lay. */
	#pair(ruling: Ruling, command: Command & { do: 'pair' }): void {
		const { hero, setup, id = setup.input, blind, lies } = command;
		const card = ruling.card(hero);
		card.pose ??= lies && { ...lies };
		const colour = card.pose?.colour ?? this.#lastColourOf(hero);
		const sees = this.#recognisers.attach(hero, setup, colour);
		if (!sees) card.pose ??= { colour, sideways: false };
		if (sees ?? id !== card.source?.id) loseTrack(card);
		const isUp = card.source?.isUp ?? true;
		card.source = { id, sees: blind ? 'face' : (sees ?? 'pose'), isUp };
	}

	#lastColourOf(hero: string): Colour {
		return cardOf(this.#cards, hero).pose?.colour ?? findHero(this.fight, hero)?.colour ?? 'green';
	}
}

function decideSaid(ruling: Ruling, said: FightEvent): void {
	for (const event of eventsFor(ruling.fight, said)) ruling.decide(event);
}

function readSignal(
	ruling: Ruling,
	signal: Exclude<Signal, { kind: 'decoded' }>,
	answer: Answer
): void {
	if (signal.kind === 'rest') {
		answer.rest = signal.rest;
		return readRest(ruling, signal.hero, signal.rest);
	}
	if (signal.kind === 'scan')
		return void (answer.verdict = readScan(ruling, signal.hero, signal.colour));
	const card = ruling.card(signal.hero);
	card.source &&= { ...card.source, sees: signal.sees };
}
