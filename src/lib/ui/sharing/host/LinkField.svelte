<script lang="ts">
	import { m } from '#lib/messages/messages.js';

	const { label, link }: { label: string; link: string } = $props();
	let copied = $state<string>();

	async function copy(): Promise<void> {
		await navigator.clipboard.writeText(link);
		copied = link;
	}
</script>

<div class="row">
	<input
		class="grow"
		readonly
		aria-label={label}
		value={link}
		onfocus={({ currentTarget }) => currentTarget.select()}
	/>
	<!-- Plain HTTP has no clipboard. -->
	{#if isSecureContext}
		<button aria-live="polite" onclick={copy}>
			{copied === link ? m.share_copied() : m.share_copy()}
		</button>
	{/if}
</div>

<style>
	input {
		color: var(--soft-ink);
		text-overflow: ellipsis;
	}
</style>
