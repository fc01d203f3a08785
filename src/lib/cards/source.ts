/**
 * What a source can see: turns since the last rest, as a gyro does; the pose itself, as a camera, a
 * State card or a guest's report does; or only the face.
 */
export const SIGHTS = ['turns', 'pose', 'face'] as const;
export type Sight = (typeof SIGHTS)[number];

/** Whatever speaks for a card: a sensor, a camera, a guest. One may speak for many. */
export interface Source {
	id: string;
	sees: Sight;
	isUp: boolean;
	/** Its camera has long not seen this card, which still lies as it did. */
	isUnseen?: boolean;
}
