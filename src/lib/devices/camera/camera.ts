import type { Frame } from './scanner.ts';

/** Each code stands for one thing that the user can do. */
export type CameraProblem =
	/** Open the app over HTTPS. */
	| 'insecure-origin'
	/** Use a newer browser. */
	| 'unsupported'
	/** Allow the camera for this site. */
	| 'refused'
	/** Plug one in. */
	| 'no-camera'
	/** Close the program that has it. */
	| 'busy'
	| 'unplugged'
	/** Bring the tab back into view. It then goes on by itself. */
	| 'hidden'
	/** Go online once, for the detector. */
	| 'no-detector';

export interface Lens {
	id: string;
	name: string;
}

export type CameraEvent =
	/** `lenses` are all of this device's cameras, and `lens` is the id of the open one. */
	| { kind: 'open'; stream: MediaStream; lens: string; lenses: Lens[] }
	/** How much of the detector has arrived, from 0 to 1. */
	| { kind: 'loading'; share: number }
	| { kind: 'frame'; frame: Frame }
	| { kind: 'problem'; problem: CameraProblem };

/** A real or a simulated camera, with its detector. */
export interface Camera {
	/** Prefers the lens with this id. Returns a function that closes the camera. */
	watch(lens: string | undefined, listener: (event: CameraEvent) => void): () => void;
}
