// Node runs much that Espruino cannot, or runs differently. This keeps the firmware clear of it.
import { Linter } from 'eslint';
import { expect, it } from 'vitest';
import firmware from './greenside.js?raw';

const GLOBALS =
	'NRF Puck E LED2 LED3 digitalPulse getTime setInterval clearInterval Int16Array Uint8Array';
const MISSING_MEMBERS = {
	Math: 'hypot trunc log2 log10 cbrt imul fround sign',
	Number: 'isFinite isNaN isInteger EPSILON',
	Object: 'freeze entries',
	Array: 'from of'
};
/** A typed array's `slice` exists, but does not give a typed array. */
const MISSING_METHODS = 'at flat flatMap lastIndexOf reduceRight trimStart finally slice';

const config = {
	linterOptions: { noInlineConfig: true },
	languageOptions: {
		ecmaVersion: 5,
		sourceType: 'script',
		globals: Object.fromEntries(GLOBALS.split(' ').map((name) => [name, 'readonly']))
	},
	rules: {
		'no-undef': 'error',
		'no-use-before-define': 'error',
		'no-labels': 'error',
		'default-case-last': 'error',
		// Espruino returns a value from the line after `return`, and shares a loop's variable.
		'no-unreachable': 'error',
		'no-loop-func': 'error',
		'no-restricted-syntax': ['error', 'Literal[regex]', 'Identifier[name="RegExp"]'],
		'no-restricted-properties': [
			'error',
			...MISSING_METHODS.split(' ').map((property) => ({ property })),
			...Object.entries(MISSING_MEMBERS).flatMap(([object, members]) =>
				members.split(' ').map((property) => ({ object, property }))
			)
		]
	}
};

const errorsIn = (code) => new Linter().verify(code, config).filter(({ severity }) => severity > 1);

it('finds nothing in the firmware that Espruino lacks', () => {
	expect(errorsIn(firmware)).toEqual([]);
});

it('finds only ASCII in it, since Espruino’s strings are bytes', () => {
	expect(firmware).toMatch(/^[\t\n -~]+$/);
});

it.each([
	'function f(a = 1) {}',
	'var [a, b] = [1, 2];',
	'var a = 2 ** 3;',
	'var a = E?.b;',
	'f(); function f() {}',
	'Math.hypot(3, 4);',
	'Number.isFinite(1);',
	'new Map();',
	'new TextEncoder();',
	'[1].flatMap(E);',
	'/a?/.test("a");',
	'outer: for (;;) break outer;',
	'switch (1) { default: break; case 1: }',
	'function f() { return\n1; }'
])('would catch %j', (code) => {
	expect(errorsIn(code)).not.toEqual([]);
});
