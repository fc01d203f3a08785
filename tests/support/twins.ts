import type { MotionSource, Peripheral } from '#lib/simulator/radio/peripheral.ts';
import { VirtualMotionCard } from '#lib/simulator/radio/virtual-greenside.ts';
import { VirtualMicrobit } from '#lib/simulator/radio/virtual-microbit.ts';
import { VirtualThingy } from '#lib/simulator/radio/virtual-thingy.ts';
import { VirtualTriki } from '#lib/simulator/radio/virtual-triki.ts';
import { VirtualWitMotion } from '#lib/simulator/radio/virtual-witmotion.ts';

/** Each driver's virtual twin, by the driver's name. */
export const TWINS = {
	witmotion: VirtualWitMotion,
	greenside: VirtualMotionCard,
	thingy: VirtualThingy,
	microbit: VirtualMicrobit,
	triki: VirtualTriki
} satisfies Record<string, new (source: MotionSource) => Peripheral>;
