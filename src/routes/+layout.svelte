<script lang="ts">
	import '#lib/ui/kit/theme.css';
	import '#lib/ui/kit/controls.css';
	import type { Snippet } from 'svelte';
	import { on } from 'svelte/events';
	import { m } from '#lib/messages/messages.js';
	import { setNotices } from '#lib/ui/kit/notices.svelte.ts';
	import { onceSettled } from '#lib/ui/kit/once-settled.ts';
	import { settings } from '#lib/ui/kit/settings.svelte.ts';
	import { receiveScans } from '#lib/ui/scan/receive-scans.svelte.ts';
	import { resumeSharing } from '#lib/ui/sharing/entry.svelte.ts';
	import { updates } from '#lib/ui/shell/updates.svelte.ts';
	import { App, setApp } from '#lib/ui/state/app.svelte.ts';
	import { setGame } from '#lib/ui/state/game.svelte.ts';

	const { children }: { children: Snippet } = $props();
	// Made here, so that the links to the sensors outlive every page.
	const app = setApp(new App());
	setGame(app.game);
	setNotices(app.game.notices);
	receiveScans(app);
	resumeSharing(app);

	$effect(() => document.getElementById('splash')?.remove());
	$effect(() => onceSettled(() => updates.start()));
	$effect(() => on(window, 'vite:preloadError', () => app.game.notices.show(m.load_failed())));

	$effect.pre(() => {
		document.documentElement.lang = settings.locale;
		document.documentElement.dataset.theme = settings.values.theme;
	});
</script>

{@render children()}
