<script lang="ts">
	import type { Hardware } from '#lib/game/hardware.ts';
	import type { FightView } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import { gameIdOf } from '#lib/rules/games.ts';
	import { nameGame } from '#lib/words/game-names.ts';
	import Icon from '../kit/Icon.svelte';
	import type { FightDialog } from './fight-dialog.ts';

	interface Props {
		hardware: Hardware;
		view: FightView;
		onend: () => void;
		open: (dialog: FightDialog) => void;
	}

	const { hardware, view, onend, open }: Props = $props();

	const wearers = $derived(hardware.members.filter((member) => member.sensor));
	const linked = $derived(wearers.filter((member) => hardware.sensors.of(member)?.status === 'up'));
	const isTrouble = $derived(
		linked.length < wearers.length || (hardware.tags.isUsed && !hardware.tags.isScanning)
	);
</script>

<div class="row wrap header">
	<p class="grow">
		<b>{m.round_number({ round: view.fight.round })}</b>
		<span class="soft mode">
			{nameGame(gameIdOf(view.fight))}
		</span>
	</p>
	{#if hardware.isActive && (wearers.length > 0 || hardware.tags.isUsed)}
		<button
			class={['quiet', isTrouble ? 'problem' : 'soft']}
			onclick={() => open({ kind: 'cards' })}
		>
			{#if wearers.length > 0}
				<Icon name="sensor" />
				<span class="unseen">{m.sensors_connected()}</span>
				{linked.length}/{wearers.length}
			{/if}
			{#if hardware.tags.isUsed}
				<Icon name="tag" />
				<span class="unseen">{hardware.tags.isScanning ? m.nfc_is_on() : m.nfc_is_off()}</span>
			{/if}
		</button>
	{/if}
	<button class="quiet soft" onclick={onend}>{m.end_fight()}</button>
	<button class="quiet icon" aria-label={m.menu()} onclick={() => open({ kind: 'menu' })}>
		<Icon name="menu" />
	</button>
</div>

<style>
	.header {
		flex: none;
		justify-content: end;
		gap: 0;
		padding-left: calc(var(--edge) + 0.25rem);
		padding-right: calc(var(--edge) - 0.5rem);
	}

	p {
		min-width: min-content;
	}

	b {
		white-space: nowrap;
		font-size: 1.1rem;
	}

	button {
		gap: 0.15em;
	}

	.mode {
		margin-left: 0.6rem;

		@container screen (width < 700px) or (height < 480px) {
			display: none;
		}
	}
</style>
