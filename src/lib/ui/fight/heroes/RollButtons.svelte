<script lang="ts">
	import type { PlainResult } from '#lib/words/games.ts';
	import ColourMark from '../../kit/ColourMark.svelte';

	interface Props {
		/** What a press will record, in a word or two. */
		meaning: string;
		labels: Record<PlainResult, string>;
		hasPartial: boolean;
		isLit: boolean;
		onroll: (result: PlainResult) => void;
	}

	const { meaning, labels, hasPartial, isLit, onroll }: Props = $props();
	const LOOKS = { success: 'green', partial: 'between', failure: 'red' } as const;
</script>

{#snippet button(result: PlainResult)}
	<button class={isLit ? LOOKS[result] : 'unlit'} onclick={() => onroll(result)}>
		<span class="sign" aria-hidden="true">
			{#if result !== 'partial'}<ColourMark colour={LOOKS[result]} />{/if}
		</span>
		<span class="words">{labels[result]} <small>{meaning}</small></span>
	</button>
{/snippet}

<div class={{ three: hasPartial }}>
	{@render button('success')}
	{#if hasPartial}{@render button('partial')}{/if}
	{@render button('failure')}
</div>

<style>
	div {
		--usual-width: 5.3em;
		display: flex;
		gap: 3px;
		font-size: 0.875em;
	}

	.three {
		--usual-width: 5.7em;
		font-size: 0.72em;
	}

	/* Wide enough for every meaning, so that it keeps its place when that changes. */
	button {
		flex: 1 0 auto;
		min-width: var(--roll-width, var(--usual-width));
		min-height: max(var(--touch), 3em);
		padding: 0 1px;
		border-color: transparent;
		white-space: nowrap;
	}

	.between {
		background: var(--partial);
		color: #fff;
	}

	.unlit {
		border-color: var(--line);
		color: var(--soft-ink);
	}

	:where(.sign) {
		display: none;
		font-size: 1.1rem;
	}

	small {
		display: block;
		font-size: 0.78em;
		font-weight: 400;
	}
</style>
