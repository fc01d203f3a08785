/** Markers' corners in, rests out, for all the cards before one camera. */
import { wrapped } from '#lib/angle.ts';
import { clamp } from '#lib/clamp.ts';
import type { Rest } from '#lib/pose.ts';
import { findKnock, type Shift } from './knock.ts';
import { type Corners, distanceBetween, type Marker, type PictureSize, spanOf } from './markers.ts';
import { cardNumber, faceOf } from './numbers.ts';
import { fitPlane, type Plane, spotOf } from './plane.ts';
import { followStay, isSamePlace, isStill, lengthS, type Stay } from './stay.ts';

/** All that is known of one card. */
export interface FollowedCard {
	card: number;
	stay?: Stay;
	/** Where it last lay on the table. */
	lay?: Stay;
	/** The last rest that was reported. */
	told?: { id: number; degrees: number; at: number };
	/** Markers with its number that were seen while it lay elsewhere: somebody's spare print. */
	twins: Marker[];
	/** How far it would seem to have turned, only because the table has since been learned better. */
	driftDeg?: number;
}

/** Plain JSON. */
export interface Sight {
	picture: PictureSize;
	followed: FollowedCard[];
	plane?: Plane;
	/** How far knocks have turned the table in the camera's eyes. */
	turnedDeg: number;
	run: number;
	/** A card that landed with no other in sight, and where it lay before. It may have been the camera that moved. */
	lone?: { card: number; before: Corners };
}

export interface Sighting {
	card: number;
	rest: Rest;
}

/**
 * Paper curls by a few degrees, and a folded card springs open by up to ten; a propped one leans by
 * tens. A card that is worse than most has to lie long once, and may be as skewed from then on.
 */
const MOST_SKEW = { fromAbove: 0.19, usual: 0.27, ever: 0.38, beyondItsOwn: 0.06 };
/**
 * A card held 4 cm up, under a camera 80 cm up, seems 5% larger. Under a low camera a curl does as
 * much, so there the limit is a height, in widths of its marker.
 */
const MOST_LIFT = { growth: 0.05, widths: 0.5 };
/** Beyond this share of that, it has to keep steadier than a hand mostly does. */
const SURE_SHARE = 0.6;
const STEADY_S = 0.55;
/** No hand keeps still this long, so a level card is lying on something, such as a book. */
const SURELY_LYING_S = 10;
/** With no other card in its place, the camera may have moved: the others get this long to show it. */
const WITNESS_WAIT_S = 0.45;
const LEAST_TURN_DEG = 3;
const MOST_TWINS = 4;

export function createSight(picture: PictureSize, run = 0): Sight {
	return { picture, followed: [], turnedDeg: 0, run };
}

/** A picture of another size starts afresh: the phone was turned, or another lens chosen. */
export function sightOf(sight: Sight, { width, height }: PictureSize): Sight {
	const isSame = width === sight.picture.width && height === sight.picture.height;
	return isSame ? sight : createSight({ width, height }, sight.run + 1);
}

/** Reads one frame. Markers of any but these `cards` are a stranger's. */
export function look(
	sight: Sight,
	cards: readonly number[],
	markers: readonly Marker[],
	t: number
): Sighting[] {
	sight.followed = cards.map(
		(card) => sight.followed.find((one) => one.card === card) ?? { card, twins: [] }
	);
	for (const one of sight.followed) watch(one, markers, t);

	const arrived = sight.followed.filter(hasArrived).filter(({ stay }) => stay.seenAt === t);
	if (sight.followed.some(({ card, lay }) => card !== sight.lone?.card && lay?.seenAt === t))
		sight.lone = undefined;
	if (arrived.length === 0) return [];
	const unwitnessed = arrived.find(({ stay }) => !isWitnessed(sight, stay));
	const misread = unwitnessed ? followKnock(sight, unwitnessed.stay.since) : [];
	if (!sight.plane) survey(sight, arrived);
	return [...arrived, ...misread].flatMap((one) => (hasLanded(sight, one) ? land(sight, one) : []));
}

/** The card's next rest is reported, even if it is the same as its last. */
export function forgetTold({ followed }: Sight, card: number): void {
	for (const one of followed) if (one.card === card) one.stay = one.told = undefined;
}

