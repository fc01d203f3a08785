/** All that the rest of the app knows of sharing. The rest of its code is loaded once it is used. */
import type { Campaign } from '#lib/campaign/campaign.ts';
import type { Hosting } from './host/hosting.svelte.ts';

export const ROOM_KEY = 'greenside-room';
export const INVITATION_KEY = 'greenside-invitation';

export const sharing = $state<{ hosting?: Hosting }>({});

export async function loadHosting(campaign: Campaign): Promise<Hosting> {
	const { Hosting } = await import('./host/hosting.svelte.ts');
	return (sharing.hosting ??= new Hosting(campaign));
}

/** Goes on sharing after a reload, in whichever tab owns the table. */
export function resumeSharing(campaign: Campaign): void {
	$effect(() => {
		if (campaign.game.isActive && isStored(ROOM_KEY)) void loadHosting(campaign);
	});
}

export function isStored(key: string): boolean {
	try {
		return localStorage.getItem(key) !== null;
	} catch {
		return false;
	}
}
