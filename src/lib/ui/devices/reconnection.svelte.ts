import type { BluetoothProblem } from '#lib/devices/bluetooth/problem.ts';
import type { Member } from '#lib/party/party.ts';
import type { Game } from '../state/game.svelte.ts';
import type { Sensor } from '../state/sensor-hub.svelte.ts';
import { Wiggle } from './wiggle.svelte.ts';

export type ReconnectProblem =
	| { code: BluetoothProblem }
	/** The browser still knew the sensor, as another hero's. It is connected, and theirs. */
	| { code: 'taken'; by: string }
	| { code: 'other-kind'; picked: string };

/**
 * Finds a member's sensor again, keeping its calibration. Sensors of one make share a name, so one
 * that the browser no longer knows by id plays for nobody until the user has said whose it is.
 */
export class Reconnection {
	isChoosing = $state(false);
	problem = $state.raw<ReconnectProblem>();
	/** The sensor whose card is being asked for. */
	doubted = $state.raw<{ sensor: Sensor; wiggle: Wiggle }>();

	readonly #game: Game;
	#stopListening: (() => void) | undefined;
	#isClosed = false;

	constructor(game: Game) {
		this.#game = game;
	}

	/** Those whose card the doubted sensor could be on. */
	get candidates(): Member[] {
		const input = this.doubted?.sensor.link.driver.name;
		return this.#game.party.members.filter(({ sensor }) => sensor && sensor.input === input);
	}

	async choose(member: Member): Promise<void> {
		const hub = this.#game.sensors;
		this.cancel();
		this.isChoosing = true;
		const chosen = await hub.choose();
		this.isChoosing = false;
		if (!chosen.ok) {
			if (chosen.problem !== 'cancelled') this.problem = { code: chosen.problem };
			return;
		}
		const sensor = chosen.value;
		const wearer = hub.wearerOf(sensor);
		if (wearer) {
			if (wearer.id !== member.id) this.problem = { code: 'taken', by: wearer.name };
		} else if (sensor.link.driver.name !== member.sensor?.input) {
			this.problem = { code: 'other-kind', picked: sensor.link.name };
		} else if (!this.#isClosed) return this.doubt(sensor);
		hub.giveBack(sensor);
	}

	/** Keeps a sensor out of the fight, and asks whose it is. */
	doubt(sensor: Sensor): void {
		const wiggle = new Wiggle();
		this.problem = undefined;
		this.doubted = { sensor: this.#game.sensors.borrow(sensor), wiggle };
		this.#stopListening = sensor.link.listen((event) => {
			if (event.kind === 'packet') event.readings.forEach((reading) => wiggle.read(reading));
		});
		sensor.link.identify();
	}

	settle(member: Member): void {
		if (this.doubted) this.#game.sensors.recognise(member, this.doubted.sensor);
		this.cancel();
	}

	cancel(): void {
		this.#stopListening?.();
		if (this.doubted) this.#game.sensors.giveBack(this.doubted.sensor);
		this.doubted = this.problem = undefined;
	}

	close(): void {
		this.#isClosed = true;
		this.cancel();
	}
}