type Staying = FollowedCard & { stay: Stay };

function watch(one: FollowedCard, markers: readonly Marker[], t: number): void {
	const isNear = (a: Marker, b: Marker): boolean =>
		distanceBetween(a.corners, b.corners) < spanOf(a.corners).widest;
	const { lay } = one;
	const own = markers.filter(
		(marker) =>
			cardNumber(marker) === one.card &&
			spanOf(marker.corners).narrowest > 1 &&
			!one.twins.some((twin) => twin.id === marker.id && isNear(twin, marker))
	);
	const marker = own.length > 1 ? own.find((each) => lay && isSamePlace(lay, each)) : own[0];
	if (!marker) return;
	one.twins = [...one.twins, ...own.filter((each) => each !== marker)].slice(-MOST_TWINS);
	one.stay = followStay(one.stay, marker, t);
	if (lay && isStill(one.stay) && isSamePlace(lay, one.stay)) one.lay = one.stay;
}

/** Still, and not where it was said to lie. */
function hasArrived(one: FollowedCard): one is Staying {
	const { stay, lay, told } = one;
	return stay !== undefined && isStill(stay) && (!told || lay?.since !== stay.since);
}

/** Cards that have kept their place in the picture since before this stay began. */
function witnesses({ followed, lone }: Sight, { since }: Stay): FollowedCard[] {
	return followed.filter(
		({ card, lay }) => card !== lone?.card && lay && lay.since < since && lay.seenAt > since
	);
}

function isWitnessed(sight: Sight, stay: Stay): boolean {
	return witnesses(sight, stay).length > 0;
}

/** The cards that have been seen since then, if only in one frame. */
function seenSince({ followed }: Sight, t: number): Staying[] {
	return followed.filter((one): one is Staying => one.stay !== undefined && one.stay.seenAt > t);
}

/** Returns the cards that the knock had seemed to move. */
function followKnock(sight: Sight, since: number): Staying[] {
	const { lone } = sight;
	const shifts = new Map<Staying, Shift>();
	for (const one of seenSince(sight, since)) {
		if (one.lay?.id !== one.stay.id) continue;
		const before = one.card === lone?.card ? lone.before : one.lay.corners;
		shifts.set(one, { before, after: one.stay.corners });
	}
	if (!sight.plane || shifts.size < 2) return [];
	const knock = findKnock([...shifts.values()], sight.plane, sight.picture);
	if (!knock) return [];

	const moved = [...shifts].filter(([, shift]) => knock.shifts.includes(shift));
	const knockedAt = Math.min(...moved.map(([{ stay }]) => stay.since));
	sight.plane = knock.plane;
	sight.turnedDeg += knock.degrees;
	for (const one of sight.followed) {
		const { lay } = one;
		one.twins = one.twins.map((twin) => ({ ...twin, corners: knock.carry(twin.corners) }));
		if (moved.some(([each]) => each === one)) one.lay = one.stay;
		// One that has been seen in its place since then was found there ahead of the others.
		else if (lay && lay.seenAt < knockedAt) one.lay = { ...lay, corners: knock.carry(lay.corners) };
	}
	sight.lone = undefined;
	return moved.map(([one]) => one).filter(({ card }) => card === lone?.card);
}

/** The first plane, from the cards that agree on one. */
function survey(sight: Sight, followed: Staying[]): void {
	const all = followed.map(({ stay }) => stay.corners);
	const choices = [all, ...all.map((_, i) => all.toSpliced(i, 1))];
	for (const markers of choices) sight.plane ??= planeUnder(sight, markers);
}

function planeUnder(sight: Sight, markers: Corners[]): Plane | undefined {
	if (markers.length === 0) return undefined;
	const plane = fitPlane(markers, sight.picture, sight.plane);
	return markers.every((corners) => skewOf(sight, corners, plane) <= MOST_SKEW.usual)
		? plane
		: undefined;
}

