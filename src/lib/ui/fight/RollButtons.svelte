<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { isDoubleTap } from '../kit/double-tap.ts';

	interface Props {
		/** What a press will record, in a word or two. */
		meaning: string;
		isLit: boolean;
		onroll: (result: 'success' | 'failure') => void;
	}

	const { meaning, isLit, onroll }: Props = $props();

	function roll(result: 'success' | 'failure'): void {
		if (!isDoubleTap()) onroll(result);
	}
</script>

<div class="roll">
	<button class={{ green: isLit }} onclick={() => roll('success')}>
		{m.success()} <small class="steady">{meaning}</small>
	</button>
	<button class={{ red: isLit }} onclick={() => roll('failure')}>
		{m.failure()} <small class="steady">{meaning}</small>
	</button>
</div>

<style>
	.roll {
		display: grid;
		grid-template-columns: 1fr 1fr;
		gap: 0.25rem;

		&:lang(cs) {
			grid-template-columns: 0.9fr 1.1fr;
			font-size: 0.95em;
		}
	}

	button {
		display: block;
		min-height: 3.4em;
		padding: 0;
		font-size: 0.875em;
		white-space: nowrap;

		&:not(.green, .red) {
			color: var(--soft-ink);
		}
	}

	small {
		display: block;
		height: 1lh;
		font-size: 0.85em;
		font-weight: 400;
	}
</style>
