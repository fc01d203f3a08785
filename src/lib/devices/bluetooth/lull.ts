import { createStillness, extendStillness } from '#lib/motion/stillness.ts';
import type { Packet, Reading } from './drivers/driver.ts';

/** Shorter than any move with its landing, so that no rest is shown later for it. */
const LONGEST_WAIT_S = 0.1;
const SAMPLES_BEFORE_A_LULL = 100;
const USUAL_STEP_S = 0.02;

/** Tells when a sensor streams samples of a card that lies still, which are no news. */
export class Lull {
	readonly #stillness = createStillness();
	#streamsFrom: string | undefined;

	note({ characteristic }: Packet, readings: readonly Reading[]): void {
		for (const reading of readings) {
			if (reading.kind !== 'sample') continue;
			extendStillness(this.#stillness, reading.sample, USUAL_STEP_S);
			this.#streamsFrom = characteristic;
		}
	}

	/** A button has a characteristic of its own, and never waits. */
	covers({ characteristic }: Packet): boolean {
		return this.#stillness.samples >= SAMPLES_BEFORE_A_LULL && characteristic === this.#streamsFrom;
	}
}

export type PacketReader = (packet: Packet) => void;

/**
 * Packets of a whole table that wait to be read together, in their order. That costs a fraction of
 * reading each as it comes, when the processor has gone cold in between.
 */
export class Backlog {
	readonly #waiting: { packet: Packet; read: PacketReader }[] = [];

	/** A later packet ends the wait, not a timer: a hidden page's timers are slowed. */
	add(packet: Packet, read: PacketReader, mayWait: boolean): void {
		this.#waiting.push({ packet, read });
		const oldest = this.#waiting[0]?.packet ?? packet;
		if (!mayWait || packet.t - oldest.t >= LONGEST_WAIT_S) this.flush();
	}

	flush(): void {
		for (const { packet, read } of this.#waiting.splice(0)) read(packet);
	}
}
