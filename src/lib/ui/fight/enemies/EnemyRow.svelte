<script lang="ts">
	import './rows.css';
	import type { Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import { actionsLeft, type Enemy, type EnemyAction } from '#lib/rules/fight.ts';
	import Icon from '../../kit/Icon.svelte';
	import type { OpenDialog } from '../fight-dialog.ts';
	import Conditions from '../tracking/Conditions.svelte';
	import CounterButtons from '../tracking/CounterButtons.svelte';
	import HitPoints from '../tracking/HitPoints.svelte';

	interface Props {
		enemy: Enemy;
		/** What it is called within its group, which also shows the AC and note that all share. */
		member?: { label: string; showsTraits: boolean };
		round: number;
		isTheirTurn: boolean;
		say: Say;
		open: OpenDialog;
	}

	const { enemy, member, round, isTheirTurn, say, open }: Props = $props();
	const who = $derived({ enemy: enemy.id });
	const { ac, note } = $derived(member?.showsTraits === false ? ({} as Partial<Enemy>) : enemy);
	const isLit = $derived(isTheirTurn && !enemy.hidden);

	function toggle({ name, spent }: EnemyAction, index: number): void {
		const which = { ...who, action: name, index };
		say(spent ? { do: 'regain', ...which } : { do: 'attack', ...which, results: {} });
	}
</script>

<div
	class={['enemy-row', { member, lit: isLit && actionsLeft(enemy) > 0 }]}
	role="group"
	aria-label={enemy.name}
>
	<button
		class="quiet who"
		aria-haspopup="dialog"
		aria-label={member && (enemy.hidden ? `${m.enemy_hidden()} ${enemy.name}` : enemy.name)}
		onclick={() => open({ kind: 'fighter', who })}
	>
		{#if enemy.hidden}<Icon name="hidden" /><span class="unseen">{m.enemy_hidden()}</span>{/if}
		<span class="name">{member?.label ?? enemy.name}</span>
		{#if ac !== undefined}<small>{m.armour_class()} {ac}</small>{/if}
	</button>
	<HitPoints fighter={enemy} {who} {open} />
	<div class={['actions', { many: enemy.actions.length > 1 }]}>
		{#each enemy.actions as action, index (index)}
			<button
				class={[!action.spent && (isLit ? 'primary' : 'filled')]}
				aria-pressed={action.spent}
				onclick={() => toggle(action, index)}
			>
				{#if action.spent}<Icon name="check" />{/if}
				<span class={{ unseen: action.spent && !action.name }}>
					{action.name || m.enemy_acts()}
				</span>
				{#if action.limit}
					{#if action.limit === 'once'}<small aria-hidden="true">1×</small>{:else}<Icon
							name="turn"
						/>{/if}
					<span class="unseen">
						{action.limit === 'once' ? m.limit_once() : m.limit_recharge()}
					</span>
				{/if}
			</button>
		{/each}
	</div>
	{#if note || enemy.conditions?.length || enemy.counters?.length}
		<div class="marks">
			<Conditions conditions={enemy.conditions} {round} />
			<CounterButtons counters={enemy.counters} owner={{ of: who }} {say} />
			{#if note}<p class="soft">{note}</p>{/if}
		</div>
	{/if}
</div>
