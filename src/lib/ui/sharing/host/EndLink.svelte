<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import Dialog from '../../kit/Dialog.svelte';

	const { onrenew, onstop }: { onrenew: () => void; onstop: () => void } = $props();
	let asked = $state.raw<{ label: string; warning: string; run: () => void }>();
	const choices = $derived([
		{ label: m.share_new_link(), warning: m.share_new_link_explained(), run: onrenew },
		{ label: m.share_stop(), warning: m.share_stop_explained(), run: onstop }
	]);

	function close(): void {
		asked = undefined;
	}

	function confirm(): void {
		asked?.run();
		close();
	}
</script>

<div class="pairs">
	{#each choices as choice (choice.label)}
		<button aria-haspopup="dialog" onclick={() => (asked = choice)}>{choice.label}</button>
	{/each}
</div>

{#if asked}
	<Dialog title={asked.label} onclose={close}>
		<p>{asked.warning}</p>
		<button class="red" onclick={confirm}>{asked.label}</button>
		<!-- On a phone, this one lands under the finger. -->
		<button onclick={close}>{m.share_keep_link()}</button>
	</Dialog>
{/if}
