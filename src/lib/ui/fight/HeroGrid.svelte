<script lang="ts">
	import type { Snippet } from 'svelte';
	import { m } from '#lib/messages/messages.js';

	const { count, children }: { count: number; children: Snippet } = $props();
	/** More than these would be too narrow side by side on a tablet. */
	const MOST_SIDE_BY_SIDE = 6;
</script>

<ul class={{ few: count <= MOST_SIDE_BY_SIDE }} aria-label={m.heroes()}>
	{@render children()}
</ul>

<style>
	ul {
		display: grid;
		flex: 0 1 auto;
		grid-auto-rows: 3.75rem;
		grid-template-columns: repeat(auto-fill, minmax(min(100%, 19.5rem), 1fr));
		gap: 0.25rem 0.5rem;
		margin: 0;
		padding: 0 var(--edge);
		overflow-y: auto;
		list-style: none;

		@container screen (width >= 640px) and (height < 480px) {
			grid-area: 1 / 2 / -1;
			padding-block: 0.25rem;
		}

		@container screen (width >= 900px) and (height >= 640px) {
			/* Not by its content: to measure that, each layout would restyle every seat twice. */
			flex: 8 1 0;
			grid-auto-rows: minmax(3.75rem, 1fr);
			grid-template-columns: repeat(3, 1fr);

			&.few {
				grid-auto-columns: minmax(0, 16rem);
				grid-auto-flow: column;
				grid-template-columns: none;
				justify-content: center;
			}
		}
	}
</style>
