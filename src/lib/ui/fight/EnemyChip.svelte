<script lang="ts">
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import type { Enemy, EnemyAction } from '#lib/rules/fight.ts';
	import Icon from '../kit/Icon.svelte';
	import Marks from './Marks.svelte';

	const {
		view,
		say,
		enemy,
		onmore
	}: { view: FightView; say: Say; enemy: Enemy; onmore: () => void } = $props();
	const isItsTurn = $derived(view.order.phase === 'enemies');

	function toggle({ name, spent }: EnemyAction, index: number): void {
		const which = { enemy: enemy.id, action: name, index };
		say(spent ? { do: 'regain', ...which } : { do: 'attack', ...which, results: {} });
	}
</script>

<div class={['chip', { out: enemy.out }]} role="group" aria-label={enemy.name}>
	<button class="quiet who" aria-haspopup="dialog" onclick={onmore}>
		{#if enemy.hidden}<Icon name="hidden" /><span class="unseen">{m.enemy_hidden()}</span>{/if}
		<span class="about">
			<span class="label one-line">{enemy.name}</span>
			<small class="one-line">
				{#if enemy.out}{m.seat_out()}{:else}<Marks fighter={enemy} round={view.fight.round} />{/if}
			</small>
		</span>
	</button>
	{#each enemy.actions as action, index (index)}
		<button
			class={['action', { primary: isItsTurn && !action.spent && !enemy.out }]}
			aria-pressed={action.spent}
			disabled={enemy.out}
			onclick={() => toggle(action, index)}
		>
			<span class="one-line">{action.name || m.enemy_acts()}</span>
		</button>
	{/each}
</div>

<style>
	.chip {
		display: flex;
		flex: none;
		gap: 0.15rem;
		border-radius: var(--radius);
		background: var(--raised);

		@container enemies (height >= 6rem) {
			flex-wrap: wrap;
			max-width: 100%;
		}
	}

	.who {
		max-width: 11rem;
	}

	.about {
		display: grid;
		text-align: start;
	}

	small,
	.out .label {
		color: var(--soft-ink);
		font-weight: 400;
	}

	.action {
		max-width: 9rem;
		padding-inline: 0.6em;
	}

	.out .label,
	[aria-pressed='true'] {
		border-color: var(--line);
		color: var(--soft-ink);
		text-decoration: line-through;
	}
</style>
