<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { actionsLeft, findEnemy } from '#lib/rules/fight.ts';
	import Icon from '../kit/Icon.svelte';
	import type { VirtualTable } from './virtual-table.svelte.ts';
	import type { OnUse } from './words.ts';

	const { table, onuse }: { table: VirtualTable; onuse: OnUse } = $props();
	const { phase } = $derived(table.live.view.order);
	/** Enemies who join later have none. */
	const tokens = $derived(
		table.live.fight.enemies.filter(({ id }) => findEnemy(table.live.log.start, id))
	);
</script>

<div class="row wrap">
	<div class="row grow" data-repeats role="group" aria-label={m.virtual_tokens()}>
		{#each tokens as enemy (enemy.id)}
			<button
				class={['grow', 'token', { primary: phase === 'enemies' && actionsLeft(enemy) > 0 }]}
				disabled={enemy.out}
				onclick={() => {
					onuse(enemy.actions.length > 1 ? m.virtual_token_remark : undefined);
					table.scanToken(enemy.id);
				}}
			>
				<Icon name="tag" /><span class="one-line">{enemy.name}</span>
			</button>
		{/each}
	</div>
	<div class="row grow">
		<button
			class={['grow', { primary: phase === 'end' }]}
			onclick={() => {
				onuse();
				table.straighten();
			}}
		>
			{m.virtual_straighten()}
		</button>
		<button
			class="grow"
			onclick={() => {
				onuse(m.virtual_bump_remark);
				table.shake('table-bump');
			}}
		>
			{m.virtual_bump()}
		</button>
	</div>
</div>

<style>
	.row {
		gap: 0.35rem;
	}

	.row.grow {
		flex-basis: auto;
	}

	button {
		flex-basis: auto;
		gap: 0.1em;
		padding-inline: 0.5em;
	}

	.token {
		border-radius: var(--touch);
	}
</style>
