import { parseCount } from '#lib/imports/counted-name.ts';
import type { ImportOptions } from '#lib/imports/index.ts';
import type { NoteLine, Span } from '#lib/imports/note/lines.ts';
import { nameBefore, wordsIn } from '#lib/imports/note/sentence.ts';
import type { Correction } from '#lib/party/corrections.ts';
import { scan } from './contents.ts';
import { anchorAt, type Change, correct, type Corrected, type Place } from './corrections.ts';

const MOST_WORDS = 6;

/** A note that is being marked, and the words of it that the GM has touched. */
export class Marker {
	text = $state('');
	corrections = $state.raw<Correction[]>([]);
	chosen = $state.raw<Place>();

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

	/** A first touch takes the name that the word seems part of. A touch near it widens or narrows that. */
	touch(word: Place): void {
		const [{ chosen, chosenMark }, line] = [this, this.scan.lines[word.at]];
		if (!line) return;
		const isFree = ({ from, to }: Place): boolean =>
			!this.marks.some((mark) => mark.at === word.at && mark.from < to && from < mark.to);
		const { from, to } = nameAround(line, word);
		let place = { at: word.at, from, to };
		if (chosen?.at === word.at && !chosenMark) {
			const both = {
				...word,
				from: Math.min(chosen.from, word.from),
				to: Math.max(chosen.to, word.to)
			};
			const isWithin = both.from === chosen.from && both.to === chosen.to;
			// The last words are the name: "cave ogre" of "the sleeping cave ogre".
			if (isWithin) place = word.from > chosen.from ? { ...word, to: chosen.to } : word;
			else if (wordsIn(line.text, both.from, both.to).length <= MOST_WORDS) place = both;
		}
		// A count or an article is no part of the name.
		const [first, second] = wordsIn(line.text, place.from, place.to);
		if (first && second && (parseCount(first.text) ?? first.text === 'the'))
			place = { ...place, from: second.from };
		this.chosen = isFree(place) ? place : word;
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

/** The bold words or the capitals that a word stands among, or all from a count up to it. */
function nameAround(line: NoteLine, word: Span): Span {
	const styled = line.styles.find(({ from, to }) => from <= word.from && word.to <= to);
	const isCapital = /^\p{Lu}/u.test(line.text.slice(word.from));
	const capitals = isCapital
		? /^(?:(?: of| the)* \p{Lu}[\p{L}'’-]*){0,4}/u.exec(line.text.slice(word.to))
		: null;
	const isShort = styled && wordsIn(line.text, styled.from, styled.to).length <= MOST_WORDS;
	const end = isShort ? styled.to : word.to + (capitals?.[0].length ?? 0);
	const { name = word, count, from = 0 } = nameBefore(line, end) ?? {};
	const hasArticle = /\b(?:the|an?|their) $/i.test(line.text.slice(Math.max(0, from - 7), from));
	const isApart = [isShort, isCapital, count, hasArticle].some(Boolean);
	return isApart && name.from <= word.from && word.to <= name.to ? name : word;
}
