import { AMOUNT, parseCount } from '#lib/imports/counted-name.ts';
import type { ImportOptions } from '#lib/imports/index.ts';
import { wordsIn } from '#lib/imports/note/sentence.ts';
import type { Correction } from '#lib/party/corrections.ts';
import { anchorAt, type Place } from './anchors.ts';
import { scan } from './contents.ts';
import { type Change, correct, type Corrected } from './corrections.ts';
import { MOST_WORDS, nameAround } from './name-around.ts';

const NUMBER = new RegExp(`^(?:${AMOUNT})`);

/** A note that is being marked, and the words of it that the GM has touched. */
export class Marker {
	text = $state('');
	corrections = $state.raw<Correction[]>([]);
	chosen = $state.raw<Place>();

	#first?: Place;
	readonly #options: () => ImportOptions;
	readonly scan: ReturnType<typeof scan> = $derived.by(() => scan(this.text, this.#options()));
	readonly marks: Corrected[] = $derived(correct(this.scan, this.corrections));
	/** None while the chosen words are not marked yet. */
	readonly chosenMark: Corrected | undefined = $derived(
		this.marks.find(
			({ at, name }) =>
				at === this.chosen?.at && name.from < this.chosen.to && this.chosen.from < name.to
		)
	);

	constructor(text: string, corrections: Correction[], options: () => ImportOptions) {
		this.text = text;
		this.corrections = corrections;
		this.#options = options;
	}

	get chosenWords(): string {
		return this.chosen ? anchorAt(this.scan.lines, this.chosen).words : '';
	}

	/** The open mark has no hit points, so a touch on a number gives it some. */
	get wantsNumber(): boolean {
		const { role, entry } = this.chosenMark ?? {};
		return (role === 'enemy' || role === 'ally') && !entry?.hp;
	}

	/**
	 * A first touch takes the name that the word seems part of. A touch beside that makes it longer,
	 * and one within it leaves only the stretch between the two touched words.
	 */
	touch(word: Place): void {
		const [{ chosen, chosenMark }, line] = [this, this.scan.lines[word.at]];
		if (!line) return;
		const guess = { ...nameAround(line, word), at: word.at };
		const [number] = NUMBER.exec(line.text.slice(guess.from, guess.to)) ?? [];
		if (number && this.wantsNumber) return this.change({ hp: number });

		const isWithin = chosen && chosen.from <= word.from && word.to <= chosen.to;
		const { at, from, to } = (isWithin ? this.#first : chosen) ?? word;
		const both = { at, from: Math.min(from, word.from), to: Math.max(to, word.to) };
		const isOpen = !chosenMark && chosen?.at === word.at && at === word.at;
		const isSecond = isOpen && wordsIn(line.text, both.from, both.to).length <= MOST_WORDS;
		if (!isSecond) this.#first = word;
		const place = isSecond ? both : guess;
		// A count or an article is no part of the name.
		const [first, second] = wordsIn(line.text, place.from, place.to);
		if (first && second && (parseCount(first.text) ?? first.text === 'the'))
			place.from = second.from;
		const isTaken = this.marks.some(
			({ at, from, to }) => at === word.at && from < place.to && place.from < to
		);
		this.chosen = isTaken ? word : place;
	}

	change(change: Change): void {
		const { chosen, chosenMark: mark } = this;
		if (!chosen) return;
		const others = this.corrections.filter((each) => each !== mark?.correction);
		const anchor = anchorAt(this.scan.lines, mark ? { ...mark.name, at: mark.at } : chosen);
		const isUndone = change.role === 'none' && (!mark || mark.ground === 'touch');
		this.corrections = isUndone
			? others
			: [...others, { ...anchor, change: { ...mark?.correction?.change, ...change } }];
	}
}
