import { faceUp } from '#lib/motion/mounting.ts';
import type { Member } from '#lib/party/party.ts';
import type { Colour } from '#lib/rules/fight.ts';
import type { SensorHub } from '../state/sensor-hub.svelte.ts';

/** The colour that a member's sensor sees now, if it has one and the card lies flat. */
export function lyingColour(hub: SensorHub, member: Member): Colour | undefined {
	const sensor = hub.of(member);
	if (!member.sensor || sensor?.status !== 'up') return undefined;
	const { latest } = sensor;
	if (latest?.kind === 'pose') return latest.pose.colour;
	return latest?.kind === 'sample' ? faceUp(member.sensor, latest.sample.acc) : undefined;
}
