import type { Campaign } from '#lib/campaign/campaign.ts';
import type { Notices } from '../kit/notices.svelte.ts';

/**
 * A launch this early is the one that opened the page, which has its URL already. Before version
 * 146, Chrome also repeats the last launch after every reload.
 */
const OWN_LAUNCH_MS = 1000;

interface LaunchQueue {
	setConsumer(consumer: (launch: { targetURL?: string }) => void): void;
}

const loadLaunches = (): Promise<typeof import('./take-launch.ts')> => import('./take-launch.ts');

/** Takes the scans that come as URLs: those left by other tabs, and an installed app's launches. */
export function receiveScans(campaign: Campaign, notices: Notices): void {
	const { game } = campaign;
	const isExpectingScans = $derived(game.isActive && game.party.tagCards.length > 0);
	const live = $derived(game.live);
	let inbox: Promise<{ collect: () => void }> | undefined;
	$effect(() => {
		if (!isExpectingScans || !live) return;
		inbox ??= import('./collect-scans.ts').then(({ watchInbox }) => watchInbox(campaign));
		void inbox.then(({ collect }) => collect());
	});

	if (matchMedia('(display-mode: standalone)').matches)
		void loadLaunches().then(({ catchLaunches }) => catchLaunches(campaign, notices));

	const startedMs = performance.now();
	(window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(({ targetURL }) => {
		if (!targetURL || performance.now() - startedMs < OWN_LAUNCH_MS) return;
		void loadLaunches().then(({ takeLaunch }) => takeLaunch(campaign, notices, targetURL));
	});
}
