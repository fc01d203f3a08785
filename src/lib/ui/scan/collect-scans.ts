import type { Campaign } from '#lib/campaign/campaign.ts';
import { type Receipt, takeScans, type WaitingScan } from '#lib/storage/scan-inbox.ts';
import { openTabChannel } from '#lib/storage/tabs.ts';
import { describeLastStep } from '#lib/words/events.ts';
import { describeTurn } from '#lib/words/turn.ts';

/** Applies the waiting scans whenever a tab announces one, or `collect` is called. */
export function watchInbox({ tab: { store }, game }: Campaign): { collect: () => void } {
	let queue = Promise.resolve();

	function apply({ card: id, side, fight, madeAt }: WaitingScan): Receipt {
		const { tagCards, runningFight } = game.party;
		const card = tagCards.find((each) => each.id === id);
		const { live } = game;
		if (!live || fight !== runningFight) return { outcome: 'no-fight' };
		const outcome = card ? game.hardware.tags.scan({ card, side }, madeAt) : 'not-in-fight';
		const event = outcome === 'counted' ? describeLastStep(live.log) : undefined;
		return { outcome, event, now: describeTurn(live.fight).now };
	}

	function collect(): void {
		queue = queue.then(() => takeScans(store, () => game.isActive, apply)).catch(reportError);
	}

	openTabChannel((news) => news === 'inbox' && collect());
	// In case the news came while this tab was frozen, and was lost.
	document.addEventListener('visibilitychange', collect);
	return { collect };
}
