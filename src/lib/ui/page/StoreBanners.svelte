<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { getCampaign } from '../kit/campaign.ts';
	import BackupBanner from './BackupBanner.svelte';
	import Banner from './Banner.svelte';

	const campaign = getCampaign();
	const { tab } = campaign;
	const STORE_PROBLEMS = {
		full: m.store_full,
		unavailable: m.store_unavailable,
		newer: m.store_newer
	};
</script>

{#if tab.role === 'follower'}
	<Banner text={m.other_tab()}>
		<button onclick={() => tab.takeOver()}>{m.take_over()}</button>
	</Banner>
{/if}
{#if tab.stranded}
	<BackupBanner text={m.store_stranded()} isAlarm />
{:else if tab.problem}
	<BackupBanner text={STORE_PROBLEMS[tab.problem]()} isAlarm />
{:else if campaign.unreadable && tab.role && !campaign.game.live}
	<BackupBanner
		text={campaign.unreadable === 'newer' ? m.data_newer() : m.data_damaged()}
		isAlarm
	/>
{/if}