/** The higher the camera, the less a tilt shows, so this scales it to how it would show from the side. */
function skewOf(
	{ picture }: Sight,
	corners: Corners,
	plane: Plane,
	fromSide = MOST_SKEW.usual
): number {
	const { skew, flatness } = spotOf(corners, plane, picture);
	const most = fromSide + (MOST_SKEW.fromAbove - fromSide) * flatness ** 2;
	return (Math.hypot(...skew) * fromSide) / most;
}

function lying({ followed }: Sight): Corners[] {
	return followed.flatMap(({ lay }) => (lay ? [lay.corners] : []));
}

function hasLanded(sight: Sight, { stay, lay }: Staying): boolean {
	const { plane, picture } = sight;
	if (!plane) return false;
	const hasLainLong = lengthS(stay) >= SURELY_LYING_S;
	const ownSkew = lay ? skewOf(sight, lay.corners, plane) + MOST_SKEW.beyondItsOwn : 0;
	const mostSkew = hasLainLong ? MOST_SKEW.ever : clamp(ownSkew, MOST_SKEW.usual, MOST_SKEW.ever);
	const liesLevel = skewOf(sight, stay.corners, plane, mostSkew) <= mostSkew;
	// A plane learned from a card or two may be wrong elsewhere, so a newcomer gets a say in it.
	if (!lay) return liesLevel || planeUnder(sight, [...lying(sight), stay.corners]) !== undefined;

	const isTrusted = isWitnessed(sight, stay);
	if (hasLainLong) {
		if (!liesLevel && !isTrusted && stay.id === lay.id) startAfresh(sight);
		return liesLevel;
	}
	if (!isTrusted && lying(sight).length > 1 && lengthS(stay) < WITNESS_WAIT_S) return false;
	const sizeOf = ({ corners }: Stay): number => spotOf(corners, plane, picture).size;
	const mostGrowth = Math.max(MOST_LIFT.growth, MOST_LIFT.widths * sizeOf(lay));
	const share = lengthS(stay) < STEADY_S ? SURE_SHARE : 1;
	return liesLevel && sizeOf(stay) / sizeOf(lay) - 1 <= share * mostGrowth;
}

/** Nothing is where it was and nothing lies level: the camera is somewhere else altogether. */
function startAfresh(sight: Sight): void {
	sight.plane = undefined;
	sight.run++;
	for (const one of sight.followed) one.lay = one.told = undefined;
}

function adopt(sight: Sight, plane: Plane): void {
	const before = sight.plane ?? plane;
	sight.plane = plane;
	for (const one of sight.followed) {
		if (!one.lay) continue;
		const { corners } = one.lay;
		const degreesOn = (on: Plane): number => spotOf(corners, on, sight.picture).degrees;
		one.driftDeg = wrapped((one.driftDeg ?? 0) + degreesOn(plane) - degreesOn(before), 360);
	}
}

function land(sight: Sight, one: Staying): Sighting[] {
	const { stay, lay, told } = one;
	const isAlone = lay && lying(sight).length > 1 && seenSince(sight, stay.since).length === 1;
	sight.lone = isAlone && lay.id === stay.id ? { card: one.card, before: lay.corners } : undefined;
	const before = sight.plane;
	const lays = sight.followed.map((each) => (each === one ? stay : each.lay)?.corners);
	// The others' places may be stale, and would then spoil the plane.
	const plane =
		before && isAlone
			? before
			: fitPlane(
					lays.filter((corners) => corners !== undefined),
					sight.picture,
					before
				);
	adopt(sight, plane);
	one.lay = stay;
	const degrees = wrapped(
		spotOf(stay.corners, plane, sight.picture).degrees - sight.turnedDeg - (one.driftDeg ?? 0),
		180
	);
	if (told?.id === stay.id && Math.abs(wrapped(degrees - told.degrees, 180)) < LEAST_TURN_DEG) {
		return [];
	}
	one.told = { id: stay.id, degrees, at: stay.since };
	const leftAt = Math.min(lay?.seenAt ?? stay.since, stay.since);
	const [layS, movedS] = [leftAt - (told?.at ?? leftAt), stay.since - leftAt];
	const bearing = { degrees, run: sight.run, layS, movedS };
	return [{ card: one.card, rest: { colour: faceOf(stay), bearing } }];
}
