<!-- Shows how each word of a typed or imported enemy was understood. -->
<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';
	import { listTraits } from '#lib/words/enemy-groups.ts';

	interface Props {
		group: EnemyGroup;
		/** The hit points of each head, where they differ. */
		eachHp?: string;
		/** Whether it says what a file did not give. */
		showsGaps?: boolean;
	}

	const { group, eachHp, showsGaps = false }: Props = $props();
	const gap = $derived(
		group.hp === undefined
			? group.ac === undefined
				? m.gap_both()
				: m.gap_hp()
			: group.ac === undefined && m.gap_ac()
	);
</script>

<span class="words">
	<span><span class="trait count">{group.count}×</span> <bdi class="name">{group.name}</bdi></span>
	{#each listTraits({ ...group, hitDice: eachHp ?? group.hitDice }) as trait (trait)}<span
			class="trait"
		>
			{trait}
		</span>{/each}
	{#if showsGaps && gap}<span class="trait gap">{gap}</span>{/if}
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
		overflow-wrap: anywhere;
	}

	.trait {
		padding: 0.1rem 0.45rem;
		border: 1px solid var(--line);
		border-radius: 1rem;
		background: var(--lit);
		font-size: 0.85rem;
	}

	.gap {
		border-style: dashed;
		background: none;
		color: var(--soft-ink);
	}

	.count {
		display: inline-block;
		margin-right: 0.15rem;
	}
</style>
