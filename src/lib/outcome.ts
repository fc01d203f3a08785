/** A value, or a coded reason why there is none. Used wherever bad input is expected. */
export type Outcome<Value, Problem> = { ok: true; value: Value } | { ok: false; problem: Problem };

export function succeed<Value>(value: Value): Outcome<Value, never> {
	return { ok: true, value };
}

export function fail<const Problem>(problem: Problem): Outcome<never, Problem> {
	return { ok: false, problem };
}
