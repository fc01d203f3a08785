<!-- A list of any length: it gets a search field once it is long, and shows a page at a time. -->
<script lang="ts" generics="Item extends { name: string }">
	import type { Snippet } from 'svelte';
	import type { NameIndex } from '#lib/campaign/search.ts';
	import { m } from '#lib/messages/messages.js';

	interface Props {
		index: NameIndex<Item>;
		/** Of the search field. */
		label: string;
		/** How many show at first. */
		few: number;
		children: Snippet<[shown: Item[]]>;
		/** More buttons, for all that the search has found. */
		tools?: Snippet<[found: Item[], isSearched: boolean]>;
	}

	const { index, label, few, children, tools }: Props = $props();
	const PAGE = 50;
	let typed = $state('');
	let more = $state(0);
	const found = $derived(index.search(typed));
	const rest = $derived(found.length - few - more);
</script>

<div class="stack">
	{#if index.all.length > few || typed}
		<input
			type="search"
			aria-label={label}
			placeholder={label}
			bind:value={typed}
			oninput={() => (more = 0)}
		/>
		<p class={found.length > 0 ? 'unseen' : 'soft'} role="status">
			{typed && m.search_found({ count: found.length })}
		</p>
	{/if}
	{@render children(found.slice(0, few + more))}
	{#if rest > 0 || tools}
		<div class="row wrap">
			{#if rest > 0}
				<button class="filled" onclick={() => (more += PAGE)}>
					{m.show_more({ count: rest })}
				</button>
			{/if}
			{@render tools?.(found, typed !== '')}
		</div>
	{/if}
</div>
