import type { Campaign } from '#lib/campaign/campaign.ts';
import type { Encounter } from '#lib/party/party.ts';
import { describeLimit } from '#lib/words/roster-problems.ts';
import type { Notices } from '../kit/notices.svelte.ts';

/** Resolves to false, having said why, if the fight cannot start. */
export async function startFight(
	campaign: Campaign,
	notices: Notices,
	encounter?: Encounter
): Promise<boolean> {
	const problem = await campaign.startFight(encounter);
	if (problem) notices.show(describeLimit(problem));
	return !problem;
}
