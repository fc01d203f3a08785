import type { Clock } from '#lib/clock.ts';
import type { Sink } from '#lib/game/card-sources.ts';
import type { Colour } from '#lib/pose.ts';
import type { Command, Untimed } from '#lib/table/input.ts';
import { Recognisers } from '#lib/table/recognisers.ts';
import type { Answer } from '#lib/table/table.ts';
import type { CardReport } from '../wire/messages.ts';

export interface RelayListener {
	onChange(): void;
	/** A double knock, or a sensor's button. */
	onScan(hero: string, colour: Colour): void;
}

/** A guest's end of the cards that it follows: raw input stays here, and only rests go to the host. */
export class CardRelay implements Sink {
	readonly #recognisers = new Recognisers();
	readonly #cards = new Map<string, CardReport>();
	readonly #clock: Clock;
	readonly #listener: RelayListener;

	constructor(clock: Clock, listener: RelayListener) {
		this.#clock = clock;
		this.#listener = listener;
	}

	get reports(): CardReport[] {
		return [...this.#cards.values()];
	}

	feed(input: Untimed): Answer {
		const answer: Answer = {};
		for (const signal of this.#recognisers.read({ ...input, t: this.#clock.now() / 1000 })) {
			const { hero } = signal;
			if (signal.kind === 'decoded') answer.readings = signal.readings;
			else if (signal.kind === 'scan') this.#listener.onScan(hero, signal.colour);
			else if (signal.kind === 'sight') this.#change(hero, { blind: signal.sees === 'face' });
			else this.#change(hero, { rest: signal.rest });
		}
		if (input.kind === 'command') this.#obey(input.command);
		if (input.kind === 'rest') this.#change(input.hero, { rest: input.rest });
		if (input.kind === 'link') {
			this.#recognisers.interrupt(input.hero);
			this.#change(input.hero, { link: input.up ? 'up' : 'lost', unseen: input.unseen });
		}
		return answer;
	}

	#obey(command: Command): void {
		if (command.do === 'reread') this.#recognisers.interrupt();
		if (command.do === 'unpair') {
			this.#recognisers.detach(command.hero);
			this.#change(command.hero, { link: 'removed', rest: undefined });
		}
		if (command.do === 'pair') {
			const { hero, setup, lies, blind = false } = command;
			this.#recognisers.attach(hero, setup, lies?.colour ?? 'green');
			this.#cards.set(hero, { hero, link: 'lost', blind });
		}
	}

	#change(hero: string, change: Partial<CardReport>): void {
		const followed = this.#cards.get(hero);
		if (!followed) return;
		this.#cards.set(hero, { ...followed, ...change });
		this.#listener.onChange();
	}
}
