<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { findSerial } from '#lib/party/tags.ts';
	import { actionsLeft, findEnemy } from '#lib/rules/fight.ts';
	import Icon from '../kit/Icon.svelte';
	import { SPARE_TAG, type VirtualTable } from './virtual-table.svelte.ts';
	import type { OnUse } from './words.ts';

	const { table, onuse }: { table: VirtualTable; onuse: OnUse } = $props();
	const isDue = $derived(table.live.view.order.phase === 'enemies' && !table.asked);
	/** Enemies who join later have none. */
	const tokens = $derived(
		table.live.fight.enemies.filter(({ id }) => findEnemy(table.live.log.start, id))
	);
	const isSparePaired = $derived(findSerial(table.game.party.tagCards, SPARE_TAG) !== undefined);

	function scan(serial: string, remark?: () => string): void {
		onuse(table.asked ? undefined : remark);
		table.scanToken(serial);
	}
</script>

<div class="row wrap" data-repeats role="group" aria-label={m.virtual_tokens()}>
	{#each tokens as enemy (enemy.id)}
		<button
			class={{ primary: isDue && actionsLeft(enemy) > 0 }}
			disabled={enemy.out}
			onclick={() => scan(enemy.id, enemy.actions.length > 1 ? m.virtual_token_remark : undefined)}
		>
			<Icon name="tag" /><span>{enemy.name}</span>
		</button>
	{/each}
	<button onclick={() => scan(SPARE_TAG, isSparePaired ? undefined : m.virtual_spare_remark)}>
		<Icon name="tag" /><span>{m.virtual_spare()}</span>
	</button>
</div>

<style>
	.row {
		flex: 1 1 auto;
		gap: 0.25rem;
	}

	button {
		flex-grow: 1;
		gap: 0.1em;
		padding-inline: 0.2em;
		border-radius: var(--touch);
	}
</style>
