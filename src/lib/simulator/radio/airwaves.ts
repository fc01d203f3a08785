import type { Clock } from '#lib/clock.ts';
import type { Faults } from './faults.ts';

interface Notification {
	uuid: string;
	bytes: Uint8Array;
}

export interface AirwavesOptions {
	clock: Clock;
	faults: Readonly<Faults>;
	random: () => number;
	isByteStream: boolean;
	deliver: (uuid: string, bytes: Uint8Array) => void;
}

/** Carries one connection's notifications, as badly as the faults say. */
export class Airwaves {
	readonly #options: AirwavesOptions;
	#held: Notification[] = [];
	readonly #underWay: Notification[][] = [];

	constructor(options: AirwavesOptions) {
		this.#options = options;
	}

	send(notification: Notification): void {
		const { clock, faults, random } = this.#options;
		if (faults.silent || this.#happens(faults.dropShare)) return;
		this.#held.push(notification);
		if (this.#held.length === 1 && this.#happens(faults.glueShare)) return;

		this.#underWay.push(this.#held);
		this.#held = [];
		// Whichever timer is first brings the oldest packet, so none overtakes another.
		if (faults.lateMs > 0) clock.after(random() * faults.lateMs, () => this.#deliverOldest());
		else this.#deliverOldest();
	}

	#deliverOldest(): void {
		const { deliver, isByteStream } = this.#options;
		const [first, second] = this.#underWay.shift() ?? [];
		if (!first) return;
		if (second && isByteStream) {
			deliver(first.uuid, Uint8Array.of(...first.bytes, ...second.bytes));
			return;
		}
		deliver(first.uuid, first.bytes);
		if (second) deliver(second.uuid, second.bytes);
	}

	#happens(share: number): boolean {
		return share > 0 && this.#options.random() < share;
	}
}
