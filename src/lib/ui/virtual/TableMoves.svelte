<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import Tokens from './Tokens.svelte';
	import type { VirtualTable } from './virtual-table.svelte.ts';
	import type { OnUse } from './words.ts';

	const { table, onuse }: { table: VirtualTable; onuse: OnUse } = $props();
	const { phase } = $derived(table.live.view.order);
</script>

<div class="row wrap">
	<Tokens {table} {onuse} />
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
		padding-inline: 0.5em;
	}
</style>
