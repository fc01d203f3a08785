import { Composer, CST, type Document, isScalar, Lexer, Parser, visit } from 'yaml';
import { MAX_NESTING } from '#lib/formats/json.ts';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';

/** The library looks for each alias's anchor from the top, which takes quadratic time. */
export const MAX_ALIASES = 100;

export interface YamlProblem {
	code: 'broken-yaml' | 'too-deep' | 'yaml-too-big';
	offset: number;
}

export interface Yaml {
	document: Document;
	value: unknown;
}

/** Every YAML text goes through here. Each value stays text, so that "007" and "No" are names. */
export function parseYaml(text: string): Outcome<Yaml, YamlProblem> {
	// Text copied from a web page has no-break spaces, which YAML does not count as spaces.
	const tokens = tokenise(text.replaceAll('\u00a0', ' '));
	if (!tokens.ok) return tokens;
	// The library would compare each key with every other, and print a list that is used as a key.
	const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, stringKeys: true });
	const [document] = composer.compose(tokens.value, true);
	const offset = document && (document.errors[0]?.pos[0] ?? findRepeatedKey(document));
	if (!document || offset !== undefined) return fail({ code: 'broken-yaml', offset: offset ?? 0 });
	try {
		return succeed({ document, value: document.toJS() as unknown });
	} catch (error) {
		// It throws on aliases that multiply, and on one without an anchor.
		const isUnresolved = String(error).includes('Unresolved alias');
		return fail({ code: isUnresolved ? 'broken-yaml' : 'yaml-too-big', offset: 0 });
	}
}

/** Stops at the first error or limit, before any of the costly work. */
function tokenise(text: string): Outcome<CST.Token[], YamlProblem> {
	const parser = new Parser();
	const tokens: CST.Token[] = [];
	let aliases = 0;
	for (const lexeme of new Lexer().lex(text)) {
		const { offset } = parser;
		tokens.push(...parser.next(lexeme));
		if (tokens.at(-1)?.type === 'error') return fail({ code: 'broken-yaml', offset });
		const depth = parser.stack.filter(CST.isCollection).length;
		if (depth > MAX_NESTING) return fail({ code: 'too-deep', offset });
		if (CST.tokenType(lexeme) === 'alias' && ++aliases > MAX_ALIASES) {
			return fail({ code: 'yaml-too-big', offset });
		}
	}
	return succeed([...tokens, ...parser.end()]);
}

/** Its offset. The later value would replace the earlier one unseen. */
function findRepeatedKey(document: Document): number | undefined {
	let offset: number | undefined;
	visit(document, {
		Map(_, { items }) {
			const seen = new Set<unknown>();
			for (const key of items.map(({ key }) => key).filter(isScalar)) {
				if (seen.has(key.value)) offset ??= key.range?.[0];
				seen.add(key.value);
			}
		}
	});
	return offset;
}
