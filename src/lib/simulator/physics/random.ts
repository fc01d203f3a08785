import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Vec3 } from '#lib/motion/types.ts';

/** Seeded chance: the same seed gives the same evening. */
export class Random {
	readonly #generator;

	constructor(seed: number) {
		this.#generator = xoroshiro128plus(seed);
		// The first numbers from neighbouring seeds are alike.
		this.#generator.jump();
	}

	between(low: number, high: number): number {
		return low + (high - low) * uniformFloat64(this.#generator);
	}

	/** Both ends included. */
	integer(low: number, high: number): number {
		return uniformInt(this.#generator, low, high);
	}

	/** For another generator, whose use does not disturb this one. */
	seed(): number {
		return this.integer(0, 2 ** 31 - 1);
	}

	chance(probability: number): boolean {
		return this.between(0, 1) < probability;
	}

	sign(): 1 | -1 {
		return this.chance(0.5) ? 1 : -1;
	}

	pick<Item>(items: readonly Item[]): Item {
		const item = items[this.integer(0, items.length - 1)];
		if (item === undefined) throw new RangeError('Nothing to pick from');
		return item;
	}

	shuffled<Item>(items: readonly Item[]): Item[] {
		return items
			.map((item) => ({ item, rank: this.between(0, 1) }))
			.sort((a, b) => a.rank - b.rank)
			.map(({ item }) => item);
	}

	normal(deviation: number): number {
		const radius = Math.sqrt(-2 * Math.log(1 - this.between(0, 1)));
		return deviation * radius * Math.cos(this.between(0, 2 * Math.PI));
	}

	/** Each component within ±`most`. */
	vector(most: number): Vec3 {
		return [this.between(-most, most), this.between(-most, most), this.between(-most, most)];
	}

	/** Of length 1, square to the z axis. */
	levelDirection(): Vec3 {
		const radians = this.between(0, 2 * Math.PI);
		return [Math.cos(radians), Math.sin(radians), 0];
	}
}
