<script lang="ts">
	import { goto } from '$app/navigation';
	import { resolve } from '$app/paths';
	import { freeName } from '#lib/campaign/copies.ts';
	import { adventuresOf, isPlayable } from '#lib/campaign/encounters.ts';
	import { NameIndex } from '#lib/campaign/search.ts';
	import { m } from '#lib/messages/messages.js';
	import { type Encounter, fightersOf } from '#lib/party/party.ts';
	import { randomId } from '#lib/random-id.ts';
	import { takeShared } from '#lib/storage/shared-files.ts';
	import { describeEncounter } from '#lib/words/encounters.ts';
	import { sendWave } from '../enemies/send-wave.ts';
	import ImportButton from '../import/ImportButton.svelte';
	import { getCampaign } from '../kit/campaign.ts';
	import Icon from '../kit/Icon.svelte';
	import { getNotices } from '../kit/notices.svelte.ts';
	import SearchList from '../kit/SearchList.svelte';
	import { startFight } from '../page/start-fight.ts';
	import type { Edits } from './edits.svelte.ts';
	import ShelfRow from './ShelfRow.svelte';

	const { edits }: { edits: Edits } = $props();
	const campaign = getCampaign();
	const { game, encounters } = campaign;
	const notices = getNotices();
	const shared = takeShared(new URL(resolve('/'), location.href).href);
	const reasonId = $props.id();
	let opened = $state.raw<Encounter>();
	const index = $derived(new NameIndex(encounters.all.filter(({ origin }) => !origin?.title)));
	const adventures = $derived(adventuresOf(encounters.all));
	const isUnfolded = $state<Record<string, boolean>>({});
	const titleOf = ({ name }: Encounter): string => name || m.encounter();
	const whyNoStart = $derived.by(() => {
		if (game.live) return m.no_start_in_fight();
		if (game.party.members.length === 0) return m.no_start_without_heroes();
		return fightersOf(game.party).length === 0 ? m.no_start_all_sit_out() : undefined;
	});

	async function start(encounter: Encounter): Promise<void> {
		if (await startFight(campaign, notices, encounter)) await goto(resolve('/'));
	}

	async function addToFight(encounter: Encounter): Promise<void> {
		const problem = sendWave(campaign, encounter);
		if (problem) notices.show(problem);
		else await goto(resolve('/'));
	}

	function copy(encounter: Encounter): void {
		const name = freeName(titleOf(encounter), encounters.all);
		opened = { ...encounter, id: randomId(), name, origin: undefined };
		encounters.save([opened]);
	}
</script>

{#snippet rows(some: Encounter[])}
	<ul class="stack">
		{#each some as encounter (encounter.id)}
			<ShelfRow
				title={titleOf(encounter)}
				details={describeEncounter(encounter)}
				onopen={() => (opened = encounter)}
				ondelete={() => edits.remove('encounter', [encounter.id], titleOf(encounter))}
			>
				{#if game.live}
					<button onclick={() => addToFight(encounter)}>{m.add_to_fight()}</button>
				{:else if isPlayable(encounter)}
					<button
						disabled={whyNoStart !== undefined}
						aria-describedby={whyNoStart && reasonId}
						onclick={() => start(encounter)}
					>
						{m.start()}
					</button>
				{/if}
				<button class="quiet soft" onclick={() => copy(encounter)}>{m.copy_it()}</button>
			</ShelfRow>
		{/each}
	</ul>
{/snippet}

<section class="stack">
	<h2>{m.encounters()}</h2>
	<div class="row wrap filled">
		<ImportButton {shared} isMain onclose={() => edits.archive.read()} />
		<button onclick={() => (opened = { id: randomId(), name: '', enemies: [] })}>
			<Icon name="plus" />{m.new_encounter()}
		</button>
	</div>
	{#if encounters.all.length === 0}
		<p class="soft">{m.encounters_explained()}</p>
	{:else}
		{#if whyNoStart}<p id={reasonId} class="soft">{whyNoStart}</p>{/if}
		{#each adventures as [title, parts] (title)}
			<details
				open={isUnfolded[title] ?? parts.length <= 4}
				ontoggle={({ currentTarget }) => (isUnfolded[title] = currentTarget.open)}
			>
				<summary>
					<bdi class="name">{title}</bdi>
					<span class="soft">{m.adventure_parts({ count: parts.length })}</span>
				</summary>
				{#if isUnfolded[title]}
					{@render rows(parts)}
					<button
						class="quiet soft"
						onclick={() =>
							edits.remove(
								'encounter',
								parts.map(({ id }) => id),
								title
							)}
					>
						{m.adventure_delete()}
					</button>
				{/if}
			</details>
		{/each}
		<SearchList {index} label={m.search_encounters()} few={8} children={rows} />
	{/if}
</section>

{#if opened}
	{const encounter = $derived(opened)}
	{#await import('./EncounterDialog.svelte') then { default: EncounterDialog }}
		<EncounterDialog opened={encounter} onclose={() => (opened = undefined)} />
	{/await}
{/if}
