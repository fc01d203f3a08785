import type { Vec3 } from '#lib/motion/types.ts';

export function viewOf(bytes: Uint8Array): DataView {
	return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Three little-endian 16-bit integers, as every sensor here sends a vector. */
export function int16Vector(view: DataView, offset: number, countsPerUnit: number): Vec3 {
	const at = (axis: number): number => view.getInt16(offset + 2 * axis, true) / countsPerUnit;
	return [at(0), at(1), at(2)];
}
