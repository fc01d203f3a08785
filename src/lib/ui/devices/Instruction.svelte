<script lang="ts">
	import { getContext } from 'svelte';
	import { type Ask, ON_ASK, type OnAsk } from './asks.ts';

	const { text, asks }: { text: string; asks: Ask } = $props();
	const onAsk = getContext<OnAsk | undefined>(ON_ASK);
	$effect(() => onAsk?.(asks));
</script>

<p role="status">{text}</p>

<style>
	p {
		font-size: 1.15rem;
		text-align: center;

		~ :global(p) {
			text-align: center;
		}
	}
</style>
