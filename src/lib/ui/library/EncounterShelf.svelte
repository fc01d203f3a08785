<script lang="ts">
	import { goto } from '$app/navigation';
	import { resolve } from '$app/paths';
	import { m } from '#lib/messages/messages.js';
	import { type Encounter, fightersOf } from '#lib/party/party.ts';
	import { randomId } from '#lib/random-id.ts';
	import { MAX_NAME_LENGTH, tidyName } from '#lib/rules/names.ts';
	import { describeGroup } from '#lib/words/enemy-groups.ts';
	import EnemyList from '../enemies/EnemyList.svelte';
	import ImportButton from '../import/ImportButton.svelte';
	import Dialog from '../kit/Dialog.svelte';
	import Icon from '../kit/Icon.svelte';
	import { getApp } from '../state/app.svelte.ts';
	import ShelfRow from './ShelfRow.svelte';
	import type { Shelves } from './shelves.svelte.ts';

	const { shelves }: { shelves: Shelves } = $props();
	const app = getApp();
	const { game } = app;
	let edited = $state.raw<Encounter>();
	const canStart = $derived(!game.live && fightersOf(game.party).length > 0);

	function edit(encounter: Encounter, change: Partial<Encounter>): void {
		edited = { ...encounter, ...change };
		app.saveEncounter(edited);
	}

	async function start(encounter: Encounter): Promise<void> {
		await app.startFight(encounter);
		await goto(resolve('/'));
	}
</script>

<section class="stack">
	<h2>{m.encounters()}</h2>
	{#if app.encounters.length === 0}
		<p class="soft">{m.encounters_explained()}</p>
	{:else}
		<ul class="stack">
			{#each app.encounters as encounter (encounter.id)}
				{const title = $derived(encounter.name || m.encounter())}
				<ShelfRow
					{title}
					detail={encounter.enemies.map(describeGroup).join(', ')}
					onopen={() => (edited = encounter)}
					ondelete={() => shelves.remove('encounter', encounter.id, title)}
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
		<ImportButton onclose={() => shelves.read()} />
	</div>
</section>

{#if edited}
	{const encounter = $derived(edited)}
	<Dialog title={m.encounter()} onclose={() => (edited = undefined)}>
		<label class="field">
			<span class="soft">{m.encounter_name()}</span>
			<input
				value={encounter.name}
				maxlength={MAX_NAME_LENGTH}
				onchange={({ currentTarget }) => edit(encounter, { name: tidyName(currentTarget.value) })}
			/>
		</label>
		<EnemyList groups={encounter.enemies} onchange={(enemies) => edit(encounter, { enemies })} />
		<button class="primary" onclick={() => (edited = undefined)}>{m.done()}</button>
	</Dialog>
{/if}
