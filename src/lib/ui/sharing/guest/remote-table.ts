import { type Card, cardOf, createCards } from '#lib/cards/cards.ts';
import type { Clock } from '#lib/clock.ts';
import type { Party } from '#lib/party/party.ts';
import { createFight, type Fight, findHero } from '#lib/rules/fight.ts';
import type { Guest } from '#lib/sharing/guest.ts';
import type { Command, Source, Untimed } from '#lib/table/input.ts';
import type { SensorSetup } from '#lib/table/sensors.ts';
import type { Checkpoint } from '#lib/table/table.ts';
import { LiveTable } from '../../state/live-table.svelte.ts';

/**
 * The host's table as a guest has it, so that the screens, hubs and dialogs of a game serve here too.
 * It rules on nothing: whatever it is fed goes to the host, and the outcome comes back in a view.
 */
export class RemoteTable extends LiveTable {
	readonly #guest: Guest;
	/** The hub has to find its own sensors on the cards, where the host knows only of poses. */
	readonly #ownSensors = new Map<string, Pick<Card, 'input' | 'linkLost'>>();
	#shown = '';

	constructor(guest: Guest, clock: Clock) {
		super({ ...unplayed(createFight('sequential', [])), clock, startedAt: clock.now() });
		this.#guest = guest;
	}

	override get skippedSteps(): number {
		return this.#guest.view?.table?.fight?.recent?.skipped ?? 0;
	}

	/** Follows the guest's latest view. */
	refresh(): void {
		const table = this.#guest.view?.table;
		if (!table) return;
		const { fight } = table;
		const start = fight?.players.fight ?? lineupOf(table.party);
		const { log, cards } = { ...unplayed(start), ...fight, ...fight?.recent };
		const all = start.heroes.map(({ id }) => ({
			...cardOf(cards, id),
			...this.#ownSensors.get(id)
		}));
		const checkpoint = { log, cards: { ...cards, all } };

		const shown = JSON.stringify(checkpoint);
		if (shown === this.#shown) return;
		this.#shown = shown;
		this.mirror(checkpoint, fight?.t ?? 0);
	}

	override feed(input: Untimed, arrivedMs?: number): void {
		const { cards } = this.#guest;
		switch (input.kind) {
			case 'packet':
				return cards.packet(input.hero, input, arrivedMs);
			case 'sample':
				return cards.sample(input.hero, input);
			case 'link':
				Object.assign(this.#ownSensors.get(input.hero) ?? {}, { linkLost: !input.up });
				cards.setLink(input.hero, input.up);
				return this.refresh();
			case 'scan':
				return this.#guest.scan(input.hero, input.colour);
			case 'command':
				return this.#obey(input.command, input.source);
			default:
				throw new Error(`A guest has no source of the input "${input.kind}"`);
		}
	}

	/** From now on this device follows the hero's card, which goes on from how it last lay. */
	follow(hero: string, setup: SensorSetup): void {
		const colour = findHero(this.fight, hero)?.colour ?? 'green';
		const lying = cardOf(this.cards, hero).pose ?? { colour, sideways: false };
		this.#guest.cards.attach(hero, setup, lying);
	}

	#obey(command: Command, source: Source | undefined): void {
		const guest = this.#guest;
		if (command.do === 'reread') return guest.cards.reread();
		if (command.do === 'pair') {
			this.#ownSensors.set(command.hero, { input: command.input, linkLost: false });
			this.follow(command.hero, command);
			return this.refresh();
		}
		if (command.do === 'unpair') {
			if (this.#ownSensors.delete(command.hero)) guest.cards.detach(command.hero);
			return this.refresh();
		}
		const step = 'step' in command &&
			command.step !== undefined && { step: command.step + this.skippedSteps };
		guest.wish({ want: 'command', command: { ...command, ...step }, source });
	}
}

function unplayed(start: Fight): Checkpoint {
	return { log: { start, steps: [], position: 0 }, cards: createCards() };
}

/** Stands in between fights, when cards are still paired and scanned. */
function lineupOf({ mode, members }: Party): Fight {
	return createFight(
		mode,
		members.map(({ id, name }) => ({ id, name, colour: 'green' }))
	);
}
