import { on } from 'svelte/events';
import type { Campaign } from '#lib/campaign/campaign.ts';

/** Whether the browser has kept its right to erase the store when the disk runs low. */
export const persistence = $state({ isDenied: false });

/** Guards the campaign against the page being left, and against the browser's clearing up. */
export function guardData({ tab, game, encounters }: Campaign): void {
	const { store } = tab;
	$effect(() => on(window, 'pagehide', () => store.keepSpare()));
	// A phone kills a page in the background with no further event.
	$effect(() => on(document, 'visibilitychange', () => store.keepSpare()));

	const isAtRisk = $derived(tab.isAtRisk);
	$effect(() =>
		isAtRisk ? on(window, 'beforeunload', (event) => event.preventDefault()) : undefined
	);

	// Firefox puts the question to the user, so it waits until there is something to keep.
	const hasData = $derived(game.isActive && game.party.members.length + encounters.all.length > 0);
	let hasAsked = false;
	$effect(() => {
		if (!hasData || hasAsked) return;
		hasAsked = true;
		void askToPersist().then((isGranted) => (persistence.isDenied = !isGranted));
	});
}

/** Over plain HTTP there is nobody to ask. */
async function askToPersist(): Promise<boolean> {
	return (navigator.storage as StorageManager | undefined)?.persist().catch(() => false) ?? false;
}
