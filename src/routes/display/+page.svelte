<script lang="ts">
	import { page } from '$app/state';
	import { m } from '#lib/messages/messages.js';
	import { playerView } from '#lib/rules/player-view.ts';
	import DisplayScreen from '#lib/ui/display/DisplayScreen.svelte';
	import { getApp } from '#lib/ui/state/app.svelte.ts';

	const app = getApp();
	app.watch();
	const view = $derived(app.game.live && playerView(app.game.live.fight));
</script>

<svelte:head><title>{m.display()} · Greenside</title></svelte:head>

<main><DisplayScreen {view} isTwoSided={page.url.searchParams.has('centre')} /></main>

<style>
	main {
		height: 100dvh;
	}
</style>
