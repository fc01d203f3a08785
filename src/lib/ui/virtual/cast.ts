/** Who sits at the virtual table, with what on their cards, and against whom. */
import type { Colour } from '#lib/pose.ts';
import { createFight, type EnemySetup, type Fight, type Mode } from '#lib/rules/fight.ts';
import type { MotionSource, Peripheral } from '#lib/simulator/radio/peripheral.ts';
import { VirtualMotionCard } from '#lib/simulator/radio/virtual-greenside.ts';
import { VirtualMicrobit } from '#lib/simulator/radio/virtual-microbit.ts';
import { VirtualThingy } from '#lib/simulator/radio/virtual-thingy.ts';
import { VirtualTriki } from '#lib/simulator/radio/virtual-triki.ts';
import { VirtualWitMotion } from '#lib/simulator/radio/virtual-witmotion.ts';

export interface Role {
	/** Also the hero's name, until it is changed on screen. */
	id: string;
	colour: Colour;
	hardware: string;
	Sensor: new (source: MotionSource) => Peripheral;
	/** How its sensor says "I have acted". */
	acts: 'turn' | 'knock';
	/** Each card has a sensor and a tag on each side. Only one of the two starts paired. */
	startsWithTags?: boolean;
}

export const CAST = [
	{ id: 'Alda', colour: 'green', hardware: 'WitMotion', acts: 'turn', Sensor: VirtualWitMotion },
	{ id: 'Bren', colour: 'green', hardware: 'Puck.js', acts: 'turn', Sensor: VirtualMotionCard },
	{ id: 'Cyril', colour: 'green', hardware: 'micro:bit', acts: 'knock', Sensor: VirtualMicrobit },
	{ id: 'Dara', colour: 'red', hardware: 'Thingy:52', acts: 'turn', Sensor: VirtualThingy },
	{
		id: 'Emil',
		colour: 'red',
		hardware: 'Triki',
		acts: 'turn',
		Sensor: VirtualTriki,
		startsWithTags: true
	}
] as const satisfies Role[];

export type Foe = 'goblin-1' | 'goblin-2' | 'dragon';

export interface FoeNames {
	goblin: string;
	dragon: string;
	dragonActions: string[];
}

export function createAmbush(mode: Mode, { goblin, dragon, dragonActions }: FoeNames): Fight {
	const heroes = CAST.map(({ id, colour }) => ({ id, name: id, colour }));
	return createFight(mode, heroes, [
		{ id: 'goblin-1', name: `${goblin} 1` },
		{ id: 'goblin-2', name: `${goblin} 2` },
		{ id: 'dragon', name: dragon, actions: dragonActions }
	] satisfies (EnemySetup & { id: Foe })[]);
}
