import * as v from 'valibot';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';

export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** Longer than a typed name may be, to leave room for numbering and for imported names. */
const MAX_TEXT_LENGTH = 200;

export const text = v.pipe(
	v.string(),
	v.maxLength(MAX_TEXT_LENGTH, `is longer than ${MAX_TEXT_LENGTH} characters`),
	v.regex(/^\P{Cc}*$/u, 'holds a control character')
);
export const name = v.pipe(text, v.regex(/\S/, 'is empty'));
export const finite = v.pipe(v.number(), v.finite());
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const positiveCount = v.pipe(count, v.minValue(1));
export const flag = v.optional(v.boolean());
export const vector = v.strictTuple([finite, finite, finite]);

export function listOf<Item>(item: Schema<Item>, most: number): Schema<Item[]> {
	return v.pipe(v.array(item), v.maxLength(most, `has more than ${most} entries`));
}

export function isObject(value: unknown): value is Record<string, unknown> {
	return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The problem is one English line that names the first bad field. */
export function parseWith<Value>(schema: Schema<Value>, data: unknown): Outcome<Value, string> {
	const parsed = v.safeParse(schema, data, { abortEarly: true });
	return parsed.success ? succeed(parsed.output) : fail(explain(parsed.issues[0]));
}

function explain(issue: v.BaseIssue<unknown>): string {
	const field = `"${v.getDotPath(issue) ?? 'value'}"`;
	if (!issue.message.startsWith('Invalid')) return `${field} ${issue.message}`;
	if (issue.input === undefined) return `${field} is missing`;
	if (issue.expected === 'never') return `${field} is one too many`;
	return `${field} should be ${issue.expected ?? issue.type}, not ${issue.received.slice(0, 60)}`;
}
