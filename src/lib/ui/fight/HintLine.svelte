<script lang="ts">
	import { hasSensors } from '#lib/cards/cards.ts';
	import { m } from '#lib/messages/messages.js';
	import ScanConfirmation from '../devices/ScanConfirmation.svelte';
	import { getGame } from '../state/game.svelte.ts';
	import type { LiveTable } from '../state/live-table.svelte.ts';
	import type { FightDialog } from './fight-dialog.ts';
	import { cardsHint, phaseHint } from './hints.ts';

	const { live, open }: { live: LiveTable; open: (dialog: FightDialog) => void } = $props();
	const game = getGame();
	const hint = $derived(cardsHint(game, live, () => open({ kind: 'cards' })));

	/** A hidden page may be frozen, and NFC is suspended for it. */
	function catchUp(): void {
		const isSensed = hasSensors(live.cards);
		if (document.hidden || !game.isActive || !(isSensed || game.tags.isUsed)) return;
		live.say({ do: 'reread' });
		game.notices.show(isSensed ? m.away_sensors() : m.away_tags());
	}
</script>

<svelte:document onvisibilitychange={catchUp} />

<div class="place">
	<div class={['row', 'hint', 'steady', { 'is-urgent': hint }]}>
		<ScanConfirmation />
		<p class="grow" aria-live={hint ? 'polite' : 'off'}>{hint?.text ?? phaseHint(game, live)}</p>
		{#if hint?.action}
			<button onclick={hint.action.run}>{hint.action.label}</button>
		{/if}
	</div>
</div>

<style>
	.place {
		flex: none;
	}

	.hint {
		height: var(--touch);
		margin: 0.15rem calc(var(--edge) + 0.25rem) 0.25rem;
		color: var(--gold);
		font-size: clamp(0.8rem, 1.6cqw, 1.3rem);
		line-height: 1.12;
	}

	.is-urgent {
		color: var(--warning);
		font-weight: 600;
	}

	p {
		max-height: 100%;
		padding-bottom: 0.1em;
		overflow: hidden;
	}

	button {
		padding-inline: 0.6em;
	}
</style>
