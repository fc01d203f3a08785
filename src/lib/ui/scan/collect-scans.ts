import type { Campaign } from '#lib/campaign/campaign.ts';
import { takeScans, type WaitingScan } from '#lib/storage/scan-inbox.ts';
import { openTabChannel } from '#lib/storage/tabs.ts';

/** Applies the waiting scans whenever a tab announces one, or `collect` is called. */
export function watchInbox({ tab: { store }, game }: Campaign): { collect: () => void } {
	let queue = Promise.resolve();

	function apply({ card: id, side, fight, madeAt }: WaitingScan): void {
		const { tagCards, runningFight } = game.party;
		const card = tagCards.find((each) => each.id === id);
		if (card && game.live && fight === runningFight) game.scans.apply({ card, side }, madeAt);
	}

	function collect(): void {
		queue = queue.then(() => takeScans(store, () => game.isActive, apply)).catch(reportError);
	}

	openTabChannel((news) => news === 'inbox' && collect());
	// In case the news came while this tab was frozen, and was lost.
	document.addEventListener('visibilitychange', collect);
	return { collect };
}
