export type Vec3 = [x: number, y: number, z: number];

export type Quaternion = [x: number, y: number, z: number, w: number];

export interface Sample {
	/** Seconds. */
	t: number;
	/** In g, in the sensor's axes. */
	acc: Vec3;
	/** In °/s. A tilt-only sensor has none. */
	gyro?: Vec3;
	/** The device vouches that this is an average over a rest, and may fall silent after it. */
	atRest?: true;
}

/** How a sensor is stuck to its card, as pairing learns it. Both vectors are in the sensor's axes. */
export interface Mounting {
	/** Gravity's reading with green up. Without it, the first rest is taken as the hero's colour. */
	greenUp?: Vec3;
	/** A direction along an edge of the card. Default: the axis that lies flattest at the first rest. */
	edge?: Vec3;
}
