<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import type { Portrait } from '#lib/party/portraits.ts';
	import type { PlayerView } from '#lib/rules/player-view.ts';
	import KeepAwake from '../kit/KeepAwake.svelte';
	import { settings } from '../kit/settings.svelte.ts';
	import DisplaySide from './DisplaySide.svelte';

	interface Props {
		/** None between fights. */
		view: PlayerView | undefined;
		portraits?: Portrait[];
		/** For a screen that lies in the middle of the table, and is read from opposite sides. */
		isTwoSided?: boolean;
	}

	const { view, portraits, isTwoSided = false }: Props = $props();
</script>

{#if settings.values.keepAwake}<KeepAwake />{/if}

<!-- Fills its parent. -->
<div class="display">
	{#if view}
		{#if isTwoSided}
			<div class="side opposite" aria-hidden="true"><DisplaySide {view} {portraits} /></div>
		{/if}
		<div class="side"><DisplaySide {view} {portraits} /></div>
	{:else}
		<h1>{m.display_waiting()}</h1>
	{/if}
</div>

<style>
	.display {
		display: grid;
		flex: 1 1 0;
		grid-auto-rows: minmax(0, 1fr);
		min-height: 0;
		height: 100%;
	}

	.side {
		container: screen / size;
	}

	.opposite {
		border-top: 1px solid var(--line);
		rotate: 180deg;
	}

	h1 {
		place-self: center;
		padding: 1rem;
		color: var(--soft-ink);
		font-size: clamp(1.5rem, 5vw, 6rem);
		text-align: center;
	}
</style>
