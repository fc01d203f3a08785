<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { addMember } from '#lib/party/party.ts';
	import { randomId } from '#lib/random-id.ts';
	import { checkRoom, describeNameProblem } from '#lib/words/roster-problems.ts';
	import { getCampaign } from '../kit/campaign.ts';
	import Choice from '../kit/Choice.svelte';
	import Dialog from '../kit/Dialog.svelte';
	import FileButton from '../kit/FileButton.svelte';
	import { ListImport } from './list-import.svelte.ts';
	import { encountersOf, groupsOf, type ReviewRow } from './review.ts';
	import ReviewList from './ReviewList.svelte';

	const { files = [], onclose }: { files?: File[]; onclose: () => void } = $props();
	const campaign = getCampaign();
	const list = new ListImport();
	let refusal: string | undefined = $derived(list.problem);
	let edited = $state.raw<ReviewRow>();
	const isEditing = $derived(edited !== undefined && list.rows.includes(edited));

	$effect(() => {
		if (files.length > 0) void list.pick(files);
	});

	/** Adds all of it or none. A hero whom the party has already is not added twice. */
	function add(): void {
		const heroes = groupsOf(list.rows.filter(({ place }) => place === 'heroes'));
		const encounters = encountersOf(list.rows).map(({ name, rows }) => ({
			name,
			enemies: groupsOf(rows)
		}));
		refusal = undefined;
		let { party } = campaign.game;
		for (const { name } of heroes) {
			const added = addMember(party, name);
			if (added.ok) party = added.value;
			else if (added.problem !== 'name-taken') refusal = describeNameProblem(added.problem, name);
		}
		refusal ??= encounters.map(({ enemies }) => checkRoom(enemies, 0)).find(Boolean);
		if (refusal) return;

		campaign.game.changeParty(party);
		campaign.encounters.save(
			encounters.map(({ name, enemies }) => ({
				id: randomId(),
				name: name || (enemies[0]?.name ?? ''),
				enemies
			}))
		);
		onclose();
	}
</script>

<Dialog title={m.import_list()} {onclose}>
	<label class="field">
		<span class="soft">{m.import_paste()}</span>
		<textarea rows="4" bind:value={list.text} placeholder={m.import_example()}></textarea>
	</label>
	<FileButton label={m.import_pick()} multiple onpick={(picked) => list.pick(picked)} />
	{#if list.rows.length === 0}<p class="soft">{m.import_formats()}</p>{/if}
	<p class="problem" role="alert">{refusal}</p>
	{#if list.hasGuessedSide}
		<Choice
			legend={m.import_side()}
			options={[
				{ value: 'auto', label: m.import_side_auto() },
				{ value: 'heroes', label: m.heroes() },
				{ value: 'enemies', label: m.phase_enemies() }
			]}
			value={list.side}
			onchange={(side) => (list.side = side)}
		/>
	{/if}
	{#if list.rows.length > 0}
		<ReviewList bind:rows={list.rows} bind:edited />
		{#each list.notes as note (note)}<p class="soft">{note}</p>{/each}
	{/if}
	{#if list.rows.some(({ place }) => place !== 'left-out')}
		<button class={['primary', { pinned: !isEditing }]} disabled={isEditing} onclick={add}>
			{m.add()}
		</button>
	{/if}
</Dialog>

<style>
	/* A long note's preview runs over many screens. */
	.pinned {
		position: sticky;
		bottom: 0.6rem;
		box-shadow: 0 0.3rem 0 0.6rem var(--raised);
	}
</style>
