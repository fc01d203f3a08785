<script lang="ts">
	import { goto } from '$app/navigation';
	import { resolve } from '$app/paths';
	import { m } from '#lib/messages/messages.js';
	import { INVITATION_KEY, isStored } from '#lib/sharing/stored-keys.ts';
	import { getCampaign } from '../kit/campaign.ts';
	import BackupBanner from '../page/BackupBanner.svelte';
	import Banner from '../page/Banner.svelte';
	import { updates } from '../settings/updates.svelte.ts';

	const { game } = getCampaign();
	/** Every browser on an iPhone has Safari's engine, and its rules for storage. */
	const isSafariTab =
		/AppleWebKit/.test(navigator.userAgent) &&
		!/Chrome\//.test(navigator.userAgent) &&
		!matchMedia('(display-mode: standalone)').matches;
</script>

{#if updates.isWaiting}
	<Banner text={m.update_ready()}>
		<button onclick={() => updates.accept()}>{m.update()}</button>
	</Banner>
{/if}
{#if isStored(INVITATION_KEY)}
	<Banner text={m.joined_a_table()}>
		<button onclick={() => goto(resolve('/join/'))}>{m.back_to_it()}</button>
	</Banner>
{/if}
{#if isSafariTab && game.party.members.length > 0}
	<BackupBanner text={m.safari_evicts()} />
{/if}
