/** A card with a motion chip on it, in the hands of one player. */
import { clamp } from '#lib/clamp.ts';
import { composed, inverse, rotated, rotationAbout } from '#lib/motion/geometry.ts';
import type { Mounting, Quaternion, Vec3 } from '#lib/motion/types.ts';
import type { Colour, Pose } from '#lib/pose.ts';
import { otherColour } from '#lib/pose.ts';
import { Chip, type Inertia } from './chip.ts';
import { type Hand, type Handling, HANDS, type Manner, miss, wavesOfHand } from './hand.ts';
import { jolt, joltsOf, type Shock, SHOCKS } from './jolts.ts';
import { Random } from './random.ts';
import { type Grip, type Place, Trajectory, UP } from './trajectory.ts';

export type Move = Handling | Shock;

export interface CardOptions {
	seed: number;
	/** It starts straight, with this side up. Default: green. */
	colour?: Colour;
	/** Default: tidy. */
	manner?: Manner;
	/** For a player who taps by less than a quarter turn, always to this side. */
	tapDeg?: number;
	/** Paper with no sensor under it, which only curls a little. */
	isBare?: boolean;
}

const EDGE: Vec3 = [1, 0, 0];
const MOST_BULK_TILT_DEG = 12;
const MOST_CURL_DEG = 3;
const MOST_TABLE_TILT_DEG = 1;
const MOST_NUDGE_DEG = 15;
const TREMOR_G_PER_DEG_PER_S = 0.015;
const FLIP_ARC_M = 0.03;
const HELD_HEIGHT_M = 0.08;
/** Between two queued moves, so that each ends in a rest. */
const PAUSE_S = 0.45;

export class VirtualCard {
	readonly #random: Random;
	readonly #usualHand: Hand;
	#hand: Hand;
	readonly #chip: Chip;
	readonly #trajectory: Trajectory;
	readonly #tableTilt: Quaternion;
	readonly #bulkTilt: Record<Colour, Quaternion>;
	#colour: Colour;
	/** Where the card's edge should point, and by how much it misses that. */
	#quarterTurns = 0;
	#missDeg = 0;
	#straightDeg = 0;
	readonly #tapDeg: number | undefined;
	#tremor: { degPerS: number; hz: number } | undefined;
	#grip: Grip | undefined;
	/** When the queued moves end. */
	#t = -Infinity;

