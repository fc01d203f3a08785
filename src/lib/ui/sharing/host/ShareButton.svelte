<script lang="ts">
	import { m } from '#lib/messages/messages.js';

	let isOpen = $state(false);
</script>

<button onclick={() => (isOpen = true)}>{m.share()}</button>

{#if isOpen}
	{#await import('./ShareDialog.svelte') then { default: ShareDialog }}
		<ShareDialog onclose={() => (isOpen = false)} />
	{/await}
{/if}
