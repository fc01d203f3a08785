import { clamp } from '#lib/clamp.ts';
import type { CounterOwner, EventOf } from './events.ts';
import { type Counter, type Fight, findFighter } from './fight.ts';
import { updateFighter } from './update.ts';

export function countersOf(fight: Fight, { of }: CounterOwner): readonly Counter[] {
	return (of ? findFighter(fight, of) : fight)?.counters ?? [];
}

export function findCounter(fight: Fight, owner: CounterOwner, name: string): Counter | undefined {
	return countersOf(fight, owner).find((counter) => counter.name === name);
}

/** Adds it, or replaces the one of its name where that stands. */
export function putCounter(fight: Fight, owner: CounterOwner, counter: Counter): Fight {
	const put = { ...counter, value: Math.min(counter.value, counter.max) };
	const counters = countersOf(fight, owner);
	const index = counters.findIndex(({ name }) => name === put.name);
	return withCounters(fight, owner, index < 0 ? [...counters, put] : counters.with(index, put));
}

export function tick(fight: Fight, event: EventOf<'tick'>): Fight {
	const counter = findCounter(fight, event, event.name);
	if (!counter) return fight;
	return putCounter(fight, event, { ...counter, value: valueAfterTick(counter, event.by) });
}

export function valueAfterTick({ value, max, step = 1 }: Counter, by = step): number {
	return clamp(value + by, 0, max);
}

export function erase(fight: Fight, owner: CounterOwner, name: string): Fight {
	const counters = countersOf(fight, owner);
	const others = counters.filter((counter) => counter.name !== name);
	return others.length < counters.length ? withCounters(fight, owner, others) : fight;
}

function withCounters(fight: Fight, { of }: CounterOwner, counters: readonly Counter[]): Fight {
	return of ? updateFighter(fight, of, () => ({ counters })) : { ...fight, counters };
}
