/** Shocks that shake a card without moving it. */
import type { Random } from './random.ts';
import type { Jolt } from './trajectory.ts';

export const SHOCKS = ['double-knock', 'table-bump', 'table-knock', 'dice'] as const;
export type Shock = (typeof SHOCKS)[number];

/** Fixed, so that every card on the table feels the same rhythm. */
const TABLE_KNOCK_GAP_S = 0.22;
/** A die keeps this share of its speed at each bounce. */
const DIE_RESTITUTION: [number, number] = [0.55, 0.75];
const SHORTEST_BOUNCE_S = 0.03;

export function jolt(random: Random, at: number, upG: number, sidewaysG = upG / 3): Jolt {
	const [x, y] = random.vector(sidewaysG);
	return { at, peakG: [x, y, upG], hz: random.between(8, 16) };
}

export function joltsOf(shock: Shock, random: Random, t: number): Jolt[] {
	switch (shock) {
		case 'double-knock':
			return [t, t + random.between(0.18, 0.35)].map((at) =>
				jolt(random, at, -random.between(1.5, 2.5), 0.3)
			);
		case 'table-knock':
			return [t, t + TABLE_KNOCK_GAP_S].map((at) => jolt(random, at, random.between(0.6, 1.2)));
		case 'table-bump':
			return [jolt(random, t, random.between(0.1, 0.6), 0.7)];
		case 'dice':
			return Array.from({ length: random.integer(1, 3) }, () =>
				bounces(random, t + random.between(0, 0.1))
			)
				.flat()
				.sort((a, b) => a.at - b.at);
	}
}

function bounces(random: Random, t: number): Jolt[] {
	const jolts: Jolt[] = [];
	let peakG = random.between(0.15, 0.7);
	for (let flightS = random.between(0.12, 0.3); flightS > SHORTEST_BOUNCE_S;) {
		jolts.push(jolt(random, t, peakG));
		t += flightS;
		const kept = random.between(...DIE_RESTITUTION);
		flightS *= kept;
		peakG *= kept;
	}
	return jolts;
}
