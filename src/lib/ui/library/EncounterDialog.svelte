<!-- An encounter is its note. Every change is stored as it is made. -->
<script lang="ts">
	import { dequal } from 'dequal/lite';
	import { onDestroy, untrack } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import { addMember, type Encounter, MAX_ENCOUNTER_NOTE } from '#lib/party/party.ts';
	import { createFight } from '#lib/rules/fight.ts';
	import { gameIdOf } from '#lib/rules/games.ts';
	import { MAX_NAME_LENGTH, tidyName } from '#lib/rules/names.ts';
	import { describeContents } from '#lib/words/marks.ts';
	import { openBestiary } from '../enemies/bestiary.ts';
	import EnemyList from '../enemies/EnemyList.svelte';
	import CountersEditor from '../fight/tracking/CountersEditor.svelte';
	import { contentsOf } from '../import/note/contents.ts';
	import { removal } from '../import/note/corrections.ts';
	import MarkedNote from '../import/note/MarkedNote.svelte';
	import { Marker } from '../import/note/marker.svelte.ts';
	import MarkPanel from '../import/note/MarkPanel.svelte';
	import { withMarks } from '../import/note/plan-note.ts';
	import Roster from '../import/note/Roster.svelte';
	import { getCampaign } from '../kit/campaign.ts';
	import Dialog from '../kit/Dialog.svelte';
	import { sayTo } from './stand-in.ts';

	const { opened, onclose }: { opened: Encounter; onclose: () => void } = $props();
	const { game, encounters } = getCampaign();
	const bestiary = openBestiary();
	const atFirst = untrack(() => opened);
	const { note = '', marking } = atFirst;
	// As it is now, or the marks would move while the bestiary learns of them.
	const isKnown = untrack(() => bestiary.knower);
	const marker = new Marker(note, marking?.corrections ?? [], () => ({ isKnown }));
	// A note that was never read for creatures adds nobody until the GM says so.
	if (!marking) marker.corrections = marker.marks.map((mark) => removal(marker.scan.lines, mark));
	let name = $state(atFirst.name);
	let added = $state.raw(
		marking?.added ?? { enemies: atFirst.enemies, counters: atFirst.counters }
	);
	let isWriting = $state(note === '' && atFirst.enemies.length === 0);
	let problem = $state<string>();
	const contents = $derived(contentsOf(marker.marks));
	const encounter = $derived(
		withMarks(
			{ ...atFirst, name: tidyName(name), note: marker.text || undefined },
			contents,
			{ corrections: marker.corrections, added },
			(group) => bestiary.complete(group)
		)
	);
	const fight = $derived({ ...createFight(gameIdOf(game.party), []), counters: added.counters });
	const say = $derived(
		sayTo(
			fight,
			({ counters }) => (added = { ...added, counters }),
			(found) => (problem = found)
		)
	);
	const heroesAtFirst = untrack(() => contents.heroes);
	let saved = untrack(() =>
		marking && !dequal(encounter.enemies, atFirst.enemies) ? atFirst : encounter
	);

	$effect(() => {
		if (!dequal(encounter, saved)) untrack(() => encounters.save([(saved = encounter)]));
	});

	// Only now, or the bestiary and the party would get each half-typed name.
	onDestroy(() => {
		const { groups, heroes } = contentsOf(marker.marks);
		if (marker.text !== note || marker.corrections !== marking?.corrections)
			void bestiary.keep(groups);
		for (const hero of heroes.filter((each) => !heroesAtFirst.includes(each))) {
			const party = addMember(game.party, hero);
			if (party.ok) game.changeParty(party.value);
		}
	});

	function toggleWriting(): void {
		isWriting = !isWriting;
		marker.chosen = undefined;
	}
</script>

<Dialog title={m.encounter()} {onclose}>
	<div class="row">
		<input
			class="grow name"
			aria-label={m.encounter_name()}
			placeholder={m.encounter_name()}
			maxlength={MAX_NAME_LENGTH}
			bind:value={name}
		/>
		<button onclick={toggleWriting}>
			{isWriting ? m.note_read() : marker.text ? m.note_edit() : m.note_write()}
		</button>
	</div>
	{#if isWriting}
		<label class="field">
			<span class="soft">{m.note_for_gm()}</span>
			<textarea
				maxlength={MAX_ENCOUNTER_NOTE}
				placeholder={m.note_example()}
				bind:value={marker.text}></textarea>
		</label>
	{:else if marker.text}
		<MarkedNote {marker} problems={contents.problems} onchoose={() => undefined} />
	{/if}
	<Roster {contents} {bestiary} />
	<EnemyList groups={added.enemies} onchange={(enemies) => (added = { ...added, enemies })} />
	<details>
		<summary>
			{m.counters_heading()}{added.counters?.length ? ` (${added.counters.length})` : ''}
		</summary>
		<p class="problem" role="alert">{problem}</p>
		<CountersEditor {fight} owner={{}} {say} />
	</details>
	{#snippet foot()}
		{#if marker.chosen}
			<MarkPanel {marker} {bestiary} />
		{:else}
			<div class="stack">
				{#if marker.text}
					<p class="soft" role="status">
						{describeContents([
							{
								groups: encounter.enemies,
								counters: [...(encounter.counters ?? [])],
								heroes: contents.heroes,
								problems: contents.problems
							}
						])}.
						{isWriting ? '' : m.note_touch()}
					</p>
				{/if}
				<button class="primary" onclick={onclose}>{m.done()}</button>
			</div>
		{/if}
	{/snippet}
</Dialog>

<style>
	input {
		font-size: var(--text-l);
	}

	textarea {
		min-height: 9rem;
		max-height: 50dvh;
		field-sizing: content;
	}
</style>
