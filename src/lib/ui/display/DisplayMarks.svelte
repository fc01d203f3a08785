<script lang="ts">
	import type { Fighter } from '#lib/rules/fight.ts';
	import Conditions from '../fight/tracking/Conditions.svelte';
	import CounterFace from '../fight/tracking/CounterFace.svelte';

	interface Props {
		of: Pick<Fighter, 'conditions' | 'counters'>;
		round: number;
		/** "down" or "bloodied". */
		grave?: string;
		/** Which member of a group they belong to. */
		label?: string;
	}

	const { of, round, grave, label }: Props = $props();
</script>

{#if grave || of.conditions?.length || of.counters?.length}
	<div>
		{#if label}<span class="name">{label}</span>{/if}
		{#if grave}<b class="condition grave">{grave}</b>{/if}
		<Conditions conditions={of.conditions} {round} />
		{#each of.counters ?? [] as counter (counter.name)}
			<small><CounterFace {counter} /></small>
		{/each}
	</div>
{/if}

<style>
	div {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		justify-content: center;
		gap: 0.15em 0.3em;
		font-size: 0.66em;
	}
</style>
