import type { Campaign } from '#lib/campaign/campaign.ts';
import { findCardUrl, parseTagUrl } from '#lib/formats/tag-url.ts';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import type { TagSide } from '#lib/party/tags.ts';
import { INVITATION_KEY, isStored } from '#lib/sharing/stored-keys.ts';
import { postScan } from '#lib/storage/scan-inbox.ts';
import { openTabChannel } from '#lib/storage/tabs.ts';
import { nameOwner } from '#lib/words/owners.ts';
import type { ScanProblem } from '#lib/words/scan-problems.ts';

export interface Delivery {
	name: string;
	side: TagSide;
	/** Where it waits in the inbox. */
	key: string;
}

const tellTabs = openTabChannel(() => undefined);

/**
 * Every scan that comes as a URL goes through here, on its way to the tab that runs the fight. Gives
 * nothing for one that went to a table that this device has joined, whose page has then taken over.
 */
export async function deliverScan(
	campaign: Campaign,
	url: string
): Promise<Outcome<Delivery, ScanProblem> | undefined> {
	const tag = parseTagUrl(url);
	if (!tag.ok) return tag;
	const here = await deliverOnThisDevice(campaign, url);
	if (here.ok || !isStored(INVITATION_KEY)) return here;
	const { visits } = await import('../sharing/guest/visits.svelte.ts');
	return (await visits.scan(url)) ? undefined : here;
}

async function deliverOnThisDevice(
	{ library, tab, game }: Campaign,
	url: string
): Promise<Outcome<Delivery, ScanProblem>> {
	const madeAt = game.devices.clock.now();
	const [parties, currentId] = await Promise.all([library.list('party'), library.currentPartyId()]);
	const party = parties.find(({ id }) => id === currentId);
	const match = party && findCardUrl(party.tagCards, url);
	if (!match) {
		const isKnown = parties.some(({ tagCards }) => findCardUrl(tagCards, url));
		return fail(isKnown ? 'other-party' : 'unknown-card');
	}
	if (!party.runningFight) return fail('no-fight');

	const { card, side } = match;
	const scan = { card: card.id, side, fight: party.runningFight, madeAt };
	const key = await postScan(tab.database, scan).catch(() => undefined);
	if (key === undefined) return fail('not-stored');
	tellTabs('inbox');
	return succeed({ name: nameOwner(party, card.owner), side, key });
}
