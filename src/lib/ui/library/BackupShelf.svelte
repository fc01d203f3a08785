<script lang="ts">
	import { type Backup, type BackupProblem, parseBackup } from '#lib/formats/backup.ts';
	import { MAX_NESTING } from '#lib/formats/json.ts';
	import { m } from '#lib/messages/messages.js';
	import FileButton from '../kit/FileButton.svelte';
	import BackupButton from '../page/BackupButton.svelte';
	import type { Edits } from './edits.svelte.ts';
	import RestoreDialog from './RestoreDialog.svelte';

	const { edits }: { edits: Edits } = $props();
	let backup = $state.raw<Backup>();
	let problem = $state<string>();

	function describe(found: BackupProblem): string {
		if (found.code === 'newer') return m.backup_newer(found);
		if (found.code === 'damaged') return m.backup_damaged(found);
		if (found.code === 'too-deep') return m.backup_too_deep({ most: MAX_NESTING });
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
		<BackupButton />
		<FileButton label={m.restore_backup()} onpick={read} />
	</div>
	<p class="problem" role="alert">{problem}</p>
</section>

{#if backup}
	<RestoreDialog {edits} {backup} onclose={() => (backup = undefined)} />
{/if}
