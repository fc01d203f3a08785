<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { getApp } from '../state/app.svelte.ts';
	import BackupBanner from './BackupBanner.svelte';
	import Banner from './Banner.svelte';

	const app = getApp();
	const STORE_PROBLEMS = {
		full: m.store_full,
		unavailable: m.store_unavailable,
		newer: m.store_newer
	};
</script>

{#if app.role === 'follower'}
	<Banner text={m.other_tab()} button={m.take_over()} onclick={() => app.takeOver()} />
{/if}
{#if app.stranded}
	<BackupBanner text={m.store_stranded()} isAlarm />
{:else if app.saveState !== 'saved' && app.saveState !== 'saving'}
	<BackupBanner text={STORE_PROBLEMS[app.saveState]()} isAlarm />
{:else if app.unreadable && app.role && !app.game.live}
	<BackupBanner text={app.unreadable === 'newer' ? m.data_newer() : m.data_damaged()} isAlarm />
{/if}
