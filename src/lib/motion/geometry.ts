import { quat, vec3 } from 'gl-matrix';
import type { Quaternion, Vec3 } from './types.ts';

export const RADIANS_PER_DEGREE = Math.PI / 180;

export function unit(vector: Vec3): Vec3 {
	return vec3.normalize([0, 0, 0], vector) as Vec3;
}

export function opposite(vector: Vec3): Vec3 {
	return vec3.negate([0, 0, 0], vector) as Vec3;
}

export function rotated(vector: Vec3, rotation: Quaternion): Vec3 {
	return vec3.transformQuat([0, 0, 0], vector, rotation) as Vec3;
}

/** What is left of `vector` in the plane that is square to `up`. */
export function flattened(vector: Vec3, up: Vec3): Vec3 {
	const normal = unit(up);
	return vec3.scaleAndAdd([0, 0, 0], vector, normal, -vec3.dot(vector, normal)) as Vec3;
}

export function degreesBetween(a: Vec3, b: Vec3): number {
	return vec3.angle(a, b) / RADIANS_PER_DEGREE;
}

/** From `from` to `to` as seen from above, anticlockwise. */
export function degreesAround(up: Vec3, from: Vec3, to: Vec3): number {
	const [a, b] = [flattened(from, up), flattened(to, up)];
	const sine = vec3.dot(vec3.cross([0, 0, 0], a, b), unit(up));
	return Math.atan2(sine, vec3.dot(a, b)) / RADIANS_PER_DEGREE;
}

export function rotationAbout(axis: Vec3, degrees: number): Quaternion {
	return quat.setAxisAngle([0, 0, 0, 1], unit(axis), degrees * RADIANS_PER_DEGREE) as Quaternion;
}

/** The rotation that does `first`, and then `second`. */
export function composed(second: Quaternion, first: Quaternion): Quaternion {
	return quat.multiply([0, 0, 0, 1], second, first) as Quaternion;
}

export function inverse([x, y, z, w]: Quaternion): Quaternion {
	return [-x, -y, -z, w];
}
