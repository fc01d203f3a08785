<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { openBestiary } from '../enemies/bestiary.ts';
	import { getCampaign } from '../kit/campaign.ts';
	import Choice from '../kit/Choice.svelte';
	import Dialog from '../kit/Dialog.svelte';
	import FileButton from '../kit/FileButton.svelte';
	import { getNotices } from '../kit/notices.svelte.ts';
	import { Intake } from './intake.svelte.ts';
	import { ListImport } from './list-import.svelte.ts';
	import type { ReviewRow } from './review.ts';
	import ReviewList from './ReviewList.svelte';

	const { files = [], onclose }: { files?: File[]; onclose: () => void } = $props();
	const notices = getNotices();
	const list = new ListImport();
	const intake = new Intake(getCampaign(), openBestiary(), () => list.rows);
	let refusal: string | undefined = $derived(list.problem);
	let edited = $state.raw<ReviewRow>();
	const isEditing = $derived(edited !== undefined && list.rows.includes(edited));

	$effect(() => {
		if (files.length > 0) void list.pick(files);
	});

	function add(): void {
		const count = intake.creatures.length;
		refusal = intake.store();
		if (refusal) return;
		if (count > 0) notices.show(m.import_kept({ creatures: m.creature_count({ count }) }));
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
		<ReviewList bind:rows={list.rows} bind:edited {intake} />
		{#each list.notes as note (note)}<p class="soft">{note}</p>{/each}
	{/if}
	{#if list.rows.some(({ place }) => place === 'enemies') || intake.hasRivals}
		<div>
			{#if intake.canFill}
				<label class="check">
					<input type="checkbox" bind:checked={intake.fills} />{m.fill_from_bestiary()}
				</label>
			{/if}
			{#if intake.hasRivals}
				<label class="check">
					<input type="checkbox" bind:checked={intake.replaces} />{m.import_replace()}
				</label>
			{/if}
			{#if list.rows.some(({ place }) => place === 'enemies')}
				<label class="check">
					<input type="checkbox" bind:checked={intake.isForBestiary} />{m.import_only_bestiary()}
				</label>
			{/if}
		</div>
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
