<script lang="ts">
	import type { Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import type { Fight, Hero } from '#lib/rules/fight.ts';
	import { freshId, parseName } from '#lib/rules/names.ts';
	import { describeNameProblem } from '#lib/words/roster-problems.ts';
	import TextForm from '../../kit/TextForm.svelte';

	const { fight, hero, say }: { fight: Fight; hero: Hero; say: Say } = $props();
	const { companions = [] } = $derived(fight);
	let typed = $state('');

	function summon(text: string): string | undefined {
		const name = parseName(
			text,
			companions.filter(({ out }) => !out).map(({ name }) => name)
		);
		if (!name.ok) return describeNameProblem(name.problem, text);
		say({
			do: 'summon',
			companion: freshId(name.value, companions),
			name: name.value,
			owner: hero.id
		});
		typed = '';
		return undefined;
	}
</script>

<div class="stack">
	<TextForm label={m.companion_name()} button={m.add()} bind:value={typed} onsubmit={summon} />
	{#each companions.filter(({ owner }) => owner === hero.id) as { id, name, out } (id)}
		<div class="row" role="group" aria-label={name}>
			<span class="name grow">{name}</span>
			<button
				onclick={() => say(out ? { do: 'back', companion: id } : { do: 'out', companion: id })}
			>
				{out ? m.come_back() : m.enemy_out()}
			</button>
		</div>
	{/each}
</div>
