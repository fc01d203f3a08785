import { describe, expect, it } from 'vitest';
import { isolate } from './isolate';

describe('isolate', () => {
	it.each(['Alda', 'Skřet 2', 'ゴブリン', '👩‍🚀', ''])('leaves "%s" as it is', (name) => {
		expect(isolate(name)).toBe(name);
	});

	it.each([...'\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069'])(
		'strips direction control %#',
		(control) => {
			expect(isolate(`Al${control}da`)).toBe('Alda');
		}
	);

	it.each(['דוד', 'غول 2', 'Sir דוד', '𞤀𞤣'])('wraps "%s", and only once', (name) => {
		expect(isolate(name)).toBe(`\u2068${name}\u2069`);
		expect(isolate(isolate(name))).toBe(isolate(name));
	});
});
