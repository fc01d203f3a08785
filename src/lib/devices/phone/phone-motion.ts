import type { Mounting, Sample, Vec3 } from '#lib/motion/types.ts';

/** The screen is the green side. */
export const PHONE_MOUNTING: Mounting = { greenUp: [0, 0, 1], edge: [1, 0, 0] };

const G_M_PER_S2 = 9.80665;
/** Less than this along the screen's top and its normal together leaves the sign in doubt. */
const CLEAR_SIGN_G = 0.5;

type Axes<Name extends string> = Record<Name, number | null> | null;

/** The part of a `DeviceMotionEvent` that matters here. */
export interface PhoneMotion {
	accelerationIncludingGravity: Axes<'x' | 'y' | 'z'>;
	rotationRate: Axes<'alpha' | 'beta' | 'gamma'>;
}

/**
 * Turns a phone's motion events into samples. Safari reports gravity with the opposite sign. The
 * browser's name is no safe guide, but whoever starts this is looking at the screen, which then
 * faces upwards or stands upright.
 */
export function createMotionReader(): (event: PhoneMotion) => Omit<Sample, 't'> | undefined {
	let sign: number | undefined;
	return ({ accelerationIncludingGravity: force, rotationRate: rate }) => {
		const acc = vectorOf(force?.x, force?.y, force?.z);
		if (!acc) return undefined;
		const upwardsG = (acc[1] + acc[2]) / G_M_PER_S2;
		if (Math.abs(upwardsG) >= CLEAR_SIGN_G) sign ??= Math.sign(upwardsG);
		if (sign === undefined) return undefined;
		const scale = sign / G_M_PER_S2;
		return {
			acc: [acc[0] * scale, acc[1] * scale, acc[2] * scale],
			// Unlike the angles of the same names, these rates are about x, y and z.
			gyro: vectorOf(rate?.alpha, rate?.beta, rate?.gamma)
		};
	};
}

function vectorOf(x?: number | null, y?: number | null, z?: number | null): Vec3 | undefined {
	const isWhole = typeof x === 'number' && typeof y === 'number' && typeof z === 'number';
	return isWhole ? [x, y, z] : undefined;
}
