<script lang="ts">
	import { getNotices, type Notice } from '../kit/notices.svelte.ts';

	const { notice }: { notice: Notice | undefined } = $props();
	const notices = getNotices();

	function undo(): void {
		notices.dismiss();
		notice?.action?.run();
	}
</script>

<!-- The notice's own button is out of reach behind an open dialog. -->
{#if notice?.action && notice === notices.current}
	<div class="row">
		<p class="soft grow">{notice.text}</p>
		<button onclick={undo}>{notice.action.label}</button>
	</div>
{/if}
