<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import Dialog from '../kit/Dialog.svelte';
	import type { LiveTable } from '../state/live-table.svelte.ts';
	import LogList from './LogList.svelte';

	const { live, onclose }: { live: LiveTable; onclose: () => void } = $props();
	const log = $derived({
		start: live.log.start,
		steps: live.log.steps.slice(0, live.stepCount),
		position: live.position
	});

	function rewind(step: number): void {
		live.say({ do: 'rewind', step });
		onclose();
	}
</script>

<Dialog title={m.log_and_rewind()} {onclose}>
	<p class="soft">{m.log_explained()}</p>
	<LogList {log} isWhole={live.skippedSteps === 0} onrewind={rewind} />
</Dialog>
