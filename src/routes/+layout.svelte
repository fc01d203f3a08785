<script lang="ts">
	import '#lib/ui/kit/theme.css';
	import '#lib/ui/kit/controls.css';
	import type { Snippet } from 'svelte';
	import { on } from 'svelte/events';
	import { Campaign } from '#lib/campaign/campaign.ts';
	import { m } from '#lib/messages/messages.js';
	import { setCampaign } from '#lib/ui/kit/campaign.ts';
	import { setNotices } from '#lib/ui/kit/notices.svelte.ts';
	import { onceSettled } from '#lib/ui/kit/once-settled.ts';
	import { settings } from '#lib/ui/kit/settings.svelte.ts';
	import { watch } from '#lib/ui/kit/watch.ts';
	import { receiveScans } from '#lib/ui/scan/receive-scans.svelte.ts';
	import { resumeSharing } from '#lib/ui/sharing/entry.svelte.ts';
	import { guardData } from '#lib/ui/shell/guard-data.svelte.ts';
	import { updates } from '#lib/ui/shell/updates.svelte.ts';
	import { realDevices } from '#lib/ui/state/devices.ts';
	import { Game, setGame } from '#lib/ui/state/game.svelte.ts';

	const { children }: { children: Snippet } = $props();
	// Made here, so that the links to the sensors outlive every page.
	const campaign = setCampaign(
		watch(new Campaign((party, save) => new Game(party, realDevices(), save)))
	);
	setGame(campaign.game);
	const notices = setNotices(campaign.game.notices);
	guardData(campaign);
	receiveScans(campaign);
	resumeSharing(campaign);

	$effect(() => document.getElementById('splash')?.remove());
	$effect(() => onceSettled(() => updates.start()));
	$effect(() => on(window, 'vite:preloadError', () => notices.show(m.load_failed())));

	$effect.pre(() => {
		document.documentElement.lang = settings.locale;
		document.documentElement.dataset.theme = settings.values.theme;
	});
</script>

{@render children()}
