<script lang="ts">
	import GamePage from '#lib/ui/shell/GamePage.svelte';
	import StoreBanners from '#lib/ui/shell/StoreBanners.svelte';
	import StartScreen from '#lib/ui/start/StartScreen.svelte';
	import { getApp } from '#lib/ui/state/app.svelte.ts';

	const app = getApp();
	app.start();

	const loadFight = (): Promise<typeof import('#lib/ui/shell/RealFight.svelte')> =>
		import('#lib/ui/shell/RealFight.svelte');
	// Once the app is installed this costs no download, and runs while the store is being read.
	if ('serviceWorker' in navigator && navigator.serviceWorker.controller) void loadFight();
</script>

<svelte:head><title>Greenside</title></svelte:head>

<GamePage>
	<StoreBanners />
	{#if app.role === 'follower'}
		{#await import('#lib/ui/shell/FollowerView.svelte') then { default: FollowerView }}
			<FollowerView />
		{/await}
	{:else if app.game.live}
		{#await loadFight() then { default: RealFight }}
			<RealFight live={app.game.live} />
		{/await}
	{:else if app.role}
		<StartScreen />
		{#if app.endedFight}
			{const { id } = $derived(app.endedFight)}
			{#await import('#lib/ui/record/SummaryDialog.svelte') then { default: SummaryDialog }}
				<SummaryDialog
					fight={app.endedFight}
					onreopen={() => app.reopenFight(id)}
					onclose={() => (app.endedFight = undefined)}
				/>
			{/await}
		{/if}
	{/if}
</GamePage>
