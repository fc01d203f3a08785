/** All that the rest of the app knows of sharing. The rest of its code is loaded once it is used. */
import type { App } from '../state/app.svelte.ts';
import type { Hosting } from './host/hosting.svelte.ts';

export const ROOM_KEY = 'greenside-room';
export const INVITATION_KEY = 'greenside-invitation';

export const sharing = $state<{ hosting?: Hosting }>({});

export async function loadHosting(app: App): Promise<Hosting> {
	const { Hosting } = await import('./host/hosting.svelte.ts');
	return (sharing.hosting ??= new Hosting(app));
}

/** Goes on sharing after a reload, in whichever tab owns the table. */
export function resumeSharing(app: App): void {
	$effect(() => {
		if (app.game.isActive && isStored(ROOM_KEY)) void loadHosting(app);
	});
}

export function isStored(key: string): boolean {
	try {
		return localStorage.getItem(key) !== null;
	} catch {
		return false;
	}
}
