<script lang="ts">
	import { m } from '#lib/messages/messages.js';

	let { isOpen = $bindable(false) }: { isOpen?: boolean } = $props();
</script>

<details bind:open={isOpen}>
	<summary>{m.broker_title()}</summary>
	{#if isOpen}
		{#await import('./BrokerForm.svelte') then { default: BrokerForm }}<BrokerForm />{/await}
	{/if}
</details>
