import fc from 'fast-check';
import { expect, it } from 'vitest';
import { randomId } from '#lib/random-id.ts';
import vectors from '../../../firmware-protocol/vectors/tag-urls.json';
import { makeTagUrl, parseTagUrl } from './tag-url.ts';

/** The specification calls a tag without a colour `none`. */
const sideOf = (side) => (side === 'none' ? 'any' : side);

it.each(vectors.valid)('makes $url', ({ root, card, side, url }) => {
	expect(makeTagUrl(root, { card, side: sideOf(side) })).toBe(url);
});

it.each([...vectors.valid, ...vectors.tolerated])('reads $url', ({ card, side, url }) => {
	expect(parseTagUrl(url)).toEqual({ ok: true, value: { card, side: sideOf(side) } });
});

it.each(vectors.invalid)('refuses a URL that is or has $why', ({ url, problem }) => {
	expect(parseTagUrl(url)).toEqual({ ok: false, problem });
});

it('reads back a new card under any root', () => {
	const roots = fc.webUrl({ withQueryParameters: true, withFragments: true });
	const property = fc.property(roots, fc.constantFrom('green', 'red', 'any'), (root, side) => {
		const tag = { card: randomId(), side };
		expect(parseTagUrl(makeTagUrl(root, tag)).value).toEqual(tag);
	});
	fc.assert(property, { seed: 1 });
});

it('gives each card an id of its own', () => {
	expect(new Set(Array.from({ length: 1000 }, randomId)).size).toBe(1000);
});
