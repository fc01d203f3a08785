<script lang="ts">
	import { untrack } from 'svelte';
	import type { Bestiary } from '#lib/campaign/bestiary.ts';
	import { m } from '#lib/messages/messages.js';
	import { printGroup } from '#lib/words/enemy-lines.ts';
	import EnemyField from '../enemies/EnemyField.svelte';
	import GroupWords from '../enemies/GroupWords.svelte';
	import Choice from '../kit/Choice.svelte';
	import { corrected, groupsOf, type Place, type ReviewRow } from './review.ts';

	interface Props {
		row: ReviewRow;
		bestiary: Bestiary;
		/** There is no text where the words were left as they are. */
		ondone: (place: Place, text?: string) => void;
	}

	const { row, bestiary, ondone }: Props = $props();
	const written = untrack(() => (row.group ? printGroup(row.group) : (row.text ?? '')));
	let text = $state(written);
	// A line that was left out is opened to be taken.
	let place = $state<Place>(untrack(() => (row.place === 'left-out' ? 'enemies' : row.place)));
	const changed = $derived(text === written ? undefined : text);
	const result = $derived(corrected(row, place, changed));

	function submit(event: SubmitEvent): void {
		event.preventDefault();
		if (result.ok) ondone(place, changed);
	}
</script>

<form class="stack" onsubmit={submit} {@attach (form) => form.scrollIntoView({ block: 'nearest' })}>
	<EnemyField bind:value={text} {bestiary} />
	{#if !result.ok}
		<p class="problem">{result.problem}</p>
	{:else if place === 'enemies' || place === 'bestiary'}
		{#each groupsOf(result.value) as group, index (index)}<GroupWords {group} />{/each}
	{/if}
	<Choice
		legend={m.import_place()}
		options={[
			{ value: 'heroes', label: m.heroes() },
			{ value: 'enemies', label: m.phase_enemies() },
			{ value: 'bestiary', label: m.bestiary() },
			{ value: 'left-out', label: m.import_leave_out() }
		]}
		value={place}
		onchange={(chosen) => (place = chosen)}
	/>
	<button disabled={!result.ok}>{m.done()}</button>
</form>

<style>
	form {
		padding: 0.7rem;
		border: 1px solid var(--gold);
		border-radius: var(--radius);
	}
</style>
