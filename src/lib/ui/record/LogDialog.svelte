<script lang="ts">
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import type { Command } from '#lib/table/input.ts';
	import Dialog from '../kit/Dialog.svelte';
	import LogList from './LogList.svelte';

	const { view, say, onclose }: { view: FightView; say: Say; onclose: () => void } = $props();

	function travel(command: Command): void {
		say(command);
		onclose();
	}
</script>

<Dialog title={m.log_and_rewind()} {onclose}>
	<p class="soft">{m.log_explained()}</p>
	<LogList
		log={view.log}
		replaced={view.replaced}
		isWhole={view.skippedSteps === 0}
		ontravel={travel}
	/>
</Dialog>
