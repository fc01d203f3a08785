<script lang="ts">
	import { resolve } from '$app/paths';
	import { m } from '#lib/messages/messages.js';
	import ShareButton from '../sharing/host/ShareButton.svelte';

	let showsSettings = $state(false);
</script>

<ShareButton />
<a class="button" href={resolve('/library/')}>{m.library()}</a>
<a class="button" href={resolve('/rules/')}>{m.rules()}</a>
<button onclick={() => (showsSettings = true)}>{m.settings()}</button>

{#if showsSettings}
	{#await import('../settings/SettingsDialog.svelte') then { default: SettingsDialog }}
		<SettingsDialog onclose={() => (showsSettings = false)} />
	{/await}
{/if}