	constructor({ seed, colour = 'green', manner = 'tidy', isBare, tapDeg }: CardOptions) {
		const random = (this.#random = new Random(seed));
		const tilt = (mostDeg: number): Quaternion =>
			rotationAbout(random.levelDirection(), random.between(0, mostDeg));
		const [flat, bulky] = [tilt(0), tilt(isBare ? MOST_CURL_DEG : MOST_BULK_TILT_DEG)];
		this.#bulkTilt = random.chance(0.5) ? { green: flat, red: bulky } : { green: bulky, red: flat };
		this.#tableTilt = tilt(MOST_TABLE_TILT_DEG);
		this.#tapDeg = tapDeg;
		// Missing by 20° would make nothing of a slight tap.
		const { missDeg } = HANDS[tapDeg === undefined ? manner : 'tidy'];
		this.#hand = this.#usualHand = { ...HANDS[manner], missDeg };
		this.#chip = new Chip(random.seed());
		this.#colour = colour;
		this.#trajectory = new Trajectory(this.#lying());
	}

	/** The true pose once all queued moves are done. A held card has the pose that it left. */
	get pose(): Pose {
		return { colour: this.#colour, sideways: this.#quarterTurns % 2 !== 0 };
	}

	get held(): boolean {
		return this.#grip !== undefined;
	}

	/** What a perfect pairing would learn. */
	get mounting(): Required<Mounting> {
		const greenUp = rotated(UP, inverse(this.#bulkTilt.green));
		return { greenUp: this.#chip.direction(greenUp), edge: this.#chip.direction(EDGE) };
	}

	/** For drawing. The card's x and y run along its edges, and its z comes out of the green face. */
	placeAt(t: number): Place {
		return this.#trajectory.placeAt(t);
	}

	/** The chip's raw reading. `t` is in seconds and never decreases. */
	read(t: number): Inertia {
		const felt = this.#trajectory.feltAt(t);
		const { degPerS = 0, hz = 0 } = this.#tremor ?? {};
		const rocking = degPerS * Math.sin(2 * Math.PI * hz * t);
		const { acc, gyro } = felt;
		return this.#chip.measure(
			{
				acc: [acc[0], acc[1] + rocking * TREMOR_G_PER_DEG_PER_S, acc[2]],
				gyro: [gyro[0] + rocking, gyro[1], gyro[2]]
			},
			t
		);
	}

	/** From now on its player misses evenly by up to this or, without it, as they used to. */
	missEvenly(missDeg?: number): void {
		this.#hand = { ...this.#usualHand, ...(missDeg && { missDeg, missesEvenly: true }) };
	}

	/** A bouncing knee starts or stops rocking the table. */
	setTrembling(isTrembling: boolean): void {
		const random = this.#random;
		this.#tremor = isTrembling
			? { degPerS: random.between(1, 3), hz: random.between(4, 8) }
			: undefined;
	}

	/**
	 * A handling starts at `t`, or after those already queued; a shock comes at `t` regardless.
	 * Returns when the card comes to rest (its bounce begins then), or is up in the hand.
	 */
	perform(move: Move, t: number): number {
		if (isShock(move)) {
			const jolts = joltsOf(move, this.#random, t);
			for (const each of jolts) this.#trajectory.addJolt(each);
			return jolts.at(-1)?.at ?? t;
		}
		this.#t = Math.max(t, this.#t + PAUSE_S);
		this.#handle(move);
		return this.#t;
	}

	#handle(move: Handling): void {
		const random = this.#random;
		switch (move) {
			case 'flip':
				return this.#flip(90 * random.integer(0, 3), 0);
			case 'corner-flip':
				return this.#flip(45 + 90 * random.integer(0, 3), 0);
			case 'flip-and-turn':
				return this.#flip(90 * random.integer(0, 3), random.sign());
			case 'turn':
				return this.#turn(this.#turnSide(), random.chance(this.#hand.hesitation));
			case 'spin':
				return this.#turn(random.sign() * random.pick([2, 4]), false);
			case 'nudge':
				return this.#nudge();
			case 'twirl':
				return this.#land(random.levelDirection(), 360, random.between(0.8, 1.4), FLIP_ARC_M);
			case 'toy':
				this.#lift(random.between(20, 180), random.between(3, 30));
				return this.#putDownAfter(random.between(5, 30));
			case 'shift': {
				const degrees = random.sign() * random.between(50, 90);
				this.#straightDeg += degrees;
				return this.#land(UP, degrees, random.between(0.8, 1.5), 0);
			}
			case 'stack':
				this.#lift(random.between(10, 40), random.between(3, 15));
				this.#missDeg = random.between(-90, 90);
				this.#land(UP, 0, random.between(...this.#hand.flipS), 0);
				this.#t += random.between(5, 20);
				return this.#layBackStraight(random.between(10, 40), random.between(0.5, 2));
			case 'pocket':
				return this.#layBackStraight(random.between(70, 110), random.between(20, 50));
			case 'pick-up':
				return this.#lift(random.between(30, 150), random.between(3, 15));
			case 'put-down':
				return this.held ? this.#putDownAfter(0) : undefined;
			case 'peek':
				this.#lift(random.between(60, 180), random.between(2, 15));
				return this.#putDownAfter(random.between(0.3, 2.5));
			case 'hover':
				this.#lift(180 + random.normal(4), random.between(1, 3));
				return this.#putDownAfter(random.between(1, 4));
			case 'prop':
				this.#lift(random.between(50, 130), 0);
				return this.#putDownAfter(random.between(2, 8));
		}
	}

	#meantDeg(): number {
		const tapDeg = this.pose.sideways ? this.#tapDeg : undefined;
		const shortfallDeg = tapDeg === undefined ? 0 : Math.sign(tapDeg) * 90 - tapDeg;
		return this.#straightDeg + 90 * this.#quarterTurns - shortfallDeg;
	}

	#turnSide(): number {
		if (this.#tapDeg === undefined) return this.#random.sign();
		return Math.sign(this.#tapDeg) * (this.pose.sideways ? -1 : 1);
	}

	#lying(): Place {
		const heading = rotationAbout(UP, this.#meantDeg() + this.#missDeg);
		const face = rotationAbout(EDGE, this.#colour === 'green' ? 0 : 180);
		const onTable = composed(heading, composed(face, this.#bulkTilt[this.#colour]));
		return { orientation: composed(this.#tableTilt, onTable), heightM: 0 };
	}

	/** Over a level axis that is roughly `axisDeg` from the card's edge, which mirrors the edge in it. */
	#flip(axisDeg: number, quarterTurns: number): void {
		const skewDeg = this.#missDeg + miss(this.#random, this.#hand) / 2;
		const axis = rotated(EDGE, rotationAbout(UP, this.#meantDeg() + axisDeg + skewDeg));
		this.#colour = otherColour(this.#colour);
		this.#quarterTurns += (2 * axisDeg) / 90 + quarterTurns;
		this.#missDeg = miss(this.#random, this.#hand);
		this.#land(axis, 180, this.#random.between(...this.#hand.flipS), FLIP_ARC_M);
	}

	#turn(quarterTurns: number, hesitates: boolean): void {
		const random = this.#random;
		const seconds = random.between(...this.#hand.turnS) * Math.sqrt(Math.abs(quarterTurns));
		const isSlight = this.#tapDeg !== undefined && Math.abs(quarterTurns) === 1;
		let degrees = quarterTurns * (isSlight ? Math.abs(this.#tapDeg) : 90);
		if (hesitates && !this.held) {
			const firstDeg = degrees * random.between(0.3, 0.7);
			this.#missDeg += firstDeg;
			this.#stroke(this.#lying(), UP, firstDeg, seconds, 0);
			this.#t += random.between(0.1, 0.6);
			degrees -= firstDeg;
		}
		this.#quarterTurns += quarterTurns;
		this.#missDeg = miss(random, this.#hand);
		this.#land(UP, degrees, seconds, 0);
	}

	/** Never so far, even when repeated, that a player would call the card turned. */
	#nudge(): void {
		const mostDeg = Math.max(
			this.#hand.missDeg,
			this.#tapDeg === undefined ? HANDS.sloppy.missDeg : 0
		);
		const nudgedDeg = this.#missDeg + this.#random.between(-MOST_NUDGE_DEG, MOST_NUDGE_DEG);
		this.#missDeg = clamp(nudgedDeg, -mostDeg, mostDeg);
		this.#land(UP, 0, this.#random.between(0.15, 0.4), 0);
	}

	/** Tips the card up by `degrees`. With no `unrest` it leans on something, and is quite still. */
	#lift(degrees: number, unrest: number): void {
		if (this.held) return;
		const random = this.#random;
		this.#grip = { from: this.#t, until: Infinity, waves: wavesOfHand(random, unrest) };
		this.#trajectory.addGrip(this.#grip);
		const axis = random.levelDirection();
		const orientation = composed(rotationAbout(axis, degrees), this.#lying().orientation);
		const seconds = random.between(...this.#hand.flipS);
		this.#stroke({ orientation, heightM: HELD_HEIGHT_M }, axis, degrees, seconds, 0);
	}

	#layBackStraight(liftDeg: number, afterS: number): void {
		this.#lift(liftDeg, this.#random.between(3, 30));
		if (this.pose.sideways) this.#quarterTurns += this.#turnSide();
		this.#putDownAfter(afterS);
	}

	#putDownAfter(seconds: number): void {
		this.#t += seconds;
		this.#missDeg = miss(this.#random, this.#hand);
		this.#land(UP, 0, this.#random.between(...this.#hand.flipS), 0);
	}

	#land(axis: Vec3, degrees: number, seconds: number, arcM: number): void {
		this.#stroke(this.#lying(), axis, degrees, seconds, arcM);
		if (arcM > 0 || this.#grip) {
			const bounceG = this.#random.between(...this.#hand.bounceG);
			this.#trajectory.addJolt(jolt(this.#random, this.#t, bounceG));
		}
		if (this.#grip) this.#grip.until = this.#t;
		this.#grip = undefined;
	}

	#stroke(target: Place, axis: Vec3, degrees: number, seconds: number, arcM: number): void {
		this.#trajectory.addStroke({ from: this.#t, seconds, target, axis, degrees, arcM });
		this.#t += seconds;
	}
}

function isShock(move: Move): move is Shock {
	return SHOCKS.some((shock) => shock === move);
}
