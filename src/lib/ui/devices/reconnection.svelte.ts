import type { Link } from '#lib/devices/bluetooth/link.ts';
import type { BluetoothProblem } from '#lib/devices/bluetooth/problem.ts';
import type { Hardware } from '#lib/game/hardware.ts';
import type { Member } from '#lib/party/party.ts';
import { named } from '#lib/words/camera.ts';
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
	doubted = $state.raw<{ link: Link; wiggle: Wiggle }>();

	readonly #hardware: Hardware;
	#stopListening: (() => void) | undefined;
	#isClosed = false;

	constructor(hardware: Hardware) {
		this.#hardware = hardware;
	}

	/** Those whose card the doubted sensor could be on. */
	get candidates(): Member[] {
		const input = this.doubted?.link.driver.name;
		return this.#hardware.pairings.holders
			.map(named)
			.filter(({ sensor }) => sensor && sensor.input === input);
	}

	async choose(member: Member): Promise<void> {
		const hub = this.#hardware.sensors;
		this.cancel();
		this.isChoosing = true;
		const chosen = await hub.choose();
		this.isChoosing = false;
		if (!chosen.ok) {
			if (chosen.problem !== 'cancelled') this.problem = { code: chosen.problem };
			return;
		}
		const link = chosen.value;
		const wearer = hub.wearerOf(link);
		if (wearer) {
			if (wearer.id !== member.id) this.problem = { code: 'taken', by: named(wearer).name };
		} else if (link.driver.name !== member.sensor?.input) {
			this.problem = { code: 'other-kind', picked: link.name };
		} else if (!this.#isClosed) return this.doubt(link);
		hub.giveBack(link);
	}

	/** Keeps a sensor out of the fight, and asks whose it is. */
	doubt(link: Link): void {
		const wiggle = new Wiggle();
		this.problem = undefined;
		this.doubted = { link: this.#hardware.sensors.borrow(link), wiggle };
		this.#stopListening = link.listen((event) => {
			if (event.kind === 'packet') event.readings.forEach((reading) => wiggle.read(reading));
		});
		link.identify();
	}

	settle(member: Member): void {
		if (this.doubted) this.#hardware.sensors.recognise(member, this.doubted.link);
		this.cancel();
	}

	cancel(): void {
		this.#stopListening?.();
		if (this.doubted) this.#hardware.sensors.giveBack(this.doubted.link);
		this.doubted = this.problem = undefined;
	}

	close(): void {
		this.#isClosed = true;
		this.cancel();
	}
}
