import type { Counter, Hero } from '#lib/rules/fight.ts';

/** What a hero tracks, kept from fight to fight. Each fight starts with it fresh. */
export interface Sheet {
	maxHp?: number;
	counters?: readonly Counter[];
}

export function sheetOf({ meter, counters }: Hero): Sheet | undefined {
	if (!meter && !counters?.length) return undefined;
	return {
		maxHp: meter?.max,
		counters: counters?.map((each) => ({ ...each, value: (each.step ?? 1) < 0 ? each.max : 0 }))
	};
}

export function withSheet(hero: Hero, { maxHp, counters }: Sheet = {}): Hero {
	return {
		...hero,
		...(maxHp && { meter: { kind: 'hp', value: maxHp, max: maxHp } }),
		...(counters && { counters })
	};
}
