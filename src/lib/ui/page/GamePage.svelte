<script lang="ts">
	import type { Snippet } from 'svelte';
	import type { Hardware } from '#lib/game/hardware.ts';
	import Overlays from '../devices/Overlays.svelte';

	const { hardware, children }: { hardware: Hardware; children: Snippet } = $props();
</script>

<main>
	<Overlays {hardware} />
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
