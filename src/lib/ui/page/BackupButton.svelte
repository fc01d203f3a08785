<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { getCampaign } from '../kit/campaign.ts';
	import { getNotices } from '../kit/notices.svelte.ts';

	const { label }: { label?: string } = $props();
	const campaign = getCampaign();
	const notices = getNotices();

	async function backUp(): Promise<void> {
		const { downloadBackup } = await import('./download-backup.ts');
		await downloadBackup(campaign, notices);
	}
</script>

<button onclick={backUp}>{label ?? m.download_backup()}</button>
