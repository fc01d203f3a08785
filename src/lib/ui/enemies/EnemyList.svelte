<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { countEnemies, type EnemyGroup } from '#lib/rules/enemy-groups.ts';
	import { describeGroup } from '#lib/words/enemy-groups.ts';
	import Icon from '../kit/Icon.svelte';
	import type { Notices } from '../state/notices.svelte.ts';

	interface Props {
		groups: EnemyGroup[];
		notices: Notices;
		onchange: (groups: EnemyGroup[]) => void;
	}

	const { groups, notices, onchange }: Props = $props();
	let isAdding = $state(false);

	function remove(group: EnemyGroup): void {
		onchange(groups.filter((other) => other !== group));
		const run = (): void => onchange([...groups, group]);
		notices.show(m.removed({ name: group.name }), { label: m.undo(), run });
	}
</script>

<div class="row wrap">
	{#each groups as group (group)}
		<button onclick={() => remove(group)}>
			<span class="unseen">{m.remove()}</span>
			<span class="one-line">{describeGroup(group)}</span><Icon name="close" />
		</button>
	{/each}
	<button onclick={() => (isAdding = true)}><Icon name="plus" />{m.add_enemies()}</button>
</div>

{#if isAdding}
	{#await import('./AddEnemiesDialog.svelte') then { default: AddEnemiesDialog }}
		<AddEnemiesDialog
			present={countEnemies(groups)}
			onadd={(added: EnemyGroup[]) => onchange([...groups, ...added])}
			onclose={() => (isAdding = false)}
		/>
	{/await}
{/if}
