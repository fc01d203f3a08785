<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { countEnemies, type EnemyGroup } from '#lib/rules/enemy-groups.ts';
	import { describeGroup } from '#lib/words/enemy-groups.ts';
	import Icon from '../kit/Icon.svelte';

	const { groups, onchange }: { groups: EnemyGroup[]; onchange: (groups: EnemyGroup[]) => void } =
		$props();
	let isAdding = $state(false);
	/** The list before each removal, since the last addition. */
	let earlier = $state.raw<EnemyGroup[][]>([]);

	function remove(group: EnemyGroup): void {
		earlier = [groups, ...earlier];
		onchange(groups.filter((other) => other !== group));
	}

	function undo(): void {
		const [last, ...rest] = earlier;
		earlier = rest;
		if (last) onchange(last);
	}

	function add(added: EnemyGroup[]): void {
		earlier = [];
		onchange([...groups, ...added]);
	}
</script>

<div class="row wrap">
	{#each groups as group, index (index)}
		<button onclick={() => remove(group)}>
			<span class="unseen">{m.remove()}</span>
			<span>{describeGroup(group)}</span><Icon name="close" />
		</button>
	{/each}
	<button onclick={() => (isAdding = true)}><Icon name="plus" />{m.add_enemies()}</button>
	{#if earlier.length > 0}
		<button class="quiet" onclick={undo}><Icon name="undo" />{m.undo()}</button>
	{/if}
</div>

{#if isAdding}
	{#await import('./AddEnemiesDialog.svelte') then { default: AddEnemiesDialog }}
		<AddEnemiesDialog
			present={countEnemies(groups)}
			onadd={add}
			onclose={() => (isAdding = false)}
		/>
	{/await}
{/if}
