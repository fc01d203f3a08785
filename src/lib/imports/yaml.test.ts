import { expect, test } from 'vitest';
import { MAX_NESTING } from '#lib/formats/json.ts';
import { MAX_ALIASES, parseYaml } from './yaml.ts';

test.each([
	['brackets', (depth) => `${'['.repeat(depth)}a${']'.repeat(depth)}`],
	['dashes', (depth) => `${'- '.repeat(depth)}a`]
])('takes %s up to the limit, and no deeper', (_, nested) => {
	expect(parseYaml(nested(MAX_NESTING)).ok).toBe(true);
	expect(parseYaml(nested(MAX_NESTING + 1)).problem.code).toBe('too-deep');
});

test('limits aliases', () => {
	const pairs = (count) => Array.from({ length: count }, (_, at) => `&a${at} Rat, *a${at}`);
	expect(parseYaml(`[${pairs(MAX_ALIASES)}]`).value.value).toHaveLength(2 * MAX_ALIASES);
	expect(parseYaml(`[${pairs(MAX_ALIASES + 1)}]`).problem.code).toBe('yaml-too-big');
});

test('points at a repeated key, and at a list that is used as one', () => {
	expect(parseYaml('a: 1\nb: 2\na: 3').problem).toEqual({ code: 'broken-yaml', offset: 10 });
	expect(parseYaml('a: 1\n[b]: 2').problem).toEqual({ code: 'broken-yaml', offset: 5 });
});
