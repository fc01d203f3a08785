<script lang="ts">
	import type { Cards } from '#lib/cards/cards.ts';
	import { m } from '#lib/messages/messages.js';
	import type { Portrait } from '#lib/party/portraits.ts';
	import type { PlayerView } from '#lib/rules/player-view.ts';
	import Card from '../kit/Card.svelte';
	import KeepAwake from '../kit/KeepAwake.svelte';
	import QrCode from '../kit/QrCode.svelte';
	import { settings } from '../kit/settings.svelte.ts';
	import DisplaySide from './DisplaySide.svelte';

	interface Props {
		/** None between fights. */
		view: PlayerView | undefined;
		cards?: Cards;
		portraits?: Portrait[];
		/** The last thing that the players have learnt, in a sentence. */
		told?: string;
		/** Shown as a code between fights. */
		joinLink?: string;
		/** For a screen that lies in the middle of the table, and is read from opposite sides. */
		isTwoSided?: boolean;
	}

	const { view, cards, portraits, told, joinLink, isTwoSided = false }: Props = $props();
</script>

{#if settings.values.keepAwake}<KeepAwake />{/if}

<!-- Fills its parent. -->
<div class="display">
	{#if view}
		{#if isTwoSided}
			<div class="side opposite" aria-hidden="true">
				<DisplaySide {view} {cards} {portraits} {told} />
			</div>
		{/if}
		<div class="side"><DisplaySide {view} {cards} {portraits} {told} /></div>
	{:else}
		<div class="between">
			<div class="row"><Card colour="green" /><Card colour="red" tapped /></div>
			<h1>{joinLink ? m.display_join() : m.display_waiting()}</h1>
			{#if joinLink}<div class="code"><QrCode text={joinLink} label={m.display_join()} /></div>{/if}
		</div>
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

	.between {
		--card-size: 14vmin;
		display: grid;
		place-content: center;
		justify-items: center;
		gap: 3vmin;
		padding: var(--space-4);
	}

	h1 {
		font-size: max(var(--text-xl), 7vmin);
		text-align: center;
	}

	.code {
		width: 55vmin;
		overflow: hidden;
		border-radius: var(--radius);
	}
</style>
