<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import Dialog from '../kit/Dialog.svelte';
	import { SHORTCUTS } from './shortcuts.ts';

	const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={m.shortcuts()} {onclose}>
	<dl>
		{#each SHORTCUTS as { keys, shownAs, label } (keys)}
			<dt>
				{#each shownAs ? [shownAs] : keys as key (key)}<kbd>{key}</kbd>{/each}
			</dt>
			<dd>{label()}</dd>
		{/each}
	</dl>
</Dialog>

<style>
	dl {
		display: grid;
		grid-template-columns: max-content 1fr;
		align-items: baseline;
		gap: 0.45rem 0.6rem;
		margin: 0;
	}

	dd {
		margin: 0;
	}

	kbd {
		margin-right: 0.3rem;
		padding: 0.05rem 0.4rem;
		border: 1px solid var(--outline);
		border-radius: 6px;
		font: inherit;
		font-size: 0.85rem;
	}
</style>
