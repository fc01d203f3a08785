/** The paper cards before one camera: frames of markers in, what the cards did out. */
import { createSight, forgetTold, look, sightOf } from '#lib/sight/sight.ts';
import { makeSightState, parseSightState } from '#lib/sight/state.ts';
import { CAMERA, type Input, type Setup } from './input.ts';
import type { Recogniser, Signal } from './signals.ts';

const FULL_HD = { width: 1920, height: 1080 };

export class Markers implements Recogniser {
	readonly name = CAMERA;
	readonly inputs = [CAMERA];
	readonly sees = 'pose';

	/** Each hero's card's number. */
	readonly #numbers = new Map<string, number>();
	#sight = createSight(FULL_HD);

	attach(hero: string, { marker }: Setup): void {
		if (marker === undefined) return;
		this.#numbers.set(hero, marker);
		this.interrupt(hero);
	}

	/** Whoever comes after the last card has gone may be before another camera. */
	detach(hero: string): void {
		if (this.#numbers.delete(hero) && this.#numbers.size === 0) {
			this.#sight = createSight(this.#sight.picture, this.#sight.run + 1);
		}
	}

	interrupt(hero: string): void {
		const card = this.#numbers.get(hero);
		if (card !== undefined) forgetTold(this.#sight, card);
	}

	read(input: Input): Signal[] {
		if (input.kind !== 'seen') return [];
		this.#sight = sightOf(this.#sight, input.camera ?? this.#sight.picture);
		const cards = [...new Set(this.#numbers.values())];
		return look(this.#sight, cards, input.markers, input.t).flatMap(({ card, rest }) =>
			[...this.#numbers]
				.filter(([, number]) => number === card)
				.map(([hero]): Signal => ({ hero, kind: 'rest', rest }))
		);
	}

	checkpoint(): unknown {
		return makeSightState(this.#sight);
	}

	resume(saved: unknown): void {
		this.#sight = parseSightState(saved) ?? this.#sight;
	}
}
