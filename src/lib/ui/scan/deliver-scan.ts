import { findCardUrl } from '#lib/formats/card-url.ts';
import { parseTagUrl, type TagUrlProblem } from '#lib/formats/tag-url.ts';
import { m } from '#lib/messages/messages.js';
import { fail, succeed, type Outcome } from '#lib/outcome.ts';
import type { Side } from '#lib/party/tags.ts';
import { postScan } from '#lib/storage/scan-inbox.ts';
import { openTabChannel } from '#lib/storage/tabs.ts';
import { nameOwner } from '#lib/words/owners.ts';
import { INVITATION_KEY, isStored } from '../sharing/entry.svelte.ts';
import type { App } from '../state/app.svelte.ts';

export type ScanProblem =
	TagUrlProblem | 'unknown-card' | 'other-party' | 'no-fight' | 'not-stored';

export interface Delivery {
	name: string;
	side: Side;
	/** Where it waits in the inbox. */
	key: string;
}

const tellTabs = openTabChannel(() => undefined);

/**
 * Every scan that comes as a URL goes through here, on its way to the tab that runs the fight. Gives
 * nothing for one that went to a table that this device has joined, whose page has then taken over.
 */
export async function deliverScan(
	app: App,
	url: string
): Promise<Outcome<Delivery, ScanProblem> | undefined> {
	const tag = parseTagUrl(url);
	if (!tag.ok) return tag;
	const here = await deliverOnThisDevice(app, url);
	if (here.ok || here.problem !== 'unknown-card' || !isStored(INVITATION_KEY)) return here;
	const { visits } = await import('../sharing/visits.svelte.ts');
	return (await visits.scan(url)) ? undefined : here;
}

async function deliverOnThisDevice(
	{ library, database, game }: App,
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
	const key = await postScan(database, scan).catch(() => undefined);
	if (key === undefined) return fail('not-stored');
	tellTabs('inbox');
	return succeed({ name: nameOwner(party, card.owner), side, key });
}

export function describeScanProblem(problem: ScanProblem): string {
	return {
		foreign: m.scan_link_damaged,
		damaged: m.scan_link_damaged,
		'newer-version': m.scan_link_newer,
		'unknown-card': m.scan_unknown_card,
		'other-party': m.scan_other_party,
		'no-fight': m.scan_no_fight,
		'not-stored': m.scan_not_stored
	}[problem]();
}
