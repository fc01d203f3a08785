<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { addMember } from '#lib/party/party.ts';
	import { randomId } from '#lib/random-id.ts';
	import { describeGroup } from '#lib/words/enemy-groups.ts';
	import { checkRoom, describeNameProblem } from '#lib/words/roster-problems.ts';
	import { getCampaign } from '../kit/campaign.ts';
	import Choice from '../kit/Choice.svelte';
	import Dialog from '../kit/Dialog.svelte';
	import FileButton from '../kit/FileButton.svelte';
	import { ListImport, type Preview } from './list-import.svelte.ts';

	const { files = [], onclose }: { files?: File[]; onclose: () => void } = $props();
	const campaign = getCampaign();
	const list = new ListImport();
	const { preview } = $derived(list);
	let refusal = $derived(preview?.ok === false ? preview.problem : undefined);

	$effect(() => {
		if (files.length > 0) void list.pick(files);
	});

	/** Adds all of it or none. A hero whom the party has already is not added twice. */
	function add({ heroes, encounters }: Preview): void {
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
	<p class="soft">{m.import_formats()}</p>
	<p class="problem" role="alert">{refusal}</p>
	{#if preview}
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
	{#if preview?.ok}
		{const { heroes, encounters, notes } = $derived(preview.value)}
		<section class="stack" aria-label={m.import_preview()}>
			<h3>{m.import_preview()}</h3>
			{#if heroes.length > 0}
				<p><b>{m.heroes()}:</b> {heroes.map(({ name }) => name).join(', ')}</p>
			{/if}
			{#each encounters as { name, enemies }, index (index)}
				<p><b>{name || m.encounter()}:</b> {enemies.map(describeGroup).join(', ')}</p>
			{/each}
			{#each notes as note (note)}<p class="soft">{note}</p>{/each}
		</section>
		<button class="primary" onclick={() => add(preview.value)}>{m.add()}</button>
	{/if}
</Dialog>
