import type { Campaign } from '#lib/campaign/campaign.ts';
import { m } from '#lib/messages/messages.js';
import type { Encounter } from '#lib/party/party.ts';
import { MAX_ENEMIES } from '#lib/rules/fight.ts';
import type { Notices } from '../kit/notices.svelte.ts';

/** Resolves to false, having said why, if the fight cannot start. */
export async function startFight(
	campaign: Campaign,
	notices: Notices,
	encounter?: Encounter
): Promise<boolean> {
	const problem = await campaign.startFight(encounter);
	if (problem) notices.show(m.too_many_enemies({ most: MAX_ENEMIES }));
	return !problem;
}
