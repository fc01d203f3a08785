import type { Token } from '#lib/cards/tokens.ts';
import type { Packet } from '#lib/drivers/driver.ts';
import type { Mounting, Sample } from '#lib/motion/types.ts';
import type { Colour, Pose, Rest } from '#lib/pose.ts';
import type { FightEvent, Opposition } from '#lib/rules/events.ts';
import type { Result } from '#lib/rules/results.ts';
import type { Marker, PictureSize } from '#lib/sight/markers.ts';

/** Where a step came from. */
export const ORIGINS = ['screen', 'sensor', 'tag'] as const;
export type Origin = (typeof ORIGINS)[number];

/** The input of a printed card before a camera. */
export const CAMERA = 'camera';

/** How one card's source is to be read. */
export interface Setup extends Mounting {
	/** Picks the recogniser: one of `INPUTS`. */
	input: string;
	/** For a camera, the printed card's number. */
	marker?: number;
}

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
	/** The replaced steps that end with step `tip` of the journal. */
	| { do: 'bring-back'; tip: number }
	/** "This card is straight", or all of them. */
	| { do: 'straight'; hero?: string }
	| { do: 'pause' }
	| { do: 'resume' }
	/** Samples may have been missed, so every colour is read afresh. */
	| { do: 'reread' }
	/**
	 * The source `id` now speaks for this card. `blind` is for one that reports rests itself, and sees
	 * flips only. `lies` spares the wait for a first rest, in which a flip would go unseen.
	 */
	| { do: 'pair'; hero: string; setup: Setup; id?: string; blind?: boolean; lies?: Pose }
	| { do: 'unpair'; hero: string };

/** Everything that can happen at a table. `t` is in seconds since the fight began. */
export type Input =
	| { kind: 'time'; t: number }
	| ({ kind: 'packet'; hero: string } & Packet)
	| ({ kind: 'sample'; hero: string } & Sample)
	| { kind: 'rest'; t: number; hero: string; rest: Rest | Pose }
	/** `age` is how many seconds the scan waited, as it does for a frozen tab. */
	| { kind: 'scan'; t: number; hero: string; colour: Colour; age?: number }
	| { kind: 'token'; t: number; token: Token; age?: number }
	/** One frame of a camera. The picture's size stands until another is given. */
	| { kind: 'seen'; t: number; markers: Marker[]; camera?: PictureSize }
	| { kind: 'link'; t: number; hero: string; up: boolean; unseen?: boolean }
	| { kind: 'command'; t: number; command: Command; source?: Origin };

/** An input that the table's own clock has yet to time. */
export type Untimed<Each = Input> = Each extends Input ? Omit<Each, 't'> : never;
