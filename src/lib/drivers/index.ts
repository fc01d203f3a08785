import type { Driver } from './driver.ts';
import { greenside } from './greenside.ts';
import { microbit } from './microbit.ts';
import { thingy } from './thingy.ts';
import { triki } from './triki.ts';
import { witmotion } from './witmotion.ts';

export const DRIVERS: readonly Driver[] = [witmotion, greenside, thingy, microbit, triki];

export function driverNamed(name: string): Driver | undefined {
	return DRIVERS.find((driver) => driver.name === name);
}
