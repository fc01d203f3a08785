<script lang="ts">
	import type { Hardware } from '#lib/game/hardware.ts';
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import ScanConfirmation from '../devices/ScanConfirmation.svelte';
	import type { FightDialog } from './fight-dialog.ts';
	import { cardsHint, phaseHint } from './hints.ts';

	const {
		hardware,
		view,
		say,
		open
	}: { hardware: Hardware; view: FightView; say: Say; open: (dialog: FightDialog) => void } =
		$props();

	const hint = $derived(cardsHint(hardware, view, say, () => open({ kind: 'cards' })));
</script>

<div class={['row', 'hint', { 'is-urgent': hint }]}>
	<ScanConfirmation {hardware} />
	<p class="grow" aria-live={hint ? 'polite' : 'off'}>
		{hint?.text ?? phaseHint(hardware, view)}
	</p>
	{#if hint?.action}
		<button onclick={hint.action.run}>{hint.action.label}</button>
	{/if}
</div>

<style>
	.hint {
		flex: 1 0 auto;
		margin: 0.1rem calc(var(--edge) + 0.25rem);
		color: var(--gold);
		font-size: clamp(0.8rem, 1.6cqw, 1.1rem);
		line-height: 1.12;
	}

	.is-urgent {
		color: var(--warning);
		font-weight: 600;
	}

	button {
		padding-inline: 0.6em;
	}
</style>
