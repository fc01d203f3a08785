<script lang="ts">
	import { setContext, untrack } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import { announceTags } from '../devices/announce-tags.ts';
	import { ON_ASK, type OnAsk } from '../devices/asks.ts';
	import Overlays from '../devices/Overlays.svelte';
	import FightScreen from '../fight/FightScreen.svelte';
	import { download } from '../kit/download.ts';
	import { getNotices } from '../kit/notices.svelte.ts';
	import ChooserDialog from './ChooserDialog.svelte';
	import Felt from './Felt.svelte';
	import type { Playground } from './playground.svelte.ts';
	import Tablet from './Tablet.svelte';
	import type { VirtualTable } from './virtual-table.svelte.ts';
	import Workbench from './Workbench.svelte';

	interface Props {
		playground: Playground;
		table: VirtualTable;
		feltHeightPx: number;
	}

	let { playground, table, feltHeightPx = $bindable() }: Props = $props();
	const { game, live } = $derived(table);
	const { hardware } = $derived(game);
	const notices = getNotices();
	$effect(() => untrack(() => announceTags(hardware, notices)));

	setContext<OnAsk>(ON_ASK, (ask) => {
		table.asked = ask;
		return () => (table.asked = undefined);
	});
</script>

<div class="felt" bind:offsetHeight={feltHeightPx}><Felt {playground} {table} /></div>
<Tablet ondialog={() => playground.takeOver()}>
	<Overlays {hardware} />
	<FightScreen
		{hardware}
		view={live.view}
		say={(command, origin) => game.say(command, origin)}
		onend={() => void playground.newFight()}
	>
		{#snippet menu()}<button onclick={() => download('trace', 'jsonl', live.trace())}>
				{m.save_trace()}
			</button>{/snippet}
	</FightScreen>
	{#if table.choosing}<ChooserDialog {table} choosing={table.choosing} />{/if}
</Tablet>
<div class="bench"><Workbench {playground} {table} /></div>

<style>
	.felt {
		grid-area: felt;
		z-index: 2;

		@media (height >= 600px) {
			position: sticky;
			top: 0;
		}
	}

	.bench {
		grid-area: bench;
		padding: 0.6rem 0.6rem 1.5rem;
	}

	@media (width >= 900px) and (height >= 600px) {
		.felt {
			margin-inline: 0.6rem;
		}

		.bench {
			position: relative;
			overflow-y: auto;
		}
	}
</style>
