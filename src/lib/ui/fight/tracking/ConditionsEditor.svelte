<script lang="ts">
	import type { Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import { type Combatant, type Fight, findFighter } from '#lib/rules/fight.ts';
	import { gameOf } from '#lib/rules/games.ts';
	import { isSameName, parseName } from '#lib/rules/names.ts';
	import { describeCondition } from '#lib/words/conditions.ts';
	import { suggestConditions } from '#lib/words/games.ts';
	import { describeNameProblem } from '#lib/words/roster-problems.ts';
	import Icon from '../../kit/Icon.svelte';
	import TextForm from '../../kit/TextForm.svelte';

	const { fight, who, say }: { fight: Fight; who: Combatant; say: Say } = $props();
	const DURATIONS = [1, 2, 3, 4, 5, 10];
	const conditions = $derived(findFighter(fight, who)?.conditions ?? []);
	const suggested = $derived(suggestConditions(gameOf(fight)));
	let rounds = $state<number>();
	let typed = $state('');

	function add(text: string): string | undefined {
		const name = parseName(text, []);
		if (!name.ok) return describeNameProblem(name.problem, text);
		const kind = suggested.find((each) => isSameName(each.name, name.value))?.kind;
		const lastRound = rounds && fight.round + rounds - 1;
		const isKnown = conditions.some(
			(each) => each.name === name.value && each.lastRound === lastRound
		);
		if (!isKnown) say({ do: 'condition', ...who, name: name.value, rounds, ...(kind && { kind }) });
		typed = '';
		return undefined;
	}
</script>

<div class="stack">
	{#if conditions.length > 0}
		<div class="row wrap">
			{#each conditions as condition (condition.name)}
				<button class="primary" onclick={() => say({ do: 'cure', ...who, name: condition.name })}>
					<span class="unseen">{m.remove()}</span>
					{describeCondition(condition, fight.round)}<Icon name="close" />
				</button>
			{/each}
		</div>
	{/if}
	<label class="field">
		<span class="soft">{m.condition_lasts()}</span>
		<select bind:value={rounds}>
			<option value={undefined}>{m.until_removed()}</option>
			{#each DURATIONS as count (count)}
				<option value={count}>{m.rounds_with_this({ count })}</option>
			{/each}
		</select>
	</label>
	<div class="row wrap">
		{#each suggested as { name } (name)}
			<button onclick={() => add(name)}>{name}</button>
		{/each}
	</div>
	<TextForm label={m.other_condition()} button={m.add()} bind:value={typed} onsubmit={add} />
</div>
