<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import BackupBanner from '../shell/BackupBanner.svelte';
	import Banner from '../shell/Banner.svelte';
	import { getGame } from '../state/game.svelte.ts';
	import { updates } from '../state/updates.svelte.ts';

	const game = getGame();
	/** Every browser on an iPhone has Safari's engine, and its rules for storage. */
	const isSafariTab =
		/AppleWebKit/.test(navigator.userAgent) &&
		!/Chrome\//.test(navigator.userAgent) &&
		!matchMedia('(display-mode: standalone)').matches;
</script>

{#if updates.isWaiting}
	<Banner text={m.update_ready()} button={m.update()} onclick={() => updates.accept()} />
{/if}
{#if isSafariTab && game.party.members.length > 0}
	<BackupBanner text={m.safari_evicts()} />
{/if}
