<script lang="ts">
	import '#lib/ui/kit/theme.css';
	import '#lib/ui/kit/controls.css';
	import type { Snippet } from 'svelte';
	import { on } from 'svelte/events';
	import { Campaign } from '#lib/campaign/campaign.ts';
	import { realDevices } from '#lib/devices/devices.ts';
	import { m } from '#lib/messages/messages.js';
	import { announceTags } from '#lib/ui/devices/announce-tags.ts';
	import { setCampaign } from '#lib/ui/kit/campaign.ts';
	import { ignoreDoubleTaps } from '#lib/ui/kit/double-tap.ts';
	import { Notices, setNotices } from '#lib/ui/kit/notices.svelte.ts';
	import { onceSettled } from '#lib/ui/kit/once-settled.ts';
	import { settings } from '#lib/ui/kit/settings.svelte.ts';
	import { watch } from '#lib/ui/kit/watch.ts';
	import { guardData } from '#lib/ui/page/guard-data.svelte.ts';
	import { receiveScans } from '#lib/ui/scan/receive-scans.svelte.ts';
	import { updates } from '#lib/ui/settings/updates.svelte.ts';
	import { resumeSharing } from '#lib/ui/sharing/host/entry.svelte.ts';

	const { children }: { children: Snippet } = $props();
	// Made here, so that the links to the sensors outlive every page.
	const devices = realDevices();
	const campaign = setCampaign(watch(new Campaign(devices)));
	const notices = setNotices(new Notices(devices.clock));
	announceTags(campaign.game.hardware, notices);
	guardData(campaign);
	receiveScans(campaign, notices);
	resumeSharing(campaign, notices);

	$effect(() => document.getElementById('splash')?.remove());
	$effect(ignoreDoubleTaps);
	$effect(() => onceSettled(() => updates.start()));
	$effect(() => on(window, 'vite:preloadError', () => notices.show(m.load_failed())));

	$effect.pre(() => {
		document.documentElement.lang = settings.locale;
		document.documentElement.dataset.theme = settings.values.theme;
	});
</script>

{@render children()}
