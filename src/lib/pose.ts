/** How a card lies: the words that the rules and the devices have in common. */

export const COLOURS = ['green', 'red'] as const;
export type Colour = (typeof COLOURS)[number];

export function otherColour(colour: Colour): Colour {
	return colour === 'green' ? 'red' : 'green';
}

/** A card on the table, as somebody has judged it: a device that decides for itself, or `cards`. */
export interface Pose {
	colour: Colour;
	sideways: boolean;
}

/** A card at rest, as it was measured. Whether that is straight or sideways is for `cards` to say. */
export interface Rest {
	colour: Colour;
	/** Absent where only the face can be seen. */
	bearing?: Bearing;
}

/** Which way a card's edge points on the table. */
export interface Bearing {
	/** Anticlockwise from any fixed direction. A half turn is no turn. */
	degrees: number;
	/** Changes whenever the source has lost track. Only bearings of one run can be compared. */
	run: number;
	/** How long the card had lain still before this move, and how long the move took. */
	layS: number;
	movedS: number;
	/** All that it rotated on the way, about any axis, where the source can tell. */
	sweptDeg?: number;
}
