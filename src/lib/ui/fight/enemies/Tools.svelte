<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { type Fight, fightersIn } from '#lib/rules/fight.ts';
	import { gameOf } from '#lib/rules/games.ts';
	import Icon from '../../kit/Icon.svelte';
	import type { OpenDialog } from '../fight-dialog.ts';

	const { fight, open }: { fight: Fight; open: OpenDialog } = $props();
	const tracksHitPoints = $derived(fightersIn(fight).some(({ meter, out }) => meter && !out));
</script>

<div class="tools">
	{#if tracksHitPoints}
		<button onclick={() => open({ kind: 'damage' })}>{m.damage()}</button>
	{/if}
	<button aria-label={m.add_enemies()} onclick={() => open({ kind: 'add-enemies' })}>
		<Icon name="plus" />{m.phase_enemies()}
	</button>
	{#if gameOf(fight).counters && !fight.counters?.length}
		<button onclick={() => open({ kind: 'counters' })}>{m.add_counter()}</button>
	{/if}
	<button onclick={() => open({ kind: 'attack' })}>{m.attack_or_save()}</button>
</div>

<style>
	.tools {
		display: flex;
		flex-wrap: wrap;
		gap: 0.3rem;
		justify-content: center;
		margin-top: auto;

		button {
			flex: 1 1 4.5em;
			min-width: min-content;
			max-width: 18rem;
			padding-inline: 0.5em;
			border-color: var(--line);
			color: var(--soft-ink);
			font-size: 0.8rem;

			&:last-child {
				flex-grow: 3;
			}
		}
	}
</style>
