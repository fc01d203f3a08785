<script lang="ts">
	import type { Snippet } from 'svelte';
	import { hasSensors } from '#lib/cards/cards.ts';
	import { m } from '#lib/messages/messages.js';
	import type { Command } from '#lib/table/input.ts';
	import Dialog from '../kit/Dialog.svelte';
	import { download } from '../kit/download.ts';
	import ModeChoice from '../kit/ModeChoice.svelte';
	import { getGame } from '../state/game.svelte.ts';
	import type { LiveTable } from '../state/live-table.svelte.ts';
	import type { FightDialog } from './fight-dialog.ts';

	interface Props {
		live: LiveTable;
		open: (dialog: FightDialog | undefined) => void;
		menu?: Snippet;
	}

	const { live, open, menu }: Props = $props();
	const game = getGame();

	function say(command: Command): void {
		live.say(command);
		open(undefined);
	}
</script>

<Dialog title={m.menu()} onclose={() => open(undefined)}>
	<div class="pairs">
		<button onclick={() => open({ kind: 'log' })}>{m.log_and_rewind()}</button>
		<button onclick={() => open({ kind: 'attack' })}>{m.attack_or_save()}</button>
		<button onclick={() => open({ kind: 'heroes' })}>{m.add_hero()}</button>
		<button onclick={() => open({ kind: 'cards' })}>{m.sensors_and_tags()}</button>
		{#if hasSensors(live.cards) || game.party.tagCards.length > 0 || live.cards.paused}
			<button onclick={() => say({ do: live.cards.paused ? 'resume' : 'pause' })}>
				{live.cards.paused ? m.resume_cards() : m.pause_cards()}
			</button>
		{/if}
		{#if hasSensors(live.cards)}
			<button onclick={() => say({ do: 'straight' })}>{m.all_straight()}</button>
		{/if}
		<button onclick={() => download('trace', 'jsonl', live.trace())}>{m.save_trace()}</button>
		{@render menu?.()}
	</div>
	<ModeChoice mode={live.fight.mode} onchange={(mode) => live.say({ do: 'mode', mode })} />
</Dialog>
