/**
 * A second model of players and their habits. It shares no physics with the first: it writes down
 * the bearings that a gyro would report, with its errors, and so plays a fight in milliseconds.
 */
import { isDeepStrictEqual } from 'node:util';
import { wrapped } from '#lib/angle.ts';
import { shown } from '#lib/formats/trace/shown.ts';
import { type Colour, otherColour, type Pose } from '#lib/pose.ts';
import { Random } from '#lib/simulator/physics/random.ts';
import type { Move } from '#lib/simulator/physics/virtual-card.ts';
import { writeScript } from '#lib/simulator/players/players.ts';
import type { Step } from '#lib/simulator/players/script.ts';
import type { Input } from '#lib/table/input.ts';
import { Table } from '#lib/table/table.ts';
import { Account, judgeDoubt } from './doubt.ts';
import type { Habit } from './habits.ts';
import { randomStart } from './judged-fight.ts';

const ROUNDS = 5;
/** The round in which the habit cannot be read. The card has until the end of the next. */
const UNREADABLE_ROUND: Partial<Record<Habit, number>> = { crooked: 1, unseen: 2, moved: 2 };

class SketchedCard {
	sideways = false;
	isLinked = true;
	/** The bearing of straight, as the gyro has drifted, and how far off the card lies. */
	#straightDeg = 0;
	#missDeg = 0;
	#run = 0;
	#restedAt = 0;
	readonly #skewDeg: number;
	readonly #scaleError: number;

	constructor(
		readonly hero: string,
		public colour: Colour,
		readonly random: Random,
		readonly inputs: Input[],
		readonly hand: { miss: () => number; tapDeg?: number; noiseDeg: number },
		readonly isFilmed = false
	) {
		this.#skewDeg = random.normal(isFilmed ? 1 : 7);
		this.#scaleError = random.between(-0.025, 0.025);
		this.#report(0, 0, 0);
	}

	get pose(): Pose {
		return { colour: this.colour, sideways: this.sideways };
	}

	/** Returns when it comes to rest. */
	perform(move: Move, at: number): number {
		const { random, hand } = this;
		const from = this.#angle();
		let t = Math.max(at, this.#restedAt + 0.4);
		let movedS = random.between(0.3, 1.1);
		let sweptDeg = random.between(170, 205);
		if (move === 'table-bump' || move === 'table-knock' || move === 'dice') return at;
		if (move.includes('flip')) this.colour = otherColour(this.colour);
		if (['turn', 'corner-flip', 'flip-and-turn'].includes(move)) this.sideways = !this.sideways;
		if (move === 'shift') this.#straightDeg += random.sign() * random.between(50, 90);
		else if (move === 'nudge') this.#missDeg = this.#missDeg * 0.7 + random.between(-9, 9);
		else this.#missDeg = hand.miss();

		// A quarter turn may go either way round.
		const isOtherWay = move === 'turn' && hand.tapDeg === undefined && random.chance(0.5);
		const turnDeg = this.#angle() - from + (isOtherWay ? (this.sideways ? -180 : 180) : 0);
		if (['turn', 'nudge', 'shift'].includes(move)) sweptDeg = Math.abs(turnDeg) + 2;
		else if (!move.includes('flip')) sweptDeg = random.between(140, 380);
		if (move === 'toy') [sweptDeg, movedS] = [random.between(400, 1500), random.between(5, 30)];
		if (move === 'turn' && random.chance(0.15)) {
			const share = random.between(0.3, 0.7);
			this.#report((t += movedS), movedS, share * sweptDeg, (share - 1) * turnDeg);
			t += random.between(0.1, 0.6);
			sweptDeg *= 1 - share;
		}
		const scaleDeg = this.#scaleError * Math.min(sweptDeg, 360) * random.between(-1, 1);
		if (!this.isFilmed)
			this.#straightDeg += scaleDeg + random.normal(hand.noiseDeg + 0.15 * movedS);
		this.#report(t + movedS, movedS, sweptDeg);
		return t + movedS;
	}

	link(t: number, up: boolean): void {
		this.inputs.push({ kind: 'link', t, hero: this.hero, up });
		this.isLinked = up;
		if (!up) return;
		this.#run++;
		this.#straightDeg = this.random.between(-90, 90);
		this.#report(t + 0.5, 0, 0);
	}

	#angle(): number {
		const tapDeg = this.sideways ? (this.hand.tapDeg ?? 90) : 0;
		return this.#straightDeg + tapDeg + this.#missDeg + (this.colour === 'red' ? this.#skewDeg : 0);
	}

