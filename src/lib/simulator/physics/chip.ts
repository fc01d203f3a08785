import { quat, vec3 } from 'gl-matrix';
import { inverse, rotated } from '#lib/motion/geometry.ts';
import type { Quaternion, Vec3 } from '#lib/motion/types.ts';
import { Random } from './random.ts';

const ACC_NOISE_G = 0.003;
const ACC_OFFSET_G = 0.03;
const GYRO_NOISE_DEG_PER_S = 0.12;
const GYRO_BIAS_DEG_PER_S = 3;
const GYRO_SCALE_ERROR = 0.02;
/** The bias wanders with the room's temperature, by this much either way. */
const GYRO_DRIFT_DEG_PER_S = 1.5;

/** In g and °/s. */
export interface Inertia {
	acc: Vec3;
	gyro: Vec3;
}

/** A cheap motion chip, stuck to a card at any angle. */
export class Chip {
	readonly #random: Random;
	readonly #fromCard: Quaternion;
	readonly #accScale: number;
	readonly #accOffset: Vec3;
	readonly #gyroScale: number;
	readonly #gyroBias: Vec3;
	readonly #gyroDrift: Vec3;
	readonly #driftPeriodS: number;

	constructor(seed: number) {
		const random = (this.#random = new Random(seed));
		const toCard: Quaternion = [
			random.normal(1),
			random.normal(1),
			random.normal(1),
			random.normal(1)
		];
		this.#fromCard = inverse(quat.normalize(toCard, toCard) as Quaternion);
		this.#accScale = random.between(0.94, 1.07);
		this.#accOffset = random.vector(ACC_OFFSET_G);
		this.#gyroScale = 1 + random.between(-GYRO_SCALE_ERROR, GYRO_SCALE_ERROR);
		this.#gyroBias = random.vector(GYRO_BIAS_DEG_PER_S);
		this.#gyroDrift = random.vector(GYRO_DRIFT_DEG_PER_S);
		this.#driftPeriodS = random.between(20, 90) * 60;
	}

	/** A direction on the card, in the chip's axes. */
	direction(onCard: Vec3): Vec3 {
		return rotated(onCard, this.#fromCard);
	}

	#biasAt(t: number): Vec3 {
		const drift = Math.sin((2 * Math.PI * t) / this.#driftPeriodS);
		return vec3.scaleAndAdd([0, 0, 0], this.#gyroBias, this.#gyroDrift, drift) as Vec3;
	}

	/** What the chip reports when the card truly feels `felt`, in the card's axes. */
	measure(felt: Inertia, t: number): Inertia {
		return {
			acc: this.#distort(felt.acc, this.#accScale, this.#accOffset, ACC_NOISE_G),
			gyro: this.#distort(felt.gyro, this.#gyroScale, this.#biasAt(t), GYRO_NOISE_DEG_PER_S)
		};
	}

	#distort(onCard: Vec3, scale: number, offset: Vec3, noise: number): Vec3 {
		const reading = this.direction(onCard);
		for (const i of [0, 1, 2] as const)
			reading[i] = reading[i] * scale + offset[i] + this.#random.normal(noise);
		return reading;
	}
}
