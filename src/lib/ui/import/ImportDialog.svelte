<script lang="ts">
	import { untrack } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import { describeContents } from '#lib/words/marks.ts';
	import { openBestiary } from '../enemies/bestiary.ts';
	import { getCampaign } from '../kit/campaign.ts';
	import Dialog from '../kit/Dialog.svelte';
	import FileButton from '../kit/FileButton.svelte';
	import { getNotices } from '../kit/notices.svelte.ts';
	import ImportOptions from './ImportOptions.svelte';
	import { Intake } from './intake.svelte.ts';
	import { ListImport } from './list-import.svelte.ts';
	import type { Marker } from './note/marker.svelte.ts';
	import MarkPanel from './note/MarkPanel.svelte';
	import NotePreview from './note/NotePreview.svelte';
	import type { ReviewRow } from './review.ts';
	import ReviewList from './ReviewList.svelte';

	const { files = [], onclose }: { files?: File[]; onclose: () => void } = $props();
	const [campaign, notices, bestiary] = [getCampaign(), getNotices(), openBestiary()];
	const list = new ListImport({ encounters: campaign.encounters, bestiary });
	const intake = new Intake(campaign, bestiary, list);
	let refusal: string | undefined = $derived(list.problem);
	let edited = $state.raw<ReviewRow>();
	let touched = $state.raw<Marker>();
	/** A note that comes whole is read first, and its box is one touch away. */
	let showsBox = $state(list.notes.length === 0);
	const isEditing = $derived(edited !== undefined && list.rows.includes(edited));
	const plans = $derived(list.notes.flatMap(({ plan }) => plan));
	const keepsNotes = $derived(list.notes.some(({ isOnlyHeroes }) => !isOnlyHeroes));
	const hasAnything = $derived(
		plans.length > 0 || list.rows.some(({ place }) => place !== 'left-out')
	);

	$effect(() => void (files.length > 0 && untrack(() => pick(files))));
	$effect(() => list.remember());

	async function pick(picked: File[]): Promise<void> {
		await list.pick(picked);
		showsBox = list.notes.length === 0;
	}

	function paste(): void {
		if (list.text === '') requestAnimationFrame(() => (showsBox = list.notes.length === 0));
	}

	function choose(marker: Marker): void {
		if (touched && touched !== marker) touched.chosen = undefined;
		touched = marker;
	}

	function add(): void {
		const count = intake.creatures.length;
		refusal = intake.store();
		if (refusal) return;
		if (count > 0) notices.show(m.import_kept({ creatures: m.creature_count({ count }) }));
		list.clear();
		onclose();
	}
</script>

<Dialog title={m.import_list()} {onclose} foot={hasAnything ? foot : undefined}>
	{#if showsBox || list.notes.length === 0}
		<label class="field">
			<span class="soft">{m.import_paste()}</span>
			<textarea rows="5" bind:value={list.text} onpaste={paste} placeholder={m.import_example()}
			></textarea>
		</label>
	{/if}
	<div class="row wrap">
		{#if !showsBox && list.text !== ''}
			<button onclick={() => (showsBox = true)}>{m.note_edit()}</button>
		{/if}
		<FileButton label={m.import_pick()} multiple onpick={pick} />
		{#if !list.isEmpty}<button class="quiet" onclick={() => list.clear()}>
				{m.import_clear()}
			</button>{/if}
	</div>
	{#if list.isEmpty}<p class="soft">{m.import_formats()}</p>{/if}
	<p class="problem" role="alert">{refusal}</p>
	{#if plans.length > 0}
		<section class="stack" aria-label={list.rows.length > 0 ? m.notes() : m.import_preview()}>
			{#each list.notes as { marker, plan } (marker)}
				<NotePreview {marker} {plan} {bestiary} onchoose={() => choose(marker)} />
			{/each}
		</section>
	{/if}
	{#if list.rows.length > 0}
		<ReviewList {list} bind:edited {intake} />
		{#each list.remarks as remark (remark)}<p class="soft">{remark}</p>{/each}
	{/if}
	<ImportOptions {list} {intake} />
</Dialog>

{#snippet foot()}
	{#if touched?.chosen}
		<MarkPanel marker={touched} {bestiary} />
	{:else}
		<div class="stack">
			{#if plans.length > 0}
				<p class="soft" role="status">
					{describeContents(plans.map(({ contents }) => contents))}.
					{m.note_touch()}
					{keepsNotes ? m.note_whole() : ''}
				</p>
			{/if}
			<button class="primary" disabled={isEditing} onclick={add}>
				{keepsNotes ? m.note_save({ count: plans.length }) : m.add()}
			</button>
		</div>
	{/if}
{/snippet}
