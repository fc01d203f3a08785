<script lang="ts">
	import type { Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import { countersOf } from '#lib/rules/counters.ts';
	import type { CounterOwner } from '#lib/rules/events.ts';
	import { type Counter, type Fight, MAX_METER } from '#lib/rules/fight.ts';
	import { gameOf } from '#lib/rules/games.ts';
	import { parseName } from '#lib/rules/names.ts';
	import { counterFrom } from '#lib/words/games.ts';
	import { describeNameProblem } from '#lib/words/roster-problems.ts';
	import Choice from '../../kit/Choice.svelte';
	import CounterRow from './CounterRow.svelte';

	interface Props {
		fight: Fight;
		owner: CounterOwner;
		say: Say;
		onadded?: () => void;
		/** On a player's phone, where nothing can be made secret. */
		isPlayers?: boolean;
	}

	const { fight, owner, say, onadded, isPlayers = false }: Props = $props();
	const counters = $derived(countersOf(fight, owner));
	const sets = $derived(gameOf(fight).counters?.map((set) => set.map(counterFrom)) ?? []);
	let typed = $state('');
	let shape = $state<'clock' | 'track'>('clock');
	let max = $state(6);
	let secret = $state(false);
	let problem = $state<string>();

	/** A typed name replaces that of a single counter. */
	function add(added: Counter[]): void {
		const taken = counters.map(({ name }) => name);
		const events = [];
		for (const counter of added) {
			const text = (added.length === 1 && typed.trim()) || counter.name;
			const name = parseName(text, taken);
			problem = name.ok ? undefined : describeNameProblem(name.problem, text);
			if (!name.ok) return;
			const named = { ...counter, name: name.value, ...(secret && { secret }) };
			events.push({ do: 'counter', ...owner, counter: named } as const);
		}
		say({ do: 'all', events });
		typed = '';
		onadded?.();
	}

	function addTyped(event: SubmitEvent): void {
		event.preventDefault();
		add([{ name: shape === 'clock' ? m.shape_clock() : m.shape_track(), shape, value: 0, max }]);
	}
</script>

<form class="stack" onsubmit={addTyped}>
	<label class="field">
		<span class="soft">{m.counter_name()}</span>
		<input
			bind:value={typed}
			placeholder={owner.of ? '' : m.counter_example()}
			autocomplete="off"
		/>
	</label>
	{#if sets.length > 0}
		<div class="row wrap" role="group" aria-label={m.presets()}>
			{#each sets as set, index (index)}
				<button type="button" onclick={() => add(set)}>
					{set.map(({ name }) => name).join(', ')}
				</button>
			{/each}
		</div>
	{/if}
	<Choice
		legend={m.counter_shape()}
		options={[
			{ value: 'clock', label: m.shape_clock() },
			{ value: 'track', label: m.shape_track() }
		]}
		value={shape}
		onchange={(value) => (shape = value)}
	/>
	<div class="row wrap">
		<label class="row">
			<span class="soft">{m.counter_size()}</span>
			<input type="number" min="1" max={MAX_METER} required bind:value={max} />
		</label>
		{#if !isPlayers}<label class="check grow">
				<input type="checkbox" bind:checked={secret} />{m.counter_secret()}
			</label>{/if}
		<button class="primary">{m.add()}</button>
	</div>
	<p class="problem" role="alert">{problem}</p>
</form>
{#each counters as counter (counter.name)}
	<CounterRow {counter} {owner} {say} {isPlayers} />
{/each}

<style>
	[type='number'] {
		width: 5.5em;
	}

	.check {
		min-width: fit-content;
	}
</style>
