import type { Packet } from '#lib/drivers/driver.ts';
import type { Sample } from '#lib/motion/types.ts';
import type { Colour, Pose } from '#lib/pose.ts';
import type { FightEvent, Opposition } from '#lib/rules/events.ts';
import type { Result } from '#lib/rules/results.ts';
import type { SensorSetup } from './sensors.ts';

export const SOURCES = ['screen', 'sensor', 'tag'] as const;
export type Source = (typeof SOURCES)[number];

/** Something said on screen. */
export type Command =
	| FightEvent
	/** Several events that one undo takes back. */
	| { do: 'all'; events: readonly FightEvent[] }
	/** A hero's button: their action, a defence or a new round, as the fight stands. */
	| { do: 'roll'; hero: string; result: Result; against?: readonly Opposition[] }
	/** `step` counts from 1; the default is the latest. */
	| { do: 'undo'; step?: number }
	| { do: 'redo' }
	/** Back, or forward again, to just after `step`; 0 is the start. */
	| { do: 'rewind'; step: number }
	/** "This card is straight", or all of them. */
	| { do: 'straight'; hero?: string }
	| { do: 'pause' }
	| { do: 'resume' }
	/** Samples may have been missed, so every colour is read afresh. */
	| { do: 'reread' }
	/**
	 * `blind` is for a card whose poses come from elsewhere, and show flips only. `lies` spares the
	 * wait for a first rest, in which a flip would go unseen.
	 */
	| ({ do: 'pair'; hero: string; blind?: boolean; lies?: Pose } & SensorSetup)
	| { do: 'unpair'; hero: string };

/** Everything that can happen at a table. `t` is in seconds since the fight began. */
export type Input =
	| { kind: 'time'; t: number }
	| ({ kind: 'packet'; hero: string } & Packet)
	| ({ kind: 'sample'; hero: string } & Sample)
	| { kind: 'pose'; t: number; hero: string; pose: Pose }
	/** `age` is how many seconds the scan waited, as it does for a frozen tab. */
	| { kind: 'scan'; t: number; hero: string; colour: Colour; age?: number }
	| { kind: 'link'; t: number; hero: string; up: boolean }
	| { kind: 'command'; t: number; command: Command; source?: Source };

/** An input that the table's own clock has yet to time. */
export type Untimed<Each = Input> = Each extends Input ? Omit<Each, 't'> : never;
