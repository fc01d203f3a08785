import type { FightEvent } from '#lib/rules/events.ts';
import type { Counter, Hero, Meter } from '#lib/rules/fight.ts';

/** What a hero tracks. It goes from fight to fight as it stands, until they rest. */
export interface Sheet {
	maxHp?: number;
	/** Left out while they are unhurt. */
	hp?: number;
	tempHp?: number;
	counters?: readonly Counter[];
}

export function sheetOf({ meter, counters }: Hero): Sheet | undefined {
	if (!meter && !counters?.length) return undefined;
	const hp = meter?.value === meter?.max ? undefined : meter?.value;
	return { maxHp: meter?.max, hp, tempHp: meter?.temp, counters };
}

export function meterOf({ maxHp, hp, tempHp }: Sheet): Meter | undefined {
	if (!maxHp) return undefined;
	return { kind: 'hp', value: hp ?? maxHp, max: maxHp, ...(tempHp && { temp: tempHp }) };
}

/** The events that give a hero, who has just come into a fight, what their sheet holds. */
export function sheetEvents(hero: string, sheet: Sheet = {}): FightEvent[] {
	const meter = meterOf(sheet);
	return [
		...(meter ? [{ do: 'meter', hero, meter } as const] : []),
		...(sheet.counters ?? []).map((counter) => ({ do: 'counter', of: { hero }, counter }) as const)
	];
}

export function withSheet(hero: Hero, sheet: Sheet = {}): Hero {
	const [meter, { counters }] = [meterOf(sheet), sheet];
	return { ...hero, ...(meter && { meter }), ...(counters && { counters }) };
}
