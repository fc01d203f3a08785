<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import type { Combatant, Fighter } from '#lib/rules/fight.ts';
	import { isBloodied } from '#lib/rules/hit-points.ts';
	import { describeHitPoints } from '#lib/words/meters.ts';
	import Bar from '../../kit/Bar.svelte';
	import type { OpenDialog } from '../fight-dialog.ts';

	const { fighter, who, open }: { fighter: Fighter; who: Combatant; open: OpenDialog } = $props();
</script>

{#if fighter.meter}
	{const points = $derived(describeHitPoints(fighter.meter))}
	<button
		aria-label={m.hit_points_of({ name: fighter.name, points })}
		onclick={() => open({ kind: 'damage', who })}
	>
		<span>{points}</span>
		<Bar value={fighter.meter.value} max={fighter.meter.max} isLow={isBloodied(fighter)} />
	</button>
{/if}

<style>
	button {
		flex: var(--points-flex, none);
		flex-direction: column;
		gap: 0.25em;
		width: max-content;
		min-width: max-content;
		padding: 0 0.3em;
		border: 0;
		font-size: 0.85em;
		white-space: nowrap;
	}

	span {
		min-width: max(var(--touch) - 0.6em, 3em);
	}
</style>
