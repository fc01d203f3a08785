<script lang="ts">
	import { bestiaryOf } from '#lib/campaign/bestiary.ts';
	import { m } from '#lib/messages/messages.js';
	import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';
	import { countEnemies } from '#lib/rules/limits.ts';
	import { isolate } from '#lib/words/isolate.ts';
	import { checkRoom } from '#lib/words/roster-problems.ts';
	import { getCampaign } from '../kit/campaign.ts';
	import Icon from '../kit/Icon.svelte';
	import EnemyDialog from './EnemyDialog.svelte';
	import GroupWords from './GroupWords.svelte';

	const { groups, onchange }: { groups: EnemyGroup[]; onchange: (groups: EnemyGroup[]) => void } =
		$props();
	const bestiary = bestiaryOf(getCampaign().library);
	let editedAt = $state(-1);
	const edited = $derived(groups[editedAt]);

	function save(group: EnemyGroup): string | undefined {
		const problem = checkRoom([group], countEnemies(groups.toSpliced(editedAt, 1)));
		if (problem) return problem;
		void bestiary.read().then(() => bestiary.keep([group]));
		onchange(groups.with(editedAt, group));
		return undefined;
	}
</script>

<ul class="stack">
	{#each groups as group, index (index)}
		<li class="row">
			<button class="quiet grow" aria-haspopup="dialog" onclick={() => (editedAt = index)}>
				<span class="grow"><GroupWords {group} /></span>
				<span class="verb">{m.import_correct()}</span>
			</button>
			<button
				class="quiet icon"
				aria-label="{m.remove()}: {isolate(group.name)}"
				onclick={() => onchange(groups.toSpliced(index, 1))}
			>
				<Icon name="close" />
			</button>
		</li>
	{/each}
</ul>

{#if edited}
	<EnemyDialog
		enemy={edited}
		onsave={(enemy, count) => save({ ...enemy, count })}
		onclose={() => (editedAt = -1)}
	/>
{/if}

<style>
	ul {
		--gap: 0.3rem;
	}

	li {
		gap: 0;
		border: 1px solid var(--line);
		border-radius: var(--radius);
		background: var(--raised);
	}

	button.grow {
		padding-block: 0.4rem;
	}

	.verb {
		flex: none;
		color: var(--gold);
		font-size: 0.9rem;
	}
</style>
