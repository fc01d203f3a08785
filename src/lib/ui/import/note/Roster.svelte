<!-- What a note's marks bring into the fight, with what the bestiary adds. -->
<script lang="ts">
	import type { Bestiary } from '#lib/campaign/bestiary.ts';
	import { m } from '#lib/messages/messages.js';
	import { describeCount } from '#lib/words/meters.ts';
	import GroupWords from '../../enemies/GroupWords.svelte';
	import { byKind, type Contents } from './contents.ts';

	const { contents, bestiary }: { contents: Contents; bestiary: Bestiary } = $props();
</script>

{#if contents.groups.length + contents.counters.length > 0}
	<ul class="stack" aria-label={m.note_roster()}>
		{#each byKind(contents.groups) as { group, eachHp }, index (index)}
			<li><GroupWords group={bestiary.complete(group)} {eachHp} showsGaps /></li>
		{/each}
		{#each contents.counters as clock (clock.name)}
			<li>
				<bdi class="name">{clock.name}</bdi>
				<span class="soft">
					{describeCount(clock)}{clock.secret ? ` · ${m.enemy_hidden()}` : ''}
				</span>
			</li>
		{/each}
	</ul>
{/if}

<style>
	ul {
		--gap: var(--space-1);

		padding: var(--space-2) var(--space-3);
		border: 1px solid var(--line);
		border-radius: var(--radius);
	}

	/* A row may wrap, and a line shows whose its remark is. */
	li + li {
		padding-top: var(--space-1);
		border-top: 1px solid var(--line);
	}
</style>
