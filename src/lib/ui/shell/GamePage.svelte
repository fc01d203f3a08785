<script lang="ts">
	import type { Snippet } from 'svelte';
	import GameOverlays from './GameOverlays.svelte';

	const { children }: { children: Snippet } = $props();
</script>

<main>
	<GameOverlays />
	{@render children()}
</main>

<style>
	main {
		position: relative;
		display: flex;
		flex-direction: column;
		height: 100dvh;
		overflow-y: auto;
		/* Keeps what has the focus from under the start button. */
		scroll-padding-bottom: 5rem;
	}
</style>
