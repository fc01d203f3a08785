<script lang="ts">
	import { goto } from '$app/navigation';
	import { resolve } from '$app/paths';
	import { m } from '#lib/messages/messages.js';
	import { type Encounter, fightersOf } from '#lib/party/party.ts';
	import { randomId } from '#lib/random-id.ts';
	import { MAX_NAME_LENGTH, tidyName } from '#lib/rules/names.ts';
	import { takeShared } from '#lib/storage/shared-files.ts';
	import { describeGroup } from '#lib/words/enemy-groups.ts';
	import EnemyList from '../enemies/EnemyList.svelte';
	import ImportButton from '../import/ImportButton.svelte';
	import { getCampaign } from '../kit/campaign.ts';
	import Dialog from '../kit/Dialog.svelte';
	import Icon from '../kit/Icon.svelte';
	import { getNotices } from '../kit/notices.svelte.ts';
	import { startFight } from '../page/start-fight.ts';
	import type { Edits } from './edits.svelte.ts';
	import ShelfRow from './ShelfRow.svelte';

	const { edits }: { edits: Edits } = $props();
	const campaign = getCampaign();
	const { game } = campaign;
	const notices = getNotices();
	const shared = takeShared(new URL(resolve('/'), location.href).href);
	let edited = $state.raw<Encounter>();
	const canStart = $derived(!game.live && fightersOf(game.party).length > 0);

	function edit(encounter: Encounter, change: Partial<Encounter>): void {
		edited = { ...encounter, ...change };
		campaign.encounters.save([edited]);
	}

	async function start(encounter: Encounter): Promise<void> {
		if (await startFight(campaign, notices, encounter)) await goto(resolve('/'));
	}
</script>

<section class="stack">
	<h2>{m.encounters()}</h2>
	{#if campaign.encounters.all.length === 0}
		<p class="soft">{m.encounters_explained()}</p>
	{:else}
		<ul class="stack">
			{#each campaign.encounters.all as encounter (encounter.id)}
				{const title = $derived(encounter.name || m.encounter())}
				<ShelfRow
					{title}
					detail={encounter.enemies.map(describeGroup).join(', ')}
					onopen={() => (edited = encounter)}
					ondelete={() => edits.remove('encounter', encounter.id, title)}
				>
					{#if canStart}<button onclick={() => start(encounter)}>{m.start()}</button>{/if}
				</ShelfRow>
			{/each}
		</ul>
	{/if}
	<div class="row wrap">
		<button onclick={() => (edited = { id: randomId(), name: '', enemies: [] })}>
			<Icon name="plus" />{m.new_encounter()}
		</button>
		<ImportButton {shared} onclose={() => edits.archive.read()} />
	</div>
</section>

{#if edited}
	{const encounter = $derived(edited)}
	<Dialog title={m.encounter()} onclose={() => (edited = undefined)}>
		<label class="field">
			<span class="soft">{m.encounter_name()}</span>
			<input
				defaultValue={encounter.name}
				maxlength={MAX_NAME_LENGTH}
				oninput={({ currentTarget }) => edit(encounter, { name: tidyName(currentTarget.value) })}
			/>
		</label>
		<EnemyList groups={encounter.enemies} onchange={(enemies) => edit(encounter, { enemies })} />
		<button class="primary" onclick={() => (edited = undefined)}>{m.done()}</button>
	</Dialog>
{/if}
