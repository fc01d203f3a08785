import type { Driver } from './driver.ts';
import { greenside } from './greenside.ts';
import { witmotion } from './witmotion.ts';

export const DRIVERS: readonly Driver[] = [witmotion, greenside];

export function driverNamed(name: string): Driver | undefined {
	return DRIVERS.find((driver) => driver.name === name);
}
