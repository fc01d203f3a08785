<script lang="ts">
	import type { Backup } from '#lib/formats/backup.ts';
	import { m } from '#lib/messages/messages.js';
	import { namesOf } from '#lib/party/party.ts';
	import { compareWith, planRestore, reverse } from '#lib/storage/restore.ts';
	import { describeMoment } from '#lib/words/story.ts';
	import Dialog from '../kit/Dialog.svelte';
	import { settings } from '../kit/settings.svelte.ts';
	import { getApp } from '../state/app.svelte.ts';
	import type { Shelves } from './shelves.svelte.ts';

	const { shelves, backup, onclose }: { shelves: Shelves; backup: Backup; onclose: () => void } =
		$props();
	const { store } = getApp();
	let takesSettings = $state(true);
	let reading = $state.raw(store.attemptRead(''));

	async function restore(replacesMine: boolean): Promise<void> {
		reading = store.attemptRead('');
		const { records: stored, isWhole } = await reading;
		if (!isWhole) return;
		const changes = planRestore(stored, backup, replacesMine);
		if (takesSettings) settings.change(backup.settings);
		await shelves.change(changes, reverse(stored, changes), m.backup_restored());
		onclose();
	}
</script>

<Dialog title={m.backup_of({ moment: describeMoment(backup.createdAt) })} {onclose}>
	<ul>
		{#each backup.parties as party, index (index)}
			<li><b>{party.name || m.unnamed_party()}</b>: {namesOf(party.members).join(', ')}</li>
		{/each}
		<li>{m.encounter_count({ count: backup.encounters.length })}</li>
		<li>{m.fight_count({ count: backup.fights.length })}</li>
	</ul>
	<label class="check">
		<input type="checkbox" bind:checked={takesSettings} />{m.restore_settings()}
	</label>
	{#await reading then { records, isWhole }}
		{#if isWhole}
			{const { missing, differing } = $derived(compareWith(records, backup))}
			<p>{m.restore_comparison({ missing: missing.length, differing: differing.length })}</p>
			<button class="primary" onclick={() => restore(false)}>
				{differing.length > 0 ? m.restore_keep_mine() : m.restore()}
			</button>
			{#if differing.length > 0}
				<button onclick={() => restore(true)}>{m.restore_replace()}</button>
			{/if}
		{:else}
			<p class="problem" role="alert">{m.restore_store_unreadable()}</p>
		{/if}
	{/await}
</Dialog>

<style>
	ul {
		margin: 0;
		padding-left: 1.2rem;
	}
</style>
