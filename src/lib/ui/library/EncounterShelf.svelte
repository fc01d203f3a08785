<script lang="ts">
	import { goto } from '$app/navigation';
	import { resolve } from '$app/paths';
	import { freeName } from '#lib/campaign/copies.ts';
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
	import EncounterDialog from './EncounterDialog.svelte';
	import ShelfRow from './ShelfRow.svelte';

	const { edits }: { edits: Edits } = $props();
	const campaign = getCampaign();
	const { game, encounters } = campaign;
	const notices = getNotices();
	const shared = takeShared(new URL(resolve('/'), location.href).href);
	const reasonId = $props.id();
	let opened = $state.raw<Encounter>();
	const index = $derived(new NameIndex(encounters.all));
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
		opened = { ...encounter, id: randomId(), name: freeName(titleOf(encounter), encounters.all) };
		encounters.save([opened]);
	}
</script>

<section class="stack">
	<h2>{m.encounters()}</h2>
	{#if encounters.all.length === 0}
		<p class="soft">{m.encounters_explained()}</p>
	{:else}
		{#if whyNoStart}<p id={reasonId} class="soft">{whyNoStart}</p>{/if}
		<SearchList {index} label={m.search_encounters()} few={8}>
			{#snippet children(shown)}
				<ul class="stack">
					{#each shown as encounter (encounter.id)}
						<ShelfRow
							title={titleOf(encounter)}
							details={describeEncounter(encounter)}
							onopen={() => (opened = encounter)}
							ondelete={() => edits.remove('encounter', [encounter.id], titleOf(encounter))}
						>
							{#if game.live}
								<button onclick={() => addToFight(encounter)}>{m.add_to_fight()}</button>
							{:else}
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
		</SearchList>
	{/if}
	<div class="row wrap">
		<button onclick={() => (opened = { id: randomId(), name: '', enemies: [] })}>
			<Icon name="plus" />{m.new_encounter()}
		</button>
		<ImportButton {shared} onclose={() => edits.archive.read()} />
	</div>
</section>

{#if opened}<EncounterDialog {opened} onclose={() => (opened = undefined)} />{/if}
