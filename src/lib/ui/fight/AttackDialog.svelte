<script lang="ts">
	import { SvelteMap } from 'svelte/reactivity';
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import type { FightEvent, Opposition } from '#lib/rules/events.ts';
	import { heroesIn } from '#lib/rules/fight.ts';
	import type { Result } from '#lib/rules/results.ts';
	import { describeStep } from '#lib/words/events.ts';
	import Choice from '../kit/Choice.svelte';
	import Dialog from '../kit/Dialog.svelte';
	import EnemyActionSelect from './enemies/EnemyActionSelect.svelte';

	const { view, say, onclose }: { view: FightView; say: Say; onclose: () => void } = $props();
	let kind = $state<'attack' | 'save' | 'hazard'>('attack');
	let attacker = $state.raw<Opposition>();
	let tap = $state(false);
	const picked = new SvelteMap<string, Result>();

	const events: FightEvent[] = $derived.by(() => {
		const results = Object.fromEntries(picked);
		if (kind === 'attack') return [{ do: 'attack', results, ...attacker }];
		if (kind === 'hazard') return [{ do: 'hazard', results, tap }];
		return [...picked].map(([hero, result]) => ({ do: 'save', hero, result }));
	});

	function toggle(hero: string, result: Result): void {
		if (picked.get(hero) === result) picked.delete(hero);
		else picked.set(hero, result);
	}

	function record(): void {
		say({ do: 'all', events });
		onclose();
	}
</script>

<Dialog title={m.attack_or_save()} {onclose}>
	<Choice
		legend={m.what_happens()}
		options={[
			{ value: 'attack', label: m.kind_attack() },
			{ value: 'save', label: m.kind_save() },
			{ value: 'hazard', label: m.kind_hazard() }
		]}
		value={kind}
		onchange={(value) => {
			kind = value;
			attacker = undefined;
		}}
	/>
	{#if kind === 'attack'}
		<EnemyActionSelect
			label={m.attacker()}
			enemies={view.fight.enemies}
			onchange={(chosen) => (attacker = chosen)}
		/>
	{:else if kind === 'hazard'}
		<label class="check"><input type="checkbox" bind:checked={tap} />{m.hazard_taps()}</label>
	{/if}
	<section class="stack">
		<h3>{m.results_for_targets()}</h3>
		{#each heroesIn(view.fight) as { id, name } (id)}
			{const result = $derived(picked.get(id))}
			<div class="row wrap" role="group" aria-label={name}>
				<span class="name grow">{name}</span>
				<button
					class={{ green: result === 'success' }}
					aria-pressed={result === 'success'}
					onclick={() => toggle(id, 'success')}
				>
					{m.success()}
				</button>
				<button
					class={{ red: result === 'failure' }}
					aria-pressed={result === 'failure'}
					onclick={() => toggle(id, 'failure')}
				>
					{m.failure()}
				</button>
			</div>
		{/each}
	</section>
	{#snippet foot()}
		<div class="row">
			<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
			<p class="soft grow" role="status" tabindex="0">
				{picked.size > 0 ? describeStep(view.fight, events) : ''}
			</p>
			<button class="primary" disabled={picked.size === 0 && !attacker} onclick={record}>
				{m.record()}
			</button>
		</div>
	{/snippet}
</Dialog>

<style>
	.name {
		flex-basis: 4rem;
	}

	/* It scrolls rather than grows, or the sheet would move the buttons above it. */
	p {
		height: 3.6em;
		overflow-y: auto;
		line-height: 1.2;
	}
</style>
