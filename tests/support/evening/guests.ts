/** Players who follow their cards with their own phones, which relay each rest to the GM's page. */
import type { Game } from '#lib/game/game.ts';
import { Host } from '#lib/sharing/host/host.ts';
import { createRoom } from '#lib/sharing/host/room.ts';
import { newKey } from '#lib/sharing/wire/keys.ts';
import type { VirtualCard } from '#lib/simulator/physics/virtual-card.ts';
import type { VirtualClock } from '#lib/simulator/radio/virtual-clock.ts';
import { nativeSignatures as signatures } from '../native-signatures.ts';
import { TestGuest } from '../shared-evening.ts';
import { VirtualBroker } from '../virtual-broker.ts';

const SAMPLE_MS = 20;
/** Long enough for a message and its answer. */
const MOMENT_MS = 200;

export class Guests {
	readonly #clock: VirtualClock;
	readonly #broker: VirtualBroker;
	#room = createRoom();
	#host: Host | undefined;

	constructor(clock: VirtualClock) {
		this.#clock = clock;
		this.#broker = new VirtualBroker(clock);
	}

	/** Goes on from what the last page stored. */
	host(game: Game): void {
		const refuse = (): never => {
			throw new Error('No player starts or ends a fight');
		};
		this.#host = new Host({
			room: (this.#room = structuredClone(this.#room)),
			table: { game, startFight: refuse, endFight: refuse },
			connect: this.#broker.connectAs('host'),
			onChange: () => undefined,
			signatures
		});
	}

	stopHosting(): void {
		this.#host?.stop();
	}

	async join(hero: string, card: VirtualCard): Promise<void> {
		const clock = this.#clock;
		const guest = new TestGuest({
			invitation: this.#room.invitation,
			secretKey: newKey(),
			connect: this.#broker.connectAs(hero),
			clock,
			signatures
		});
		await clock.advance(MOMENT_MS);
		guest.request({ want: 'hero', hero });
		await clock.advance(MOMENT_MS);
		this.#host?.approve(guest.id);
		const setup = { input: 'motion', ...card.mounting };
		guest.cards.feed({ kind: 'command', command: { do: 'pair', hero, setup } });
		guest.cards.feed({ kind: 'link', hero, up: true });
		const sample = (): void => {
			guest.cards.feed({ kind: 'sample', hero, ...card.read(clock.now() / 1000) });
			clock.after(SAMPLE_MS, sample);
		};
		sample();
	}

	setOnline(hero: string, isOnline: boolean): void {
		this.#broker.setOnline(hero, isOnline);
	}
}
