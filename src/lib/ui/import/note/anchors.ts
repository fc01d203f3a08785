/** Ties a correction to its words, and finds them again in a text that has changed. */
import type { NoteLine, Span } from '#lib/imports/note/lines.ts';
import { named } from '#lib/imports/note/sentence.ts';
import type { Correction } from '#lib/party/corrections.ts';
import { isNearMatch, kindOf } from '#lib/rules/plurals.ts';

/** Some words of the line with this index. */
export type Place = Span & { at: number };
type Anchor = Omit<Correction, 'change'>;
type Found = { correction: Correction; place: Place; fit: number };

/** In characters: how much text is kept on either side, and how much of it must still be there. */
const [CONTEXT, LEAST_CONTEXT] = [40, 8];

export function anchorAt(lines: NoteLine[], { at, from, to }: Place): Anchor {
	const [above, text, below] = [at - 1, at, at + 1].map((each) => lines[each]?.text ?? '');
	return {
		words: text?.slice(from, to) ?? '',
		before: `${above?.slice(-CONTEXT)}\n${text?.slice(0, from)}`.slice(-CONTEXT),
		after: `${text?.slice(to)}\n${below?.slice(0, CONTEXT)}`.slice(0, CONTEXT)
	};
}

/** Where most of the text around its words is still there, or else their only place. */
export function locate(lines: NoteLine[], correction: Correction): Found | undefined {
	const { words, before, after } = correction;
	const all = formsOf(words, lines).map((place) => {
		const here = anchorAt(lines, place);
		const fit = sharedLength(here.before, before, -1) + sharedLength(here.after, after, 1);
		return { correction, place, fit, isExact: here.words === words };
	});
	const [best] = all.sort((one, other) => other.fit - one.fit || +other.isExact - +one.isExact);
	if (best && best.fit >= Math.min(LEAST_CONTEXT, before.length + after.length)) return best;
	// A near match may be another word, unless it is counted.
	const isSure = ({ place }: Found): boolean => {
		const text = lines[place.at]?.text ?? '';
		return kindOf(text.slice(place.from, place.to)) === kindOf(words) || !!named(text, place).count;
	};
	const exact = all.filter(({ isExact }) => isExact);
	const [only, ...others] = exact.length > 0 ? exact : all.filter(isSure);
	return others.length === 0 ? only : undefined;
}

/** A new count changes a name's ending, as from "1 wolf" to "2 wolves" and from "4 vlci" to "5 vlků". */
function formsOf(words: string, lines: NoteLine[]): Place[] {
	const stems = words.replace(/\p{L}{3,}|[$()*+.?[\\\]^{|}]/gu, (it) =>
		it.length > 1 ? String.raw`${Array.from(it).slice(0, 2).join('')}\p{L}+` : `\\${it}`
	);
	const form = new RegExp(String.raw`(?<!\p{L})${stems}(?!\p{L})`, 'giu');
	const kind = kindOf(words);
	return lines.flatMap(({ text }, at) =>
		[...(words ? text.matchAll(form) : [])]
			.filter(([found]) => kindOf(found) === kind || isNearMatch(found, words))
			.map(({ 0: found, index }) => ({ at, from: index, to: index + found.length }))
	);
}

/** How many characters two texts share, from their starts or from their ends. */
function sharedLength(one: string, other: string, way: 1 | -1): number {
	let length = 0;
	const at = (): number => (way > 0 ? length : -1 - length);
	while (length < one.length && one.at(at()) === other.at(at())) length++;
	return length;
}
