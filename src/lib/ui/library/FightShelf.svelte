<script lang="ts">
	import { goto } from '$app/navigation';
	import { resolve } from '$app/paths';
	import type { StoredFight } from '#lib/formats/records.ts';
	import { m } from '#lib/messages/messages.js';
	import { namesOf } from '#lib/party/party.ts';
	import { titleOf } from '#lib/words/story.ts';
	import SummaryDialog from '../record/SummaryDialog.svelte';
	import { getApp } from '../state/app.svelte.ts';
	import ShelfRow from './ShelfRow.svelte';
	import type { Shelves } from './shelves.svelte.ts';

	const { shelves }: { shelves: Shelves } = $props();
	const app = getApp();
	const PAGE = 10;
	let shownCount = $state(PAGE);
	let opened = $state.raw<StoredFight>();

	async function open(id: string): Promise<void> {
		opened = await app.library.openFight(id);
		if (!opened) app.game.notices.show(m.data_damaged());
	}

	async function reopen(id: string): Promise<void> {
		await app.reopenFight(id);
		await goto(resolve('/'));
	}
</script>

<section class="stack">
	<h2>{m.past_fights()}</h2>
	{#if shelves.fights.length === 0}
		<p class="soft">{m.past_fights_explained()}</p>
	{:else}
		<ul class="stack">
			{#each shelves.fights.slice(0, shownCount) as fight (fight.id)}
				<ShelfRow
					title={titleOf(fight)}
					detail="{m.rounds({ count: fight.round })}: {namesOf(fight.start.heroes).join(', ')}"
					onopen={() => open(fight.id)}
					ondelete={() => shelves.remove('fight', fight.id, titleOf(fight))}
				/>
			{/each}
		</ul>
	{/if}
	{#if shelves.fights.length > shownCount}
		<button onclick={() => (shownCount += 5 * PAGE)}>{m.show_earlier()}</button>
	{/if}
</section>

{#if opened}
	{const { id, party } = $derived(opened)}
	<SummaryDialog
		fight={opened}
		onreopen={party === app.game.party.id && !app.game.live ? () => reopen(id) : undefined}
		onclose={() => (opened = undefined)}
	/>
{/if}