	#report(t: number, movedS: number, sweptDeg: number, shortDeg = 0): void {
		const degrees = wrapped(this.#angle() + shortDeg, 180);
		const bearing = {
			run: this.#run,
			degrees,
			layS: t - movedS - this.#restedAt,
			movedS,
			sweptDeg: this.isFilmed ? undefined : sweptDeg
		};
		this.#restedAt = t;
		const { hero, colour } = this;
		if (this.isLinked) this.inputs.push({ kind: 'rest', t, hero, rest: { colour, bearing } });
	}
}

export interface Sketch {
	habit?: Habit;
	/** Every hand misses evenly by up to this. Default: by about 9°, and at most 20°. */
	evenMissDeg?: number;
	/** A camera follows the cards. It does not drift, but sees only where they land. */
	isFilmed?: boolean;
	/** Turns take up to a minute and a half, but everybody straightens as soon as the last has acted. */
	isUneven?: boolean;
}

/** It counts from when the last step was judged, which is 1.2 s after its cards came to rest. */
function unevenPauseS({ kind, pauseS }: Step, random: Random): number {
	if (kind === 'next-round') return -1;
	return kind === 'succeeds' || kind === 'fails' ? pauseS + random.between(0, 90) : pauseS;
}

export function playSketched(
	seed: number,
	{ habit, evenMissDeg, isFilmed, isUneven }: Sketch
): Account {
	const random = new Random(seed);
	const start = randomStart(random);
	const table = Table.start(start);
	const inputs: Input[] = [];
	const cards = start.heroes.map(({ id, colour }) => {
		const isSlight = habit === 'slight' && random.chance(0.6);
		const tapDeg = isSlight ? random.sign() * random.between(35, 65) : undefined;
		const miss = () => {
			if (evenMissDeg) return random.between(-evenMissDeg, evenMissDeg);
			return isSlight ? random.between(-7, 7) : Math.max(-20, Math.min(20, random.normal(9)));
		};
		const noiseDeg = habit === 'shaky' ? 2.5 : 1;
		return new SketchedCard(id, colour, random, inputs, { miss, tapDeg, noiseDeg }, isFilmed);
	});
	const byHero = new Map(cards.map((card) => [card.hero, card]));
	const cardOf = (hero = '') => byHero.get(hero)!;

	const { steps } = writeScript({ seed: random.seed(), start, manner: 'sloppy', rounds: ROUNDS });
	const badRound = habit && UNREADABLE_ROUND[habit];
	const isAction = ({ kind }: Step) => kind === 'succeeds' || kind === 'fails';
	const candidates = steps.filter(
		(step) => step.truth.round === badRound && (habit === 'moved' || isAction(step))
	);
	const badStep = habit === 'crooked' ? steps[0] : candidates[0] && random.pick(candidates);

	const account = new Account();
	let t = 2;
	for (const step of steps) {
		const isUnseen = step === badStep && habit === 'unseen';
		if (isUnseen) cardOf(step.hero).link(t, false);
		else if (step === badStep) t = random.pick(cards).perform('shift', t + 1);
		if (habit === 'toying' && random.chance(0.1)) t = random.pick(cards).perform('toy', t + 1);
		const at = t + (isUneven ? unevenPauseS(step, random) : step.pauseS);
		t =
			1.2 +
			Math.max(
				at,
				...step.moves.map(({ hero, move, afterS }) => cardOf(hero).perform(move, at + afterS))
			);
		if (isUnseen) cardOf(step.hero).link((t += random.between(1, 10)), true);
		for (const input of inputs.splice(0).sort((a, b) => a.t - b.t)) table.handle(input);

		const { round } = step.truth;
		const isHealing = badRound !== undefined && round >= badRound && round < badRound + 2;
		if (isHealing) continue;
		const isRight = isDeepStrictEqual(shown(table.fight), shown(step.truth));
		account.add(step, isRight, judgeDoubt(table.cards, byHero, step));
		if (account.slip) break;
	}
	return account;
}
