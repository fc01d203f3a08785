<script lang="ts">
	import { untrack } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import BackupShelf from '#lib/ui/library/BackupShelf.svelte';
	import EncounterShelf from '#lib/ui/library/EncounterShelf.svelte';
	import FightShelf from '#lib/ui/library/FightShelf.svelte';
	import PartyShelf from '#lib/ui/library/PartyShelf.svelte';
	import { Shelves } from '#lib/ui/library/shelves.svelte.ts';
	import GameOverlays from '#lib/ui/shell/GameOverlays.svelte';
	import Page from '#lib/ui/shell/Page.svelte';
	import StoreBanners from '#lib/ui/shell/StoreBanners.svelte';
	import { getApp } from '#lib/ui/state/app.svelte.ts';

	const app = getApp();
	app.start();
	const shelves = new Shelves(app);

	$effect(() => {
		if (app.role === 'owner') void untrack(() => shelves.read());
	});
</script>

<Page title={m.library()}>
	<GameOverlays />
	<StoreBanners />
	{#if app.role === 'owner'}
		<PartyShelf {shelves} />
		<EncounterShelf {shelves} />
		<FightShelf {shelves} />
		<BackupShelf {shelves} />
		{#each shelves.undoable as entry (entry)}
			<div class="row">
				<p class="grow soft">{entry.text}</p>
				<button onclick={entry.undo}>{m.put_back()}</button>
			</div>
		{/each}
	{/if}
</Page>
