<script lang="ts">
	import { type Backup, type BackupProblem, parseBackup } from '#lib/formats/backup.ts';
	import { m } from '#lib/messages/messages.js';
	import FileButton from '../kit/FileButton.svelte';
	import { getApp } from '../state/app.svelte.ts';
	import { downloadBackup } from './download-backup.ts';
	import RestoreDialog from './RestoreDialog.svelte';
	import type { Shelves } from './shelves.svelte.ts';

	const { shelves }: { shelves: Shelves } = $props();
	const app = getApp();
	let backup = $state.raw<Backup>();
	let problem = $state<string>();

	function describe(found: BackupProblem): string {
		if (found.code === 'newer') return m.backup_newer(found);
		if (found.code === 'damaged') return m.backup_damaged(found);
		return found.code === 'cut-short' ? m.backup_cut_short() : m.backup_foreign();
	}

	async function read([file]: File[]): Promise<void> {
		const parsed = parseBackup(await readText(file));
		problem = parsed.ok ? undefined : describe(parsed.problem);
		backup = parsed.ok ? parsed.value : undefined;
	}

	/** Unlike `File.text`, a FileReader honours the byte order mark of a file resaved as UTF-16. */
	function readText(file: File | undefined): Promise<string> {
		return new Promise((resolve) => {
			const reader = new FileReader();
			reader.onloadend = () => resolve(typeof reader.result === 'string' ? reader.result : '');
			reader.readAsText(file ?? new Blob());
		});
	}
</script>

<section class="stack">
	<h2>{m.backup()}</h2>
	<p class="soft">{m.backup_explained()}</p>
	<div class="row wrap">
		<button onclick={() => downloadBackup(app)}>{m.download_backup()}</button>
		<FileButton label={m.restore_backup()} onpick={read} />
	</div>
	<p class="problem" role="alert">{problem}</p>
</section>

{#if backup}
	<RestoreDialog {shelves} {backup} onclose={() => (backup = undefined)} />
{/if}
