<!-- Shows how each word of a typed or imported enemy was understood. -->
<script lang="ts">
	import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';
	import { listTraits } from '#lib/words/enemy-groups.ts';

	const { group }: { group: EnemyGroup } = $props();
</script>

<span class="words">
	<span><span class="trait count">{group.count}×</span> <bdi class="name">{group.name}</bdi></span>
	{#each listTraits(group) as trait (trait)}<span class="trait">{trait}</span>{/each}
	{#if group.note}<bdi class="soft">{group.note}</bdi>{/if}
</span>

<style>
	.words {
		display: flex;
		flex-wrap: wrap;
		align-items: baseline;
		gap: 0.2rem 0.4rem;
		font-weight: 400;
		text-align: start;
	}

	.trait {
		padding: 0.1rem 0.45rem;
		border: 1px solid var(--line);
		border-radius: 1rem;
		background: var(--lit);
		font-size: 0.85rem;
	}

	.count {
		display: inline-block;
		margin-right: 0.15rem;
	}
</style>
