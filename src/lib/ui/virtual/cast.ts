/** Who sits at the virtual table, with what on their cards, and against whom. */
import { m } from '#lib/messages/messages.js';
import { musterEnemies } from '#lib/rules/enemy-groups.ts';
import { createFight, type Colour, type Fight, type Mode } from '#lib/rules/fight.ts';
import type { MotionSource, Peripheral } from '#lib/simulator/radio/peripheral.ts';
import { VirtualMotionCard } from '#lib/simulator/radio/virtual-greenside.ts';
import { VirtualMicrobit } from '#lib/simulator/radio/virtual-microbit.ts';
import { VirtualThingy } from '#lib/simulator/radio/virtual-thingy.ts';
import { VirtualWitMotion } from '#lib/simulator/radio/virtual-witmotion.ts';

export interface Role {
	/** Also the hero's first name on screen. */
	id: string;
	colour: Colour;
	hardware: string;
	/** How this card says "I have acted". */
	acts: 'turn' | 'knock' | 'scan';
	/** A card without one has a tag on each side. */
	Sensor?: new (source: MotionSource) => Peripheral;
}

export const CAST = [
	{ id: 'Alda', colour: 'green', hardware: 'WitMotion', acts: 'turn', Sensor: VirtualWitMotion },
	{ id: 'Bren', colour: 'green', hardware: 'Puck.js', acts: 'turn', Sensor: VirtualMotionCard },
	{ id: 'Cyril', colour: 'green', hardware: 'micro:bit', acts: 'knock', Sensor: VirtualMicrobit },
	{ id: 'Dara', colour: 'red', hardware: 'Thingy:52', acts: 'turn', Sensor: VirtualThingy },
	{ id: 'Emil', colour: 'red', hardware: 'NFC', acts: 'scan' }
] as const satisfies Role[];

export const FOES = ['goblin-1', 'goblin-2', 'dragon'] as const;
export type Foe = (typeof FOES)[number];

export function createAmbush(mode: Mode): Fight {
	const enemies = musterEnemies([
		{ name: m.virtual_goblin(), count: 2 },
		{ name: m.virtual_dragon(), count: 1, actions: m.virtual_dragon_actions().split(', ') }
	]);
	return createFight(
		mode,
		CAST.map(({ id, colour }) => ({ id, name: id, colour })),
		enemies.map((enemy, index) => ({ ...enemy, id: FOES[index] ?? enemy.id }))
	);
}
