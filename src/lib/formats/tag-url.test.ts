import fc from 'fast-check';
import { expect, it } from 'vitest';
import vectors from '../../../firmware-protocol/vectors/tag-urls.json';
import { randomId } from '#lib/random-id.ts';
import { makeTagUrl, parseTagUrl, reachOf } from './tag-url.ts';

it.each(vectors.valid)('makes $url', ({ root, card, side, url }) => {
	expect(makeTagUrl(root, { card, side })).toBe(url);
});

it.each([...vectors.valid, ...vectors.tolerated])('reads $url', ({ card, side, url }) => {
	expect(parseTagUrl(url)).toEqual({ ok: true, value: { card, side } });
});

it.each(vectors.invalid)('refuses a URL that is or has $why', ({ url, problem }) => {
	expect(parseTagUrl(url)).toEqual({ ok: false, problem });
});

it('reads back a new card under any root', () => {
	const roots = fc.webUrl({ withQueryParameters: true, withFragments: true });
	const property = fc.property(roots, fc.constantFrom('green', 'red', 'none'), (root, side) => {
		const tag = { card: randomId(), side };
		expect(parseTagUrl(makeTagUrl(root, tag)).value).toEqual(tag);
	});
	fc.assert(property, { seed: 1 });
});

it('gives each card an id of its own', () => {
	expect(new Set(Array.from({ length: 1000 }, randomId)).size).toBe(1000);
});

it.each([
	['localhost', ['localhost:4173', 'app.localhost', '127.0.0.1', '[::1]']],
	['lan', ['192.168.1.5', '10.0.0.2', '172.31.0.1', '169.254.3.4', '100.64.0.1', '[fd12:3456::1]']],
	['lan', ['[fe80::1]', 'laptop', 'laptop.local', 'laptop.local.', 'nas.home.arpa']],
	['public', ['example.org', '172.32.0.1', '100.128.0.1', '10.example.org', '[2001:db8::1]']],
	['public', ['localhost.example.org', '127.example.org', 'notlocal.org']]
])('takes as %s: %j', (reach, hosts) => {
	for (const host of hosts) expect(reachOf(`https://${host}/`), host).toBe(reach);
});
