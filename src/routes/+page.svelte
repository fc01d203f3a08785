<script lang="ts">
	import GameOverlays from '#lib/ui/shell/GameOverlays.svelte';
	import StartScreen from '#lib/ui/start/StartScreen.svelte';
	import { getApp } from '#lib/ui/state/app.svelte.ts';

	const app = getApp();
	app.start();
</script>

<svelte:head><title>Greenside</title></svelte:head>

<main>
	<GameOverlays />
	{#if app.game.live}
		{#await import('#lib/ui/shell/RealFight.svelte') then { default: RealFight }}
			<RealFight live={app.game.live} />
		{/await}
	{:else if app.role}
		<StartScreen />
	{/if}
</main>

<style>
	main {
		height: 100dvh;
		overflow-y: auto;
		scroll-padding-bottom: 5rem;
	}
</style>
