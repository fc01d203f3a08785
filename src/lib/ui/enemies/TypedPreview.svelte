<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import type { Outcome } from '#lib/outcome.ts';
	import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';
	import GroupWords from './GroupWords.svelte';

	/** None while nothing is typed. */
	const { reading }: { reading?: Outcome<EnemyGroup[], string> } = $props();
</script>

<div class="stack" role="group" aria-label={m.enemies_understood()}>
	{#if !reading}
		<p class="soft">{m.enemies_grammar()}</p>
	{:else if reading.ok}
		{#each reading.value as group, index (index)}<GroupWords {group} />{/each}
	{:else}
		<p class="soft">{reading.problem}</p>
	{/if}
</div>

<style>
	div {
		--gap: 0.3rem;

		/* Two lines, so that the buttons below stay put as the typing starts. */
		min-height: 3.5rem;
	}
</style>
