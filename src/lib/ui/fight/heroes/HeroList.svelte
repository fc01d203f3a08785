<script lang="ts">
	import type { Snippet } from 'svelte';
	import { m } from '#lib/messages/messages.js';

	interface Props {
		count: number;
		/** Whether the heroes have the screen to themselves. */
		isAlone: boolean;
		/** On a phone, a large party makes room while the enemies act. Its order stays. */
		givesWay: boolean;
		children: Snippet;
	}

	const { count, isAlone, givesWay, children }: Props = $props();
	/** More than these would be too narrow side by side on a tablet. */
	const MOST_SIDE_BY_SIDE = 6;
	const MOST_BESIDE_ENEMIES = 4;
</script>

<ul
	class={{
		alone: isAlone,
		gallery: isAlone && count <= MOST_SIDE_BY_SIDE,
		compact: givesWay && count > MOST_BESIDE_ENEMIES
	}}
	style:--count={count}
	aria-label={m.heroes()}
>
	{@render children()}
</ul>

<style>
	ul {
		position: relative;
		display: grid;
		flex: 0 1 auto;
		grid-auto-rows: max-content;
		gap: 2px 0.4rem;
		min-height: 3.4rem;
		margin: 0;
		padding: 0;
		overflow-y: auto;
		scrollbar-width: thin;
		list-style: none;

		@container screen (width < 760px) {
			&.compact {
				grid-template-columns: repeat(auto-fill, minmax(10.4rem, 1fr));
				column-gap: 2px;
			}
		}

		@container screen (width >= 760px) and (height >= 480px) {
			--seat-height: clamp(3.2rem, (100cqh - 20.5rem) / var(--count) - 0.4rem, 5.6rem);
			flex: 1.15 1 0;
			gap: 0.4rem;

			&.alone {
				--seat-height: 5rem;
				grid-template-columns: repeat(auto-fill, minmax(22rem, 1fr));
			}

			&.gallery {
				grid-template: minmax(min-content, 1fr) / repeat(var(--count), minmax(0, 16rem));
				justify-content: center;
			}
		}
	}
</style>
