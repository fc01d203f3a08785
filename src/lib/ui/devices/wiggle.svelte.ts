import type { Reading } from '#lib/drivers/driver.ts';
import {
	createMovement,
	follow,
	isPlausible,
	isStillFor,
	misreadsGravity,
	SURE_REST_S
} from '#lib/motion/movement.ts';
import type { Pose } from '#lib/pose.ts';

/** Shows whether a sensor is on the card in the user's hand. It needs no calibration. */
export class Wiggle {
	isMoving = $state(false);
	hasMoved = $state(false);

	readonly #movement = createMovement();
	#firstT: number | undefined;
	#pose: Pose | undefined;

	read(reading: Reading): void {
		if (reading.kind === 'pose') {
			const { colour, sideways } = (this.#pose ??= reading.pose);
			this.hasMoved ||= colour !== reading.pose.colour || sideways !== reading.pose.sideways;
		} else if (reading.kind === 'sample' && isPlausible(reading.sample)) {
			const { t } = reading.sample;
			follow(this.#movement, reading.sample);
			// Even a card that lies still takes a while to be known for still.
			if (t - (this.#firstT ??= t) < 2 * SURE_REST_S) return;
			this.isMoving = !isStillFor(this.#movement, SURE_REST_S) && !misreadsGravity(this.#movement);
			this.hasMoved ||= this.isMoving;
		}
	}
}
