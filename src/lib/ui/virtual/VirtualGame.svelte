<script lang="ts">
	import { untrack } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import { announceTags } from '../devices/announce-tags.ts';
	import Overlays from '../devices/Overlays.svelte';
	import FightScreen from '../fight/FightScreen.svelte';
	import { download } from '../kit/download.ts';
	import { getNotices } from '../kit/notices.svelte.ts';
	import Felt from './Felt.svelte';
	import type { Playground } from './playground.svelte.ts';
	import type { VirtualTable } from './virtual-table.svelte.ts';
	import Workbench from './Workbench.svelte';

	const { playground, table }: { playground: Playground; table: VirtualTable } = $props();
	const { game, live } = $derived(table);
	const { hardware } = $derived(game);
	const notices = getNotices();
	$effect(() => untrack(() => announceTags(hardware, notices)));
</script>

<Overlays {hardware} />
<div class="felt"><Felt {playground} {table} /></div>
<section class="fight" aria-label={m.virtual_screen()}>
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
</section>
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

	.fight {
		grid-area: fight;
		height: 41.5rem;
		border-bottom: 1px solid var(--line);
	}

	.bench {
		grid-area: bench;
		padding: 0.6rem 0.6rem 1.5rem;
	}

	@media (width >= 900px) and (height >= 600px) {
		.felt {
			margin-inline: 0.6rem;
		}

		.fight {
			height: auto;
			margin: 0.4rem 0.4rem 0.4rem 0;
			overflow: hidden;
			border: 5px solid light-dark(#2b2720, #4a4434);
			border-radius: 22px;
		}

		.bench {
			position: relative;
			overflow-y: auto;
		}
	}
</style>
