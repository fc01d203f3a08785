<script lang="ts">
	import { m } from '#lib/messages/messages.js';

	const { onclose }: { onclose?: () => void } = $props();
	/** Set while the dialog is open: the files that were dropped on the page, if any. */
	let files = $state.raw<File[]>();

	function allowDrop(event: DragEvent): void {
		if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
	}

	function drop(event: DragEvent): void {
		if (!event.dataTransfer?.files.length) return;
		event.preventDefault();
		files = [...event.dataTransfer.files];
	}

	function close(): void {
		files = undefined;
		onclose?.();
	}
</script>

<svelte:window ondragover={allowDrop} ondrop={drop} />

<button onclick={() => (files = [])}>{m.import_list()}</button>

{#if files}
	{#await import('./ImportDialog.svelte') then { default: ImportDialog }}
		<ImportDialog {files} onclose={close} />
	{/await}
{/if}
