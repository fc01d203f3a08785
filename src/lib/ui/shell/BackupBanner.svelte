<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { getApp } from '../state/app.svelte.ts';
	import Banner from './Banner.svelte';

	const { text, isAlarm }: { text: string; isAlarm?: boolean } = $props();
	const app = getApp();

	async function backUp(): Promise<void> {
		const { downloadBackup } = await import('../library/download-backup.ts');
		await downloadBackup(app);
	}
</script>

<Banner {text} {isAlarm} button={m.download_backup()} onclick={backUp} />
